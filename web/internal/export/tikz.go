package export

import (
	"fmt"
	"strings"

	"github.com/upstar-cgt/upstar/web/internal/chart"
	"github.com/upstar-cgt/upstar/web/internal/typeset"
)

// tikz returns a tikzpicture that needs only the tikz package.
func tikz(d chart.Drawing) string {
	// The usual drawing then fits the text of an article. TeX cannot hold a length much over 16,000 points.
	unit := min(0.53, 4000/max(d.Width, d.Height))
	var colours, body strings.Builder
	defined := map[chart.Ink]bool{}
	colour := func(ink chart.Ink) string {
		if !defined[ink] {
			defined[ink] = true
			fmt.Fprintf(&colours, "\\definecolor{upstar%s}{HTML}{%s}\n", ink, printed[ink])
		}
		return "upstar" + string(ink)
	}
	path := func(points ...chart.XY) string {
		texts := make([]string, len(points))
		for i, p := range points {
			texts[i] = fmt.Sprintf("(%.2f,%.2f)", p.X*unit, p.Y*unit)
		}
		return strings.Join(texts, "\n  -- ")
	}
	for _, s := range d.Strokes {
		paint := "fill=" + colour(s.Ink)
		if s.Width > 0 {
			paint = fmt.Sprintf("draw=%s, line width=%.2fpt", colour(s.Ink), s.Width*unit)
		}
		if s.Dash != "" {
			paint += ", " + s.Dash
		}
		fmt.Fprintf(&body, "\\path[%s, opacity=%.2f] %s;\n", paint, 1-s.Fade, path(s.Points...))
	}
	for _, dot := range d.Dots {
		paint := "fill=" + colour(dot.Ink)
		if dot.Hollow {
			paint = fmt.Sprintf("fill=%s, draw=%s, line width=%.2fpt", colour(chart.Paper), colour(dot.Ink), 2*unit)
		}
		shape := fmt.Sprintf("%s circle[radius=%.2fpt]", path(dot.At), dot.Size/2*unit)
		if outline := corners(dot); outline != nil {
			shape = path(outline...) + " -- cycle"
		}
		fmt.Fprintf(&body, "\\path[%s] %s;\n", paint, shape)
	}
	for _, l := range d.Labels {
		options := "anchor=" + map[string]string{"left": "west", "center": "center", "right": "east"}[l.Align]
		if l.Backed {
			options += ", fill=" + colour(chart.Paper)
		}
		fmt.Fprintf(&body, "\\node[%s, text=%s, scale=%.2f] at %s {%s};\n", options, colour(l.Ink), l.Size*unit/10, path(l.At), typeset.TeX(l.Text))
	}
	return "\\begin{tikzpicture}[x=1pt, y=-1pt, line join=round, inner sep=0.5pt]\n" + colours.String() + body.String() + "\\end{tikzpicture}\n"
}
