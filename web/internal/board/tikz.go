package board

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/web/internal/typeset"
)

// TikZ returns the picture as a tikzpicture, which needs only the tikz package.
func (p *Picture) TikZ() string {
	// A pixel is 3/4 of a point, but TeX cannot hold a length much over 16,000 points.
	unit := min(0.75, 4000/max(p.Width, p.Height))
	length := func(pixels float64) string { return number(pixels*unit) + "pt" }
	point := func(at XY) string { return "(" + number(at.X*unit) + "," + number(at.Y*unit) + ")" }

	var out strings.Builder
	out.WriteString("\\begin{tikzpicture}[x=1pt, y=-1pt, line join=round]\n")
	for _, name := range slices.Sorted(maps.Keys(printed)) {
		fmt.Fprintf(&out, "\\definecolor{upstar%s}{HTML}{%s}\n", name, printed[name])
	}
	for _, s := range p.shapes {
		if s.text != "" {
			fmt.Fprintf(&out, "\\node[text=upstar%s, inner sep=0, scale=%s] at %s {%s};\n", s.fill, number(s.size*unit/10), point(s.at), typeset.TeX(s.text))
			continue
		}
		out.WriteString(`\path[` + s.tikzOptions(length) + "]")
		if s.path == nil {
			out.WriteString(" " + point(s.at) + " circle[radius=" + length(s.radius) + "]")
		}
		for _, seg := range s.path {
			switch seg.command {
			case 'M':
				out.WriteString("\n  " + point(seg.points[0]))
			case 'L':
				out.WriteString(" -- " + point(seg.points[0]))
			case 'C':
				out.WriteString(" .. controls " + point(seg.points[0]) + " and " + point(seg.points[1]) + " .. " + point(seg.points[2]))
			case 'Z':
				out.WriteString(" -- cycle")
			}
		}
		out.WriteString(";\n")
	}
	return out.String() + "\\end{tikzpicture}\n"
}

func (st style) tikzOptions(length func(float64) string) string {
	var options []string
	if st.fill != "" {
		options = append(options, "fill=upstar"+string(st.fill))
	}
	if st.line != "" {
		options = append(options, "draw=upstar"+string(st.line), "line width="+length(st.width))
	}
	if st.dashed {
		options = append(options, "dash pattern=on "+length(5)+" off "+length(3))
	}
	if st.fade != 0 {
		options = append(options, "opacity="+number(1-st.fade))
	}
	return strings.Join(options, ", ")
}
