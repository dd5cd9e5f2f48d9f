package browser

import "testing"

// Each theory's card, as a phone shows it.
func TestTheCardsOfHeapsMisereAndLoopyGames(t *testing.T) {
	p := open(t, "")
	p.phone()
	for _, c := range []struct{ name, line, selector, text string }{
		{"heap-ruleset", `kayles`, ".card", "12 from heap 71, proved"},
		{"heaps", `octal("0.137")(5, 9) + nim(3)`, ".card", "∗3"},
		{"period", `period(dawsonsKayles)`, ".card", "34"},
		{"misere", `misere(kayles(5))`, ".card", "321"},
		{"quotient", `misereQuotient(kayles, 12)`, ".card", "heap"},
		{"misere-play", `play(misere(kayles(7) + domineering(2, 3)))`, ".play .status", "Your move"},
		{"loopy", `backsliding("T.F.TTFF")`, ".card", "1 & 1/2∗"},
		{"loopy-sides", `on + off`, ".card", "dud"},
		{"loopy-tree", `tree(a{0,pass|{a|1}})`, ".card svg", ""},
		{"loopy-play", `play(foxAndGeese(".x.x|....|....|o...") - 1)`, ".play .status", "Your move"},
	} {
		p.show(c.line)
		p.waitFor(c.selector, c.text)
		p.expect(".trouble")
		if width := p.MustEval(`() => document.documentElement.scrollWidth - innerWidth`).Int(); width > 0 {
			t.Errorf("%s is %d pixels too wide", c.line, width)
		}
		p.screenshot("theory-" + c.name)
		p.audit()
	}
}
