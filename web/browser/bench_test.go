package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// reportTimes reports the median and the worst of some times, which the page measured in milliseconds.
func reportTimes(b *testing.B, times []float64) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}

// BenchmarkKeystroke times a key in the middle of 100 everyday lines, from the input
// to the end of the frame that shows the new card and its thermograph.
func BenchmarkKeystroke(b *testing.B) {
	var sheet []string
	for n := range 10 {
		sheet = append(sheet, strings.ReplaceAll(
			"# Part @\nG@ := {@+4|{2|0}}\nmean(G@)\nG@ + G@\ncool(G@, 1)\n@·↑ + ∗\nG@ > @\ndomineering(2, @+1)\n{1@|3}\n∗@ + ∗5", "@", fmt.Sprint(n)))
	}
	p := open(b, strings.Join(sheet, "\n"))
	p.waitFor(".sheet li:nth-child(100) .card")
	const row = ".sheet > ol > li:nth-child(59)"
	p.click(row + " textarea")
	p.waitFor(row + " svg")
	var times []float64
	for n := 0; b.Loop(); n++ {
		times = append(times, p.MustEval(`async (selector, digit) => {
			await new Promise((next) => setTimeout(next, 150));
			const row = document.querySelector(selector), start = performance.now();
			row.querySelector("textarea").setSelectionRange(2, 3);
			document.execCommand("insertText", false, digit);
			await new Promise((shown) => new MutationObserver((_, observer) => {
				if (row.querySelector(".value").textContent !== "{1" + digit + "|3}") return;
				observer.disconnect();
				setTimeout(shown);
			}).observe(row, {subtree: true, characterData: true, childList: true}));
			return performance.now() - start;
		}`, row, fmt.Sprint(n%10)).Num())
	}
	reportTimes(b, times)
}

// BenchmarkColdLoad times the first answer, from the start of navigation with an empty cache.
func BenchmarkColdLoad(b *testing.B) {
	var times []float64
	for b.Loop() {
		p := newTab(b)
		p.MustEvalOnNewDocument(`window.answered = new Promise((shown) => new MutationObserver(() => {
			if (document.querySelector(".value")) shown(performance.now());
		}).observe(document, {subtree: true, childList: true}))`)
		p.visit(siteURL)
		times = append(times, p.MustEval(`() => answered`).Num())
		p.visit("about:blank")
	}
	reportTimes(b, times)
}
