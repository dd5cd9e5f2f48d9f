package browser

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// dragTo drags with the mouse from an element to a place.
func (p *tab) dragTo(selector string, to func(from proto.Point) proto.Point) {
	from, _ := p.boxOf(selector)
	end := to(from)
	p.Mouse.MustMoveTo(from.X, from.Y).MustDown(proto.InputMouseButtonLeft)
	p.Mouse.MustMoveTo((from.X+end.X)/2, (from.Y+end.Y)/2).MustMoveTo(end.X, end.Y).MustUp(proto.InputMouseButtonLeft)
}

func (p *tab) dragBetween(from, to string) {
	end, _ := p.boxOf(to)
	p.dragTo(from, func(proto.Point) proto.Point { return end })
}

func TestDrawingHackenbush(t *testing.T) {
	p := open(t, `hackenbush("B")`)
	p.click(`.swatch[aria-label="red"]`)
	p.click(target("vertex 1"))
	at := p.slowClick(".tools button", "+ edge")
	p.expect(values, "1/2")
	p.expectAt(at, ".tools button", "+ edge")
	p.waitFor(target("vertex 2") + ".held")
	p.click(target("the ground")) // chooses it, and joins nothing
	p.waitFor(target("the ground") + ".held")
	p.expect(lines, `hackenbush("BR")`)

	p.dragTo(target("vertex 1"), func(from proto.Point) proto.Point { return proto.Point{X: from.X + 70, Y: from.Y - 40} })
	p.expect(lines, `hackenbush("0-1:B 1-2:R 1-3:R")`)
	p.dragBetween(target("vertex 2"), target("vertex 3"))
	p.expect(lines, `hackenbush("0-1:B 1-2:R 1-3:R 2-3:R")`)
	p.screenshot("hackenbush-drawn")
	p.click(`.swatch[aria-label="erase"]`)
	p.click(target("red edge 1–2"))
	p.expect(lines, `hackenbush("0-1:B 1-3:R 2-3:R")`)
	p.waitFor(target("red edge 1–3")).MustFocus()
	p.press(input.Delete)
	p.expect(values, "1")
	p.waitFor(".targets button:focus")
}

func TestTheEdgeThatIsTouchedIsCut(t *testing.T) {
	const tangle = `hackenbush("0-1:B 0-2:B 0-3:B 1-4:G 1-5:G 1-6:G 2-4:G 2-5:G 2-6:G 3-4:G 3-5:G 3-6:G")`
	p := open(t, "play("+tangle+")")
	p.click(`[aria-label="You play"] button`, "both")
	p.screenshot("hackenbush-tangle")
	for _, edge := range []string{"1–5", "2–4", "3–4", "2–6"} {
		p.waitFor(".play:not(.waiting)")
		p.click(`.targets [aria-label*="` + edge + `"]`)
		p.waitFor(".history li:last-child", edge)
	}
}

func TestEveryTargetOfAGraphSuitsAFinger(t *testing.T) {
	const line = `hackenbush("0-1:B 1-2:R 0-3:B 3-4:R 3-5:R 3-6:G 0-7:B 7-8:R 7-9:G 0-10:R 0-11:B 11-12:B")`
	p := openOnTouchScreen(t, line)
	p.waitFor(".viewer > .action", "whole board")
	smallest := p.MustEval(`() => Math.min(...[...document.querySelectorAll(".targets button")]
		.map((e) => e.getBoundingClientRect()).flatMap((box) => [box.width, box.height]))`).Num()
	if smallest < 23.9 {
		t.Errorf("a target measures %v pixels", smallest)
	}
	p.screenshot("hackenbush-phone")
	p.expectNoOverflow()

	p.tapOn(`.swatch[aria-label="erase"]`)
	at, _ := p.boxOf(target("vertex 1"))
	p.Touch.MustTap(at.X, at.Y+14) // on the edge that holds the plant up
	p.waitFor(target("vertex 1") + ".held")
	p.expect(lines, line)
}

func TestAGraphIsDrawnByDragging(t *testing.T) {
	p := open(t, "G := path(3)\nnodeKayles(G)")
	p.expect(values, `graph("1-2 2-3")`, "∗2")
	middle, _ := p.boxOf(target("vertex 2"))
	p.dragTo(target("vertex 2"), func(from proto.Point) proto.Point { return proto.Point{X: from.X, Y: from.Y + 60} })
	p.expect(values, `graph("1-2 2-3 2-4")`, "∗")
	p.expectAt(middle, target("vertex 2"))
	p.dragBetween(target("vertex 4"), target("vertex 1"))
	p.waitFor(values, "1-2 1-4 2-3 2-4")
	p.screenshot("graph-drawn")

	p.waitFor(target("vertex 3")).MustFocus()
	p.press(input.Enter)
	p.click(".tools button", "join")
	p.waitFor(".board .help", "other end")
	p.click(target("vertex 4"))
	p.click(`.swatch[aria-label="erase"]`)
	p.click(target("vertex 2"))
	p.expect(lines, `G := graph("1-4 3-4")`, "nodeKayles(G)")
	p.audit()
}

func TestGamesOnGraphsAreEditedAndPlayed(t *testing.T) {
	p := open(t, "snort(path(3))")
	p.click(`.swatch[title$="(x)"]`)
	p.click(target("vertex 2"))
	p.expect(lines, `snort(graph("1-2 2-3"), ".x.")`)
	p.expect(values, "2")

	p.show("play(col(cycle(5)) + arcKayles(complete(4)) + nodeKayles(petersen) + 1)")
	p.click(".tools button", "hints")
	p.click(".offer.wins")
	p.waitFor(".play .status", "Right replied")
	p.screenshot("graphs-play")
	p.playOut(".move.wins")
	p.waitFor(".play .status", "you win")
}

func TestAFingerDrawsEdgesWhileTheLineGrows(t *testing.T) {
	p := openOnTouchScreen(t, `hackenbush("0-1:B 0-2:R")`)
	from := p.centreOf(target("vertex 1"))
	to, _ := p.boxOf(target("vertex 2"))
	p.Touch.MustStart(&proto.InputTouchPoint{X: from.X, Y: from.Y})
	for _, share := range []float64{0.3, 0.7, 1} {
		p.Touch.MustMove(&proto.InputTouchPoint{X: from.X + share*(to.X-from.X), Y: to.Y})
	}
	p.liftFinger()
	p.expect(lines, `hackenbush("0-1:B 0-2:R 1-2:B")`)

	at, _ := p.boxOf(".tools button", "+ edge")
	for tip := 3; tip <= 8; tip++ {
		p.Touch.MustTap(at.X, at.Y)
		p.waitFor(target(fmt.Sprint("vertex ", tip)) + ".held")
		p.expectAt(at, ".tools button", "+ edge")
	}
}
