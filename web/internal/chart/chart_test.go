package chart

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/internal/card"
)

// widths are a phone's and a desk's.
var widths = []float64{320, 670}

func figure(t *testing.T, line string, query card.Query) card.Figure {
	t.Helper()
	answer := calc.Live(calc.Options{}).Ask([]string{line}, 0, query)
	if len(answer.Figures) == 0 {
		t.Fatalf("%s has no figure: %+v", line, answer.Error)
	}
	return answer.Figures[0]
}

func draw(f card.Figure, width float64) Drawing {
	switch {
	case f.Thermograph != nil:
		return Thermograph(f.Thermograph, width)
	case f.Confusion != nil:
		return Bars(f.Confusion, width)
	case f.Brackets != nil:
		return Bars(f.Brackets, width)
	case f.Copies != nil:
		return Copies(f.Copies, width)
	case f.Plot != nil:
		return Plot(f.Plot, width)
	}
	d, _ := Tree(f.Tree)
	return d
}

func randomGame(random *rand.Rand, centre, depth int) string {
	if depth == 0 || random.IntN(4) == 0 {
		return fmt.Sprintf("%d/4", centre)
	}
	return "{" + randomGame(random, centre+random.IntN(8<<depth), depth-1) + "|" + randomGame(random, centre-random.IntN(8<<depth), depth-1) + "}"
}

func TestEverythingIsInsideAndNoLabelsCollide(t *testing.T) {
	lines := []string{
		"thermograph(3)", "thermograph(-1/2, ∗)", "thermograph({1e40|-1/1024})", "confusion(0)", "confusion({1e40|0}, ±1)",
		"brackets(0)", "brackets(↑∗, 1000·↓, ∗2)", "copies(∗, 1)", "copies({5|{4|0}}, 1000)", "plot([1])", "plot([1e30, -1/2, 7])", "tree(0)",
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 30 {
		g, h := randomGame(random, 0, 3), randomGame(random, 4, 2)
		lines = append(lines, "thermograph("+g+")", "thermograph("+g+","+h+")", "confusion("+g+","+h+")", "copies("+h+", 9)", "tree("+g+")")
	}
	for _, line := range lines {
		f := figure(t, line, card.Query{})
		for _, width := range widths {
			d := draw(f, width)
			var points []XY
			for i, l := range d.Labels {
				left, right := l.span()
				points = append(points, XY{left, l.At.Y - l.Size/2}, XY{right, l.At.Y + l.Size/2})
				if j := slices.IndexFunc(d.Labels[:i], l.touches); j >= 0 {
					t.Errorf("%s at %v: %q touches %q", line, width, l.Text, d.Labels[j].Text)
				}
			}
			for _, s := range d.Strokes {
				points = append(points, s.Points...)
			}
			for _, p := range points {
				if !(p.X > -1 && p.X < d.Width+1 && p.Y > -1 && p.Y < d.Height+1) {
					t.Errorf("%s: %v is outside %v × %v", line, p, d.Width, d.Height)
				}
			}
			if _, err := json.Marshal(d.Options()); err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
	}
}

func TestEachBendHasItsExactCoordinates(t *testing.T) {
	for line, want := range map[string][]string{
		"{4|{2|0}}":          {"4", "2", "5/2", "1", "3/2"},
		"{{9|5}|{-1/2|-3}}":  {"5", "−1/2", "21/8", "2", "5/4", "35/8"},
		"{100|{1/2|{0|-1}}}": {"100", "1/2"},
	} {
		f := figure(t, line, card.Query{})
		for _, width := range widths {
			labels := draw(f, width).Labels
			for _, text := range want {
				if !slices.ContainsFunc(labels, func(l Label) bool { return l.Text == text }) {
					t.Errorf("%s at %v lacks %q", line, width, text)
				}
			}
		}
	}
}

func TestTheLevelMeetsTheWallsAtTheCooledStops(t *testing.T) {
	d := draw(figure(t, "{4|{2|0}}", card.Query{Temperature: "1/2"}), widths[1])
	x := func(text string) float64 {
		return d.Labels[slices.IndexFunc(d.Labels, func(l Label) bool { return l.Text == text && l.Align == "center" })].At.X
	}
	var stops []float64
	for _, dot := range d.Dots {
		if dot.Ink == Accent {
			stops = append(stops, math.Round(100*(2+2*(dot.At.X-x("2"))/(x("4")-x("2"))))/100)
		}
	}
	if !slices.Equal(stops, []float64{3.5, 2}) {
		t.Errorf("the level meets the walls at %v, want 7/2 and 2", stops)
	}
}

func TestEndsAreHollowWhereOpen(t *testing.T) {
	for line, want := range map[string][]bool{"confusion(±1)": {false, false}, "confusion({1∗|-1})": {false, true}} {
		var hollow []bool
		for _, dot := range draw(figure(t, line, card.Query{}), widths[0]).Dots {
			if dot.Shape == "" {
				hollow = append(hollow, dot.Hollow)
			}
		}
		if !slices.Equal(hollow, want) {
			t.Errorf("%s: hollow ends %v, want %v", line, hollow, want)
		}
	}
}

func TestClip(t *testing.T) {
	least, most := XY{0, 0}, XY{10, 10}
	if got, want := clip(XY{-5, 0}, XY{15, 20}, least, most), []XY{{0, 5}, {5, 10}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := clip(XY{11, 0}, XY{11, 5}, least, most); got != nil {
		t.Errorf("a segment outside gives %v", got)
	}
}
