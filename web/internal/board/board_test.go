package board

import (
	"encoding/xml"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/internal/card"
)

func figure(t *testing.T, line string, q card.Query) card.Figure {
	t.Helper()
	answer := calc.Live(calc.Options{}).Ask([]string{line}, 0, q)
	if len(answer.Figures) == 0 {
		t.Fatalf("%s has no figure: %+v", line, answer.Error)
	}
	return answer.Figures[0]
}

func boardOf(t *testing.T, call string) *card.Board {
	return figure(t, call, card.Query{Sketch: true}).Board
}

func checkBounds(t *testing.T, call string, p *Picture) {
	t.Helper()
	for _, target := range p.Targets {
		if at := target.At; !(at.X >= 0 && at.X <= p.Width && at.Y >= 0 && at.Y <= p.Height) {
			t.Fatalf("%s: %s lies outside the picture", call, target.Name)
		}
	}
	if strings.Contains(p.SVG(""), "NaN") {
		t.Fatalf("%s: a shape has no place", call)
	}
}

func TestRandomEditsReadBackAsTheBoardThatIsShown(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, game := range Gallery() {
		e := Editor{Board: boardOf(t, game.Call)}
		for range 80 {
			p := Draw(e.Board)
			checkBounds(t, Call(e.Board), p)
			if e.Tool = r.IntN(4); r.IntN(4) > 0 {
				e.Touch(p.Targets[r.IntN(len(p.Targets))].Cells)
			} else if do := e.Actions()[r.IntN(len(e.Actions()))].Do; do != nil {
				do()
			}
			// A mortal Go stone that joins an immortal one comes back in upper case.
			if call := Call(e.Board); !strings.EqualFold(Call(boardOf(t, call)), call) {
				t.Fatalf("%s reads back as %s", call, Call(boardOf(t, call)))
			}
		}
	}
}

func TestEdits(t *testing.T) {
	for _, test := range []struct {
		from string
		edit func(*Editor)
		want string
	}{
		{`domineering(2,2)`, func(e *Editor) { e.Touch([]int{1}); e.Touch([]int{2}); e.Touch([]int{2}) }, `domineering(".#|..")`},
		{`clobber("xo")`, func(e *Editor) { e.Actions()[0].Do(); e.Type([]int{3}, "O") }, `clobber("xo|.o")`},
		{`go("o.|X.")`, func(e *Editor) { e.Type([]int{1}, "x") }, `go(".x|X.")`},
		{`nim(3,1)`, func(e *Editor) { e.Touch([]int{0, 1}); e.Touch([]int{1, 1}) }, `nim(1, 2)`},
		{`hackenbush("BRG")`, func(e *Editor) { e.Tool = 1; e.Touch([]int{1}) }, `hackenbush("B")`},
		{`hackenbush("")`, func(e *Editor) { e.grow(); e.Tool = 1; e.grow() }, `hackenbush("BR")`},
		{`hackenbush("BR")`, func(e *Editor) { e.Touch([]int{-3}); e.Touch([]int{-1}) }, `hackenbush("0-1:B 1-2:R 2-0:B")`},
	} {
		e := &Editor{Board: boardOf(t, test.from)}
		if test.edit(e); Call(e.Board) != test.want {
			t.Errorf("%s became %s, want %s", test.from, Call(e.Board), test.want)
		}
	}
}

func TestVerticesKeepApart(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		var edges []card.Edge
		for v := 1; v <= 12; v++ {
			edges = append(edges, card.Edge{From: r.IntN(v), To: v, Colour: "B"}, card.Edge{From: r.IntN(v), To: r.IntN(v), Colour: "G"})
		}
		g := newGarden(edges)
		for i, v := range g.order {
			for _, w := range g.order[:i] {
				if a, b := g.places[v], g.places[w]; math.Hypot(a.X-b.X, a.Y-b.Y) < 0.99 {
					t.Fatalf("%v: vertices %d and %d touch", edges, v, w)
				}
			}
		}
	}
}

func TestEveryMoveCanBeMadeByTouch(t *testing.T) {
	for _, game := range Gallery() {
		play := figure(t, "play("+game.Call+")", card.Query{}).Play
		picture := Draw(play.Parts[0].Board)
		var made []int
		var explore func(held []int)
		explore = func(held []int) {
			for _, offer := range (Hand{Play: play, Held: held}).Offers(picture) {
				if len(offer.Moves) == 1 {
					made = append(made, offer.Moves[0])
				} else if offer.Moves != nil {
					explore(slices.Concat(held, offer.Cells))
				}
			}
		}
		explore(nil)
		if slices.Sort(made); len(made) == 0 || len(slices.Compact(made)) != len(play.Moves) {
			t.Errorf("%s: touches make %v of %d moves", game.Name, made, len(play.Moves))
		}
	}
}

func TestSquaresAreNamedAsMovesNameThem(t *testing.T) {
	for _, call := range []string{`domineering(2,28)`, `go("X` + strings.Repeat(".", 27) + `|` + strings.Repeat("X", 28) + `")`} {
		play := figure(t, "play("+call+")", card.Query{}).Play
		targets := Draw(play.Parts[0].Board).Targets
		for _, move := range play.Moves {
			if name, _, _ := strings.Cut(targets[move.Cells[0]].Name, ","); !strings.Contains(move.Words, " "+name) {
				t.Errorf("%q starts on %s", move.Words, name)
			}
		}
	}
}

func TestArrowKeys(t *testing.T) {
	targets := Draw(boardOf(t, "domineering(3,3)")).Targets
	if got := fmt.Sprint(Towards(targets, 4, XY{1, 0}), Towards(targets, 4, XY{0, -1}), Towards(targets, 6, XY{0, 1})); got != "5 1 6" {
		t.Errorf("got %s", got)
	}
}

func TestAnOutlineGoesRoundAHole(t *testing.T) {
	path := pathData(newGrid(&card.Board{Rows: []string{"...", ".#.", "..."}}).outline([]int{0, 1, 2, 3, 5, 6, 7, 8}))
	if strings.Count(path, "M") != 2 || strings.Count(path, "C") != 8 {
		t.Errorf("got %s, want two loops of four corners", path)
	}
}

func TestSVGIsWellFormed(t *testing.T) {
	for _, game := range Gallery() {
		var file struct {
			Title string `xml:"title"`
		}
		const title = "<b> & co"
		if err := xml.Unmarshal([]byte(Draw(figure(t, game.Call, card.Query{}).Board).SVG(title)), &file); err != nil || file.Title != title {
			t.Errorf("%s: title %q, error %v", game.Name, file.Title, err)
		}
	}
}

func TestTikZCompiles(t *testing.T) {
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip("needs pdflatex with the tikz package")
	}
	document := "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n"
	calls := []string{`nim(40, 0)`, `clobber("xxo.xo.xxxo.ox.oxo")`, `hackenbush("` + strings.Repeat("G", 900) + `")`}
	for _, game := range Gallery() {
		calls = append(calls, game.Call)
	}
	for _, call := range calls {
		document += Draw(figure(t, call, card.Query{}).Board).TikZ() + "\n"
	}
	latex := exec.Command("pdflatex", "-halt-on-error", "boards.tex")
	latex.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(latex.Dir, "boards.tex"), []byte(document+`\end{document}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := latex.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
