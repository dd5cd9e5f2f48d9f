package browser

import (
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// downloadBudget is the most that the calculator may download, compressed.
const downloadBudget = 2_200_000

func TestTheDownloadIsWithinItsBudget(t *testing.T) {
	p := open(t, "{4|{2|0}}")
	p.waitFor(".chart svg")
	addresses := map[string]bool{siteURL: true, siteURL + "worker.js": true}
	for _, name := range p.MustEval(`() => performance.getEntriesByType("resource").map((e) => e.name)`).Arr() {
		addresses[name.Str()] = true
	}
	var total int64
	for address := range addresses {
		request, _ := http.NewRequest(http.MethodGet, address, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		size, _ := io.Copy(io.Discard, response.Body)
		response.Body.Close()
		total += size
	}
	t.Logf("%d bytes in %d files", total, len(addresses))
	if !addresses[siteURL+"upstar.wasm"] || total > downloadBudget {
		t.Errorf("%v come to %d bytes, and the budget is %d", addresses, total, downloadBudget)
	}
}

func TestThePolicyIsInThePageAndForbidsInlineScripts(t *testing.T) {
	p := open(t, "1")
	response, err := http.Head(siteURL)
	if err != nil {
		t.Fatal(err)
	}
	inPage := *p.waitFor(`meta[http-equiv="Content-Security-Policy"]`).MustAttribute("content")
	if sent := response.Header.Get("Content-Security-Policy"); inPage != sent {
		t.Errorf("the page has %q and the header %q", inPage, sent)
	}
	p.MustEval(`() => { document.head.appendChild(document.createElement("script")).text = "window.ran = true" }`)
	p.until(func() string {
		if !strings.Contains(strings.Join(p.takeFaults(), " "), "Content Security Policy") {
			return "the browser did not refuse an inline script"
		}
		return ""
	})
}

// audit fails the test for each fault that axe finds in the page as it is, in light and in dark.
func (p *tab) audit() {
	p.t.Helper()
	if !p.MustEval(`() => "axe" in window`).Bool() {
		axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
		if err == nil {
			_, err = proto.RuntimeEvaluate{Expression: string(axe)}.Call(p)
		}
		if err != nil {
			p.t.Fatalf("%v; `make test` installs axe", err)
		}
	}
	for _, scheme := range []string{"light", "dark"} {
		p.scheme(scheme)
		faults := p.MustEval(`async () => (await axe.run({preload: false, resultTypes: ["violations"]})).violations
			.map((v) => v.help + ": " + v.nodes.slice(0, 3).map((n) => n.html).join(" "))`)
		for _, fault := range faults.Arr() {
			p.t.Errorf("in %s: %s", scheme, fault.Str())
		}
	}
}

// everything is a sheet with each kind of card.
var everything = strings.Join(append(slices.Sorted(maps.Keys(figures)),
	"# A comment", "{4|{2|0}}", "↓", "3*2", "1 +", "table([[1, ∗]])", "tree(∗12)", "explain(↑ > 0)", ""), "\n")

func TestAxeFindsNoFault(t *testing.T) {
	p := open(t, everything)
	p.click(".term", "temperature")
	p.waitFor(".definition .card")
	p.click(".beside .why")
	p.waitFor(".explanation .steps")
	p.audit()

	p.show("")
	for name, content := range map[string]string{"Reference": ".reference h3", "Settings": ".settings", "Gate": ".verdict.holds"} {
		p.click("nav button", name)
		p.waitFor(content)
		p.audit()
	}
	p.press(input.Escape)
	p.typeText("le")
	p.waitFor(".completions")
	p.audit()
}

func TestNothingOverflowsAPhone(t *testing.T) {
	p := open(t, everything+"pow(10, 200)")
	p.phone()
	p.waitFor(values, strings.Repeat("0", 200))
	p.click("nav button", "Reference")
	p.waitFor(".reference h3")
	p.screenshot("phone")
	if width := p.MustEval(`() => document.documentElement.scrollWidth - innerWidth`).Int(); width > 0 {
		t.Errorf("the page is %d pixels too wide", width)
	}
}

func TestChartsFollowTheColourScheme(t *testing.T) {
	p := open(t, "{4|{2|0}}")
	leftWall := func() string {
		colour := p.waitFor(".value .left").MustEval(`() => getComputedStyle(this).color`).Str()
		p.waitFor(`.chart path[stroke="` + colour + `"]`)
		return colour
	}
	p.scheme("light")
	light := leftWall()
	p.scheme("dark")
	if leftWall() == light {
		t.Error("Left has the same colour in light and dark")
	}
	p.click("nav button", "Settings")
	p.waitFor(".settings select", "dark").MustSelect("light")
	if leftWall() != light {
		t.Error("the setting does not override the system")
	}
}
