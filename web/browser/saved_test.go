package browser

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const titles = ".saved li .title"

// secondTab opens an address in another tab that shares this one's storage.
func (p *tab) secondTab(address string) *tab {
	other := &tab{Page: p.Browser().MustPage(address).WithPanic(func(err any) { p.t.Fatal(err) }), t: p.t}
	other.resize(1100, 900)
	return other
}

func TestAReloadThatTheAddressOvertakesComesToTheSameSheet(t *testing.T) {
	var slow atomic.Bool
	overtaken := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/overtaken" {
			close(overtaken)
			return
		}
		if r.URL.Path == "/" && slow.Swap(false) {
			<-overtaken
		}
		http.FileServerFS(siteFiles).ServeHTTP(w, r)
	}))
	defer server.Close()
	p := newTab(t)
	p.MustEvalOnNewDocument(`delete Navigator.prototype.serviceWorker`)
	p.visit(server.URL + "/#q=1")
	p.expect(values, "1")
	p.click(lines)

	slow.Store(true)
	reloaded := p.MustWaitNavigation()
	p.MustEval(`() => {
		document.execCommand("insertText", false, "+2");
		location.reload();
		const watch = setInterval(() => {
			if (location.hash === "#q=1") return;
			clearInterval(watch);
			fetch("overtaken");
		}, 10);
	}`)
	reloaded()
	p.expect(values, "3")

	p.visit(server.URL + "/#q=1") // the same link, followed and not reloaded
	p.expect(values, "1")
}

func TestALinkAndASavedSheetAreRestored(t *testing.T) {
	p := open(t, "G := {5|1}")
	p.click(lines)
	p.typeText("\nG + G")
	p.MustReload() // at once, while the address lags behind the keys
	p.expect(values, "{5|1}", "6")
	p.waitUntil(`location.hash == "#q=G%20:=%20{5|1}%0AG%20+%20G"`)
	p.click("nav button", "Sheets")
	p.click(".saved input[type=text]")
	p.typeText("Two <copies>")
	p.click("nav button", "New")
	p.expect(lines, "")
	p.typeText("^")
	p.expect(titles, "^", "Two <copies>")
	p.screenshot("sheets")
	p.audit()

	p.visit("about:blank")
	p.visit(siteURL) // as an installed app starts
	p.expect(values, "↑")
	p.click("nav button", "Sheets")
	p.click(".saved .open", "Two <copies>")
	p.expect(values, "{5|1}", "6")
	p.click(".saved .action", "delete")
	p.expect(".saved span.title", "Two <copies>")
	p.click(".saved .action", "restore")
	p.expect(".saved span.title", "^", "Two <copies>")
}

func TestASecondTabFollowsAndANewerVersionLosesNothing(t *testing.T) {
	const newer = `{"version":99,"pages":[]}`
	p := open(t, "1")
	p.MustEval(`(record) => localStorage.setItem("upstar.sheet.later", record)`, newer)
	p.click(lines)
	p.typeText("0")
	p.expect(values, "10")
	other := p.secondTab(siteURL)
	other.expect(values, "10")
	other.click(lines)
	other.typeText("1")
	other.expect(values, "101")
	p.MustActivate()
	p.expect(values, "101")
	p.typeText("2")
	p.click("nav button", "Sheets")
	p.expect(titles, "1012")
	other.MustActivate()
	other.expect(values, "1012")
	other.MustClose()
	p.MustActivate()
	p.waitFor(".saved li", "newer version")
	if got := p.MustEval(`() => localStorage.getItem("upstar.sheet.later")`).Str(); got != newer {
		t.Errorf("the newer record became %s", got)
	}

	p.MustEval(`() => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") } }`)
	p.click(lines)
	p.press(input.Backspace)
	p.waitFor(".notices", "storage is full")
	p.MustReload()
	p.expect(values, "101")
}

func TestSheetsGoOutAndComeInAsText(t *testing.T) {
	p := open(t, "")
	p.click("nav button", "Sheets")
	for _, file := range []struct{ name, content, trouble string }{
		{"windows.txt", "\ufeff↑ + ∗\r\n2\r\n", ""},
		{"picture.png", "\x89PNG\x00", "is not plain text"},
		{"vast.txt", strings.Repeat("1\n", 2<<20), "over the limit"},
		{"utf-16.txt", "\xff\xfe\x91\x21 \x00+\x00 \x00\x17\x22\r\x00\n\x002\x00", ""},
	} {
		p.importFile(file.name, file.content)
		if file.trouble == "" {
			p.expect(".saved input[type=text]", strings.TrimSuffix(file.name, ".txt"))
		} else {
			p.waitFor(".saved .trouble", file.name, file.trouble)
		}
		p.expect(values, "↑∗", "2")
	}
	p.expect(titles, "utf-16", "windows")
	if name, content := p.download("export as"); name != "utf-16.txt" || string(content) != "↑ + ∗\n2\n" {
		t.Errorf("exported %q as %s", content, name)
	}
}
