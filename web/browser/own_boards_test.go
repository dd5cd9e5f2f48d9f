package browser

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestARewritingCardHasItsRulesAndABoardToTryThemOn(t *testing.T) {
	const definition = `hop := rewriting("a. -> .a", ".★ -> ★.")`
	p := open(t, definition)
	p.waitFor(".rewrites svg", "Left", "a", "Right", "★")
	p.click(".offer")
	p.waitFor(".play .status", "Right replied")
	p.screenshot("rewriting")
	p.audit()

	p.click(".open-board")
	p.click(".tools button", "clear")
	p.click(target("a1, empty"))
	p.press(input.ArrowRight)
	p.press(input.ArrowRight)
	p.press(input.KeyZ)
	p.expect(lines, definition, `hop("a.z..")`)
	p.waitFor(".sheet li:last-child .value", "1")
}

func TestBoardsAndGraphsOfASheetsOwnRulesetArePlayed(t *testing.T) {
	const onBoards = `take := ruleset(s -> [put(s, i, ".") for i in 1..len(s) if s[i] == "x"])`
	p := open(t, onBoards+"\ntake(\"x.x\")")
	p.click(target("b1, empty"))
	p.expect(lines, onBoards, `take("xxx")`)
	p.click(".tools button", "play it")
	p.click(target("move to"))
	p.waitFor(".play .status", "Right replied")

	p.show("few := ruleset(n -> [n - k for k in [1, 3] if k <= n])\nfew(4)")
	p.click(target("heap 1, add"))
	p.waitFor(".sheet li:last-child .value", "∗")
	p.click(".tools button", "play it")
	p.click(target("move to 4"))
	p.waitFor(".play .status", "Right replied")

	p.show("pluck := ruleset(G -> [without(G, [u]) for u in vertices(G)])\nplay(pluck(cycle(5)))")
	p.click(`[aria-label="You play"] button`, "both")
	p.waitFor(".play .status", "Left to move")
	last, _ := p.boxOf(".offer:last-child")
	p.slowClick(".offer")
	p.waitFor(".play .status", "Right to move")
	if now, _ := p.boxOf(".offer:last-child"); now.X != last.X {
		t.Errorf("vertex 5 has moved from %v to %v", last, now)
	}
}
