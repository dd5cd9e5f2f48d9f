package export

import (
	"fmt"
	"strings"

	"github.com/upstar-cgt/upstar/web/internal/chart"
	"github.com/upstar-cgt/upstar/web/internal/typeset"
)

// margin is the room around a drawing, in pixels.
const margin = 8

func svg(d chart.Drawing, title string) string {
	var file strings.Builder
	fmt.Fprintf(&file, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%.0f" height="%.0f" viewBox="-%d -%[3]d %.0[1]f %.0[2]f" `+
		`font-family="'STIX Two Math', 'Cambria Math', 'Times New Roman', serif" stroke-linejoin="round">`+"\n<title>%[4]s</title>\n",
		d.Width+2*margin, d.Height+2*margin, margin, typeset.XML(title))
	points := func(list []chart.XY) string {
		var text strings.Builder
		for _, p := range list {
			fmt.Fprintf(&text, "%.1f,%.1f ", p.X, p.Y)
		}
		return text.String()
	}
	for _, s := range d.Strokes {
		paint := `fill="#` + printed[s.Ink] + `"`
		if dash := dashes[s.Dash]; s.Width > 0 {
			paint = fmt.Sprintf(`fill="none" stroke="#%s" stroke-width="%g" stroke-dasharray="%g %g"`, printed[s.Ink], s.Width, dash[0]*s.Width, dash[1]*s.Width)
		}
		fmt.Fprintf(&file, `<polyline points="%s" %s opacity="%.2f"/>`+"\n", points(s.Points), paint, 1-s.Fade)
	}
	for _, dot := range d.Dots {
		paint := `fill="#` + printed[dot.Ink] + `"`
		if dot.Hollow {
			paint = fmt.Sprintf(`fill="#%s" stroke="#%s" stroke-width="%.1f"`, printed[chart.Paper], printed[dot.Ink], min(2, dot.Size/4))
		}
		if outline := corners(dot); outline != nil {
			fmt.Fprintf(&file, `<polygon points="%s" %s/>`+"\n", points(outline), paint)
		} else {
			fmt.Fprintf(&file, `<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>`+"\n", dot.At.X, dot.At.Y, dot.Size/2, paint)
		}
	}
	for _, l := range d.Labels {
		backing := ""
		if l.Backed {
			backing = ` stroke="#` + printed[chart.Paper] + `" stroke-width="5" paint-order="stroke"`
		}
		anchor := map[string]string{"left": "start", "center": "middle", "right": "end"}[l.Align]
		fmt.Fprintf(&file, `<text x="%.1f" y="%.1f" font-size="%.1f" text-anchor="%s" fill="#%s"%s>%s</text>`+"\n",
			l.At.X, l.At.Y+0.32*l.Size, l.Size, anchor, printed[l.Ink], backing, typeset.XML(strings.Map(printable, l.Text)))
	}
	return file.String() + "</svg>\n"
}
