package board

import (
	"math"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/web/internal/typeset"
)

// printed holds each ink's colour on white paper, for pictures that leave the page.
var printed = map[ink]string{
	left: "1F5BC4", right: "BF3426", accent: "0B7163", fault: "93500A", muted: "5F6570", paper: "FFFFFF",
	green: "2B8A3E", wood: "F1DFB8", grain: "E4CA96", black: "23252B", white: "FBFAF6",
}

// Markup returns the children of an svg element for the page, in the colours of its style sheet.
func (p *Picture) Markup() string {
	return p.markup(func(i ink) string { return "var(--" + string(i) + ")" })
}

// ViewBox returns the attribute of that name.
func (p *Picture) ViewBox() string { return "0 0 " + number(p.Width) + " " + number(p.Height) }

// SVG returns the picture as a file that stands alone, with a title for those who cannot see it.
func (p *Picture) SVG(title string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="'STIX Two Math', 'Cambria Math', serif" viewBox="` + p.ViewBox() +
		`" width="` + number(p.Width) + `" height="` + number(p.Height) + "\">\n<title>" + typeset.XML(title) + "</title>\n" +
		p.markup(func(i ink) string { return "#" + printed[i] }) + "</svg>\n"
}

// markup puts only numbers and inks in attributes, and escapes every text.
func (p *Picture) markup(colour func(ink) string) string {
	var out strings.Builder
	set := func(pairs ...string) {
		for i := 0; i < len(pairs); i += 2 {
			out.WriteString(" " + pairs[i] + `="` + pairs[i+1] + `"`)
		}
	}
	for _, s := range p.shapes {
		end := "/>\n"
		switch {
		case s.path != nil:
			out.WriteString("<path")
			set("d", pathData(s.path))
		case s.radius != 0:
			out.WriteString("<circle")
			set("cx", number(s.at.X), "cy", number(s.at.Y), "r", number(s.radius))
		default:
			out.WriteString("<text")
			set("x", number(s.at.X), "y", number(s.at.Y+0.32*s.size), "font-size", number(s.size), "text-anchor", "middle")
			end = ">" + typeset.XML(s.text) + "</text>\n"
		}
		if s.fill == "" {
			set("fill", "none", "stroke-linejoin", "round")
		} else {
			set("fill", colour(s.fill))
		}
		if s.line != "" {
			set("stroke", colour(s.line), "stroke-width", number(s.width))
		}
		if s.dashed {
			set("stroke-dasharray", "5 3")
		}
		if s.fade != 0 {
			set("opacity", number(1-s.fade))
		}
		out.WriteString(end)
	}
	return out.String()
}

func pathData(path []segment) string {
	var data strings.Builder
	for _, s := range path {
		data.WriteByte(s.command)
		for _, point := range s.points {
			data.WriteString(number(point.X) + "," + number(point.Y) + " ")
		}
	}
	return data.String()
}

func number(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }
