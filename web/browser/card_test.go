package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestTheThermographFollowsTheBooks(t *testing.T) {
	p := open(t, "{4|{2|0}}")
	p.waitFor(".chart svg", "5/2")
	place := func(label string) (x, y float64) {
		box := p.MustEval(`(label) => [...document.querySelectorAll(".chart text")]
			.find((e) => e.textContent === label).getBoundingClientRect().toJSON()`, label)
		return box.Get("x").Num(), box.Get("y").Num()
	}
	stopX, _ := place("4")
	meanX, _ := place("5/2")
	_, footY := place("3/2")
	_, bendY := place("1")
	if stopX >= meanX || footY >= bendY {
		t.Error("value does not rise to the left, or temperature upward")
	}
	p.waitFor(".alt", "5/2", "3/2")
}

func TestTheSliderCoolsTheGame(t *testing.T) {
	p := open(t, "{4|{2|0}}")
	p.waitFor(".slider input").MustFocus()
	for range 100 {
		before := p.texts(".slider .level")
		if slices.Equal(before, []string{"1"}) {
			break
		}
		p.press(input.ArrowRight)
		p.until(func() string {
			if slices.Equal(before, p.texts(".slider .level")) {
				return "the slider is stuck at " + before[0]
			}
			return ""
		})
	}
	p.expect(".cooled .result", "{3|2∗}")
	p.waitFor("figcaption", "Sente for Right at temperature 1:")
	p.screenshot("slider")
	p.press(input.End)
	p.expect(".cooled .result", "5/2")
}

// figures has a line for each kind of chart, and labels that it must show.
var figures = map[string][]string{
	"thermograph({4|{2|0}}, {3|-1/2}, ±1)":           {"5/2", "5/4", "±1"},
	"confusion({5|1}, ±1, {-1|-3}, 1/2)":             {"{5|1}", "Left wins", "first wins", "Right wins", "1/2"},
	"brackets(↑∗, ∗, ⇓)":                             {"↑∗", "Right wins"},
	"copies({5|{4|0}}, 12)":                          {"left stop", "right stop"},
	"plot([[n, temperature({n|0})] for n in 1..12])": {"12"},
	"tree({4|{2|0}})":                                {"{4|{2|0}}", "{2|0}"},
}

func TestEachFigureIsDrawnAndHasATextAlternative(t *testing.T) {
	p := open(t, "")
	for line, labels := range figures {
		p.show(line)
		p.waitFor(".chart svg", labels...)
		p.waitFor("figure .alt")
		p.screenshot(line[:strings.Index(line, "(")])
	}
}

func TestBarsAreToldApartOnAPhone(t *testing.T) {
	p := open(t, `confusion(clobber("xoxoxo|oxoxox"), clobber("xoxoxo|o.oxox"), clobber("xo.oxo|oxoxox"))`)
	p.phone()
	p.waitFor(".chart svg", "xoxoxo|oxoxox", "xoxoxo|o.oxox", "xo.oxo|oxoxox")
	p.screenshot("bars-phone")
}

func TestTheSliderForgetsAnotherGamesTemperature(t *testing.T) {
	p := open(t, "G := {4|{2|0}}\nthermograph(G)")
	p.waitFor(".sheet li:last-child .slider input").MustFocus()
	p.press(input.ArrowRight)
	p.waitFor(".sheet li:last-child .cooled", "cooled by 1/16")
	p.waitFor(lines).MustSelectAllText()
	p.MustInsertText("G := {100|{1|0}}")
	p.waitFor(".sheet li:last-child .chart svg", "100")
	p.expect(".sheet li:last-child .slider .level", "0")
	p.screenshot("thermograph-zero")
}

func TestCardsSayWhatSuitsTheValue(t *testing.T) {
	p := open(t, "")
	for line, parts := range map[string][]string{
		"{5|1}":                       {"3 ± 2", "hot", "Gote for both"},
		"{{10|3}|2}":                  {"Sente for Left"},
		"3/4":                         {"a number", "cold"},
		"↑²":                          {"below the ups", "0.01"},
		"↑ + {0|↑}":                   {"counted in ups", "The parts' weights", "two-ahead rule decides"},
		"↑ + ↓∗ + ∗2":                 {"leaves it open", "comparison"},
		"endgame({5|1} + {{10|3}|2})": {"exact", "count", "miai value", "swing", "best move", "hottest first"},
	} {
		p.show(line)
		p.waitFor(".card", parts...)
	}
}

func TestALongTableIsShownAPartAtATime(t *testing.T) {
	p := open(t, "table([[n, {n|0}] for n in 1..120])")
	p.waitFor("tbody tr:last-child", "{100|0}")
	p.screenshot("table")
	p.click(".table .action", "100 of 120")
	p.waitFor("tbody tr:last-child", "{120|0}")
}

func TestATreeUnfolds(t *testing.T) {
	p := open(t, "tree(∗12)")
	p.waitFor(".tree svg", "∗12")
	folded := len(p.texts(".tree text"))
	p.click(`.fold[aria-expanded="false"]`)
	p.until(func() string {
		if len(p.texts(".tree text")) <= folded {
			return "no node was added"
		}
		return ""
	})
	p.screenshot("unfolded")
	p.click(`.fold[aria-expanded="true"]`)
	p.expect(`.fold[aria-expanded="true"]`)
}

func TestAStepOfWhyLeavesTheTreeAlone(t *testing.T) {
	p := open(t, "tree({4|{2|0}})")
	p.waitFor(".tree svg", "{2|0}")
	folds := p.texts(".fold")
	p.click(".why")
	p.click(`.explanation .statement[aria-expanded="false"]`)
	p.waitFor(".step .step")
	p.expect(`.fold[aria-expanded="false"]`, folds...)
	opened := p.texts(`.statement[aria-expanded="true"]`)
	p.click(".fold:last-child")
	p.waitFor(`.fold[aria-expanded="true"]`)
	p.expect(`.statement[aria-expanded="true"]`, opened...)
}

func TestAPlotIsNamedAndItsScaleCoversIt(t *testing.T) {
	p := open(t, `plot([[n, n·n + 3, -n] for n in 1..9], ["side", "area", "debt"])`)
	p.waitFor(".chart svg", "side", "area", "debt", "100", "−20")
	p.screenshot("plot-legend")
	p.show("plot([[n, temperature({n|0})] for n in 1..12])")
	p.waitFor(".chart svg", "temperature({n|0})")
}

func TestAMillionPointsAreZoomed(t *testing.T) {
	p := open(t, "plot([mod(n·n, 1009) + div(n, 1000) for n in 1..1000000])")
	p.waitFor(".cloud .chart canvas")
	p.waitFor(".alt", "1,000,000 in all")
	p.screenshot("million")
	p.click(".cloud .zoomable")
	p.waitFor(".cloud .at", "from 3")
	for range 11 {
		p.press(input.Equal)
	}
	p.press(input.ArrowRight)
	p.screenshot("million-zoomed")
	p.click(".action.share")
	_, file := p.download("save SVG")
	if dots := strings.Count(string(file), "<circle"); dots < 120 || dots > 125 {
		t.Errorf("an 8,192nd of the plot has %d points", dots)
	}
}

func TestPositionsInAListAreSmallBoardsThatOpen(t *testing.T) {
	const list, table = `[toads(row) for row in [".TTF.F", "T..FTF"]]`, `table([[n, domineering(2, n)] for n in 1..3])`
	p := open(t, list+"\n"+table)
	p.waitFor(".thumbnails .thumbnail svg")
	p.screenshot("thumbnails")
	p.click("td .thumbnail", "±1")
	p.click(".thumbnails .thumbnail", "T..FTF")
	p.expect(lines, list, `toads("T..FTF")`, table, `domineering("..|..")`)
	p.waitFor(target("b2, free"))
}

func TestWhyOpensStepByStep(t *testing.T) {
	p := open(t, "{1, 2, ∗ | {3|0}, 5} > 0")
	p.click(".why")
	p.click(`.explanation .statement[aria-expanded="false"]`)
	p.waitFor(".step .step")
	p.screenshot("why")
	p.click(`.explanation .statement[aria-expanded="true"]`)
	p.expect(".step .step")
	p.click(".why")
	p.expect(".explanation")
}

func TestATermOpensADefinitionWithALiveExample(t *testing.T) {
	p := open(t, "{5|1}")
	p.click(".term", "temperature")
	p.waitFor(".definition .card")
	p.screenshot("definition")
	p.waitFor(".definition .example").MustSelectAllText()
	p.typeText("↑+↑")
	p.expect(".definition .value", "⇑")
	p.expect(lines, "{5|1}")
	p.click(".definition > .close")
	p.expect(".definition")

	p.click("figcaption .term", "Gote")
	p.waitFor(".definition", "need not answer")
}

func TestAnAbbreviatedValueOffersTheWhole(t *testing.T) {
	p := open(t, "sum([±n for n in 1..14])")
	p.click(".action", "show the whole")
	p.waitFor(".whole", ":=")
	p.screenshot("whole")
}

func TestUsersTextStaysText(t *testing.T) {
	const text = "<img src=x><b>{c}</b>"
	p := open(t, `# `+text+"\n"+`"`+text+`"`+"\n"+`table([["`+text+`"]])`+"\na := {1|0}\nthermograph(a, {a|-5})")
	p.waitFor(values, text)
	p.waitFor("td", text)
	p.waitFor(".sheet li:last-child").MustScrollIntoView()
	p.waitFor(".sheet li:last-child svg", "|−5}")
	p.expect(".sheet img, .sheet b")
}
