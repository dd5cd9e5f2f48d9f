package browser

import "testing"

func TestARulesetByRewritingIsDrawnTriedAndEdited(t *testing.T) {
	const rule = `knights := rewriting("x??|??o -> .??|??x", "o??|??x -> .??|??o", "turned")`
	p := open(t, rule)
	p.resize(1100, 1000)
	p.waitFor(".card", "Each rule also holds in every rotation", "Try the rules")
	p.screenshot("rewriting")
	p.click(".play .targets button")
	p.waitFor(".history li", "put . on")

	p.show(rule + "\n" + `knights("x..|..o")`)
	p.waitFor(values, "∗")
	p.click(".sheet li:nth-child(2) .board " + target("c2"))
	p.expect(lines, rule, `knights("x..|..x")`)

	p.show(`impartial(toads("T.F"))`)
	p.click(target("b1"))
	p.expect(lines, `impartial(toads)("TTF")`)
	p.expect(values, "0")

	p.show(`rewriting("x. -> .x, xo -> x", "")`)
	p.waitFor(".card", "differ in shape")
	p.screenshot("rewriting-mistake")
}

func TestAGraphIsDrawnAndEdited(t *testing.T) {
	p := open(t, "G := path(3)\nsnort(G)")
	p.resize(1100, 1300)
	p.waitFor(values, "±2")
	p.screenshot("graph-value")
	p.dragBetween(target("vertex 1"), target("vertex 3"))
	p.expect(lines, `G := graph("1-2 1-3 2-3")`, "snort(G)")

	p.show(`play(arcKayles(path(4)) + toppling("xeo") + cutcake(2, 3) + impartial(clobber("xo")))`)
	p.click(`.targets [aria-label*="2–3"]`)
	p.waitFor(".history li", "2–3")
	p.screenshot("new-games")
}
