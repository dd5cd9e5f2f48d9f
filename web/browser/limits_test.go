package browser

import (
	"strings"
	"testing"
)

func nest(open, core, close string, depth int) string {
	return strings.Repeat(open, depth) + core + strings.Repeat(close, depth)
}

const countdown = "f(n) := if n == 0 then 0 else {f(n-1)|0}\n"

func TestEachLimitIsRefusedByName(t *testing.T) {
	p := open(t, "")
	for sheet, limit := range map[string]string{
		nest("{0|", "0", "}", 10_001):    "10,000 deep",
		countdown + "f(10001)":           "10,000 deep",
		"domineering(33, 32)":            "1,024 squares",
		"1..2000001":                     "2,000,000 items",
		"pow(10, 100000)":                "100,000 digits",
		"verify(wythoff(1), phi, 10001)": "10,000 for the side",
	} {
		p.show(sheet + "\n↑ + ↑")
		p.waitFor(".trouble", "limit of "+limit)
		p.waitFor(values, "⇑")
	}
	if got := p.MustEval(`() => Upstar.evaluate("1+".repeat(2 ** 19) + "1")`).Get("0.error.message").Str(); !strings.Contains(got, "limit of 1 MiB") {
		t.Errorf("a line past 1 MiB gives %q", got)
	}
}

// A browser's own stack ends after some 7,000 frames, with an error that Go cannot recover from.
func TestNesting9000DeepIsComputedAndPrinted(t *testing.T) {
	p := openWatchingWorkers(t, "G := "+nest("{0|", "-1", "}", 9000)+"\nbirthday(G)\nG - G\n"+countdown+"f(9999)")
	p.waitFor(values, "{0|{0|", "…")
	p.waitFor(values, "9001")
	p.waitFor(".outcome", "The second player wins")
	p.waitFor(values, "↓9998∗")
	p.click(".action", "show the whole")
	p.waitFor(".whole", ":=")
	p.expect(".card .trouble")
	p.expectWorkers(1)
}
