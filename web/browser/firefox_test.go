package browser

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/websocket"
)

// A firefox is a headless Firefox with one tab, driven over WebDriver BiDi.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
}

type object = map[string]any

func startFirefox(t *testing.T) *firefox {
	path, err := exec.LookPath("firefox-esr")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("firefox-esr is not installed")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(err)
	profile, origin := t.TempDir(), strings.TrimSuffix(siteURL, sitePath+"/")
	must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("network.dns.disabled", true);`), 0o644))
	process := exec.Command(path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--remote-allow-origins", origin)
	process.Env = append(os.Environ(), "HOME="+profile)
	log, err := process.StderrPipe()
	must(err)
	must(process.Start())
	overdue := time.AfterFunc(3*patience, func() { process.Process.Kill() })
	f := &firefox{t: t}
	t.Cleanup(func() {
		if f.socket == nil || websocket.JSON.Send(f.socket, object{"id": 0, "method": "browser.close", "params": object{}}) != nil {
			process.Process.Kill()
		}
		process.Wait()
		overdue.Stop()
	})

	address, found := "", false
	for lines := bufio.NewScanner(log); !found && lines.Scan(); {
		address, found = strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on ")
	}
	go io.Copy(io.Discard, log)
	f.socket, err = websocket.Dial(address+"/session", "", origin)
	must(err)
	f.call("session.new", object{"capabilities": object{}})
	f.tab = f.call("browsingContext.create", object{"type": "tab"})["context"].(string)
	return f
}

func (f *firefox) call(method string, params object) object {
	f.t.Helper()
	var reply struct {
		Error, Message string
		Result         object
	}
	err := websocket.JSON.Send(f.socket, object{"id": 1, "method": method, "params": params})
	if err == nil {
		err = websocket.JSON.Receive(f.socket, &reply)
	}
	if err != nil || reply.Error != "" {
		f.t.Fatal(method, err, reply.Message)
	}
	return reply.Result
}

func (f *firefox) evaluate(expression string) object {
	f.t.Helper()
	result, _ := f.call("script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false})["result"].(object)
	return result
}

// waitFor returns a reference to the first element that matches and holds a text.
func (f *firefox) waitFor(selector, text string) any {
	f.t.Helper()
	arguments, _ := json.Marshal([]string{selector, text})
	find := `((s, text) => [...document.querySelectorAll(s)].find((e) => e.textContent.includes(text)))(...` + string(arguments) + `)`
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if found := f.evaluate(find); found["type"] == "node" {
			return object{"sharedId": found["sharedId"]}
		}
	}
	f.t.Fatalf("no %s holds %q; the page says %q", selector, text, f.evaluate("document.body.innerText")["value"])
	return nil
}

func (f *firefox) act(kind string, actions ...object) {
	f.t.Helper()
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": kind, "id": kind, "actions": actions}}})
}

func (f *firefox) click(selector, text string) {
	f.t.Helper()
	f.act("pointer", object{"type": "pointerMove", "x": 0, "y": 0, "origin": object{"type": "element", "element": f.waitFor(selector, text)}},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f *firefox) typeText(text string) {
	const enter = "\uE007"
	for _, key := range strings.Split(strings.ReplaceAll(text, "\n", enter), "") {
		f.act("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
}

func TestTheMainPathInFirefox(t *testing.T) {
	f := startFirefox(t)
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": 1100, "height": 2400}})
	f.call("browsingContext.navigate", object{"context": f.tab, "url": siteURL + "#q=domineering(2,2)", "wait": "complete"})
	followMainPath(f)
}

// A driver works a browser other than Chromium.
type driver interface {
	waitFor(selector, text string) any
	click(selector, text string)
	typeText(text string)
}

// followMainPath starts from the sheet domineering(2,2).
func followMainPath(f driver) {
	f.waitFor(values, "±1")
	f.click(target("b1, free"), "")
	f.waitFor(values, "∗")

	f.click(lines, "")
	f.typeText("\n{4|{2|0}}\n" + strings.TrimSuffix(countdown, "\n") + "\nf(9999)\nbeatty([1;2,3,4,...])")
	f.waitFor(".facts > div", "5/2")
	f.waitFor(".thermograph svg", "3/2")
	f.waitFor(values, "↓9998∗")
	f.waitFor(".lattice .chart canvas", "")
	f.waitFor(".verdict", "exactly the pairs")
}
