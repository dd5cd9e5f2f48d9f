package export

import (
	"encoding/xml"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/internal/card"
)

// hostile would be markup in SVG, and a command or an error in TeX.
const hostile = "</text><script>]]>\x01\\input{x}^^5c%$&#_~ש"

// pictures returns every kind of picture, and some whose text is hostile.
func pictures(t *testing.T) (all []Picture) {
	lines := []string{
		"thermograph({4|{2|0}}, ±1)", "confusion({5|1}, ∗)", "brackets(↑∗, ↑², {⇑|⇓})", "tree({4|{2|0},⇑∗})", "copies({5|{4|0}}, 6)",
		"plot([1, 4, 9])", "table([[n, n·↑] for n in 1..250])", "explain(↑ > 0)", `domineering(".#.|...")`, `play(hackenbush("BRG") + ±1)`,
		"lattice(phi, 20)", "unitSquare(phi, 3, 50)", `table([["` + hostile + `"]])`,
	}
	calc.Live(calc.Options{}).Run(lines, func(i int, c card.Card) {
		if c.Error != nil || len(c.Figures) == 0 {
			t.Fatalf("%s has no figure: %v", lines[i], c.Error)
		}
		for _, f := range c.Figures {
			if len(Pictures(f)) == 0 {
				t.Errorf("%s has a figure with no picture", lines[i])
			}
			all = append(all, Pictures(f)...)
		}
	})
	return append(all, Pictures(card.Figure{Alt: hostile, Play: &card.Play{Parts: []card.PlayPart{{Text: hostile}, {Board: &card.Board{
		Ruleset: "domineering", Rows: []string{".."}, Regions: []card.Region{{Label: hostile, Cells: []int{0}}},
	}}}}})...)
}

func TestSVGIsWellFormedAndHoldsOnlyShapes(t *testing.T) {
	allowed := regexp.MustCompile(`^(svg|title|polyline|polygon|path|circle|text)$`)
	var words strings.Builder
	for _, p := range pictures(t) {
		marks, decoder := 0, xml.NewDecoder(strings.NewReader(p.SVG()))
		for token, err := decoder.Token(); err != io.EOF; token, err = decoder.Token() {
			switch token := token.(type) {
			case nil:
				t.Fatalf("%s: %v", p.Name, err)
			case xml.CharData:
				words.Write(token)
			case xml.StartElement:
				if marks++; !allowed.MatchString(token.Name.Local) {
					t.Errorf("%s holds <%s>", p.Name, token.Name.Local)
				}
			}
		}
		if marks < 3 || strings.Contains(p.SVG(), `"#"`) {
			t.Errorf("%s is empty, or has an ink with no colour", p.Name)
		}
	}
	for _, want := range []string{"5/2", "and 50 more rows", "</text><script>]]>"} {
		if !strings.Contains(words.String(), want) {
			t.Errorf("no picture says %q", want)
		}
	}
}

func TestTikZHoldsNoCommandOfTheUsers(t *testing.T) {
	for _, p := range pictures(t) {
		if p.TikZ != nil && regexp.MustCompile(`\\input|\^\^|[^\\][%#&]|ש`).MatchString(p.TikZ()) {
			t.Errorf("%s:\n%s", p.Name, p.TikZ())
		}
	}
}

func TestTikZCompiles(t *testing.T) {
	if exec.Command("kpsewhich", "tikz.sty").Run() != nil {
		t.Skip("this needs LaTeX with TikZ")
	}
	document := `\documentclass{article}\usepackage{tikz}\begin{document}` + "\n"
	for _, p := range pictures(t) {
		if p.TikZ != nil {
			document += `\noindent` + p.TikZ() + "\n"
		}
	}
	latex := exec.Command("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "all.tex")
	latex.Dir = t.ArtifactDir()
	if err := os.WriteFile(filepath.Join(latex.Dir, "all.tex"), []byte(document+`\end{document}`), 0o644); err != nil {
		t.Fatal(err)
	}
	if log, err := latex.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, log)
	}
}
