package board

import (
	"math"
	"strconv"
	"strings"
)

// printed holds each ink's colour on white paper, for pictures that leave the page.
var printed = map[ink]string{
	left: "1F5BC4", right: "BF3426", accent: "0B7163", fault: "93500A", muted: "5F6570", paper: "FFFFFF",
	green: "2B8A3E", wood: "F1DFB8", grain: "E4CA96", black: "23252B", white: "FBFAF6",
}

// An Element is one child of an svg element. Its attributes are name, value, name, value…
type Element struct {
	Tag        string
	Attributes []string
	Text       string
}

// Elements returns the picture for the page, in the colours of its style sheet.
func (p *Picture) Elements() []Element {
	return p.elements(func(i ink) string { return "var(--" + string(i) + ")" })
}

// ViewBox returns the attribute of that name.
func (p *Picture) ViewBox() string { return "0 0 " + number(p.Width) + " " + number(p.Height) }

// SVG returns the picture as a file that stands alone, with a title for those who cannot see it.
func (p *Picture) SVG(title string) string {
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace
	var file strings.Builder
	file.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="'STIX Two Math', 'Cambria Math', serif" viewBox="` + p.ViewBox() +
		`" width="` + number(p.Width) + `" height="` + number(p.Height) + "\">\n<title>" + escape(title) + "</title>\n")
	for _, e := range p.elements(func(i ink) string { return "#" + printed[i] }) {
		file.WriteString("<" + e.Tag)
		for i := 0; i < len(e.Attributes); i += 2 {
			file.WriteString(" " + e.Attributes[i] + `="` + e.Attributes[i+1] + `"`)
		}
		file.WriteString(">" + escape(e.Text) + "</" + e.Tag + ">\n")
	}
	return file.String() + "</svg>\n"
}

func (p *Picture) elements(colour func(ink) string) []Element {
	elements := make([]Element, len(p.shapes))
	for i, s := range p.shapes {
		e := Element{Tag: "path", Text: s.text}
		set := func(pairs ...string) { e.Attributes = append(e.Attributes, pairs...) }
		switch {
		case s.path != nil:
			set("d", pathData(s.path))
		case s.radius != 0:
			e.Tag = "circle"
			set("cx", number(s.at.X), "cy", number(s.at.Y), "r", number(s.radius))
		default:
			e.Tag = "text"
			set("x", number(s.at.X), "y", number(s.at.Y+0.32*s.size), "font-size", number(s.size), "text-anchor", "middle")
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
		elements[i] = e
	}
	return elements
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
