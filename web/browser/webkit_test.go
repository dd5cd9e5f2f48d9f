package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A webkit is WebKitGTK's small browser with one tab, driven over classic WebDriver. It has Safari's engine.
type webkit struct {
	t       *testing.T
	session string // the address of its commands
}

// background runs a program until the test ends, and returns what it prints.
func background(t *testing.T, env []string, name string, args ...string) *bufio.Reader {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil && os.Getenv("CI") == "" {
		t.Skip(name + " is not installed")
	}
	process := exec.Command(name, args...)
	process.Env = append(os.Environ(), env...)
	output, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		process.Process.Signal(os.Interrupt)
		process.Wait()
	})
	return bufio.NewReader(output)
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func startWebKit(t *testing.T) *webkit {
	// WebKitGTK has no headless mode. Xvfb prints the number of the display that it takes.
	display, err := background(t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "1200x2400x24").ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	home, err := os.MkdirTemp("", "webkit")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) }) // unlike TempDir, this lets the browser's helpers be slow to end
	port := freePort(t)
	background(t, []string{"DISPLAY=:" + strings.TrimSpace(display), "HOME=" + home}, "WebKitWebDriver", "--port="+port)

	w := &webkit{t: t, session: "http://127.0.0.1:" + port}
	w.until("the driver does not listen", func() bool {
		response, err := http.Get(w.session + "/status")
		return err == nil && response.Body.Close() == nil
	})
	started := w.call("POST", "/session", object{"capabilities": object{}}).(object)
	w.session += "/session/" + started["sessionId"].(string)
	t.Cleanup(func() { w.call("DELETE", "", object{}) })
	w.call("POST", "/window/rect", object{"width": 1100, "height": 2300})
	return w
}

func (w *webkit) call(method, path string, params object) any {
	w.t.Helper()
	body, _ := json.Marshal(params)
	request, _ := http.NewRequest(method, w.session+path, bytes.NewReader(body))
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	var reply struct{ Value any }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		w.t.Fatal(path, err, reply.Value)
	}
	return reply.Value
}

func (w *webkit) until(complaint string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatal(complaint)
		}
	}
}

// waitFor returns a reference to the first element that matches and holds a text.
func (w *webkit) waitFor(selector, text string) (found any) {
	w.t.Helper()
	const find = `return ` + findAll + `(arguments[0]).find((e) => e.textContent.includes(arguments[1]))`
	w.until("no "+selector+" holds "+text, func() bool {
		found = w.call("POST", "/execute/sync", object{"script": find, "args": []string{selector, text}})
		return found != nil
	})
	return found
}

func (w *webkit) act(kind string, actions ...object) {
	w.t.Helper()
	w.call("POST", "/actions", object{"actions": []object{{"type": kind, "id": kind, "actions": actions}}})
}

func (w *webkit) click(selector, text string) {
	w.t.Helper()
	w.act("pointer", object{"type": "pointerMove", "x": 0, "y": 0, "origin": w.waitFor(selector, text)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (w *webkit) typeText(text string) {
	w.t.Helper()
	const enter = "\uE007"
	for _, key := range strings.Split(strings.ReplaceAll(text, "\n", enter), "") {
		w.act("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
}

func (w *webkit) visit(address string) { w.call("POST", "/url", object{"url": address}) }

func TestTheMainPathInWebKit(t *testing.T) {
	w := startWebKit(t)
	w.visit(siteURL + "#q=domineering(2,2)")
	followMainPath(w)

	w.visit(foreignPage(t, "", `<p id="fs">So <up-star claim>↑ > 0</up-star>.</p><up-star>thermograph(±1)</up-star>`))
	w.waitFor(".verdict.holds", "")
	w.waitFor(".chart svg", "")
}
