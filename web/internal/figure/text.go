package figure

import (
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// The page sets tables and explanations as text. These pictures of them are for saving.

const (
	linePitch    = 26
	maxTableRows = 200
	// wrapAt is the length, in characters, of the lines of a drawn text.
	wrapAt = 90
)

// paragraph adds a text at the foot of a picture, on as many lines as it needs, and returns its right edge.
func paragraph(p *draw.Picture, x float64, text string, ink draw.Ink, size float64) (right float64) {
	for rest := []rune(text); len(rest) > 0; p.Height += linePitch {
		line := string(rest[:min(len(rest), wrapAt)])
		if space := strings.LastIndexByte(line, ' '); space > 0 && len(rest) > wrapAt {
			line = line[:space+1]
		}
		rest = rest[len([]rune(line)):]
		p.Add(draw.Text, draw.Label{At: draw.At(x, p.Height+linePitch/2), Text: line, Font: draw.Font{Ink: ink, Size: size, Anchor: draw.Start}})
		right = max(right, x+1.1*draw.TextWidth(line, size))
	}
	p.Width = max(p.Width, right)
	return right
}

// table draws the first rows of a table, and says how many more there are.
func table(t *card.Table) *draw.Picture {
	const gap = 20
	rows := t.Rows[:min(len(t.Rows), maxTableRows)]
	if t.Head != nil {
		rows = append([][]string{t.Head}, rows...)
	}
	var widths []float64
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], paragraph(new(draw.Picture), 0, cell, draw.Plain, numberSize))
		}
	}
	p := &draw.Picture{}
	for r, row := range rows {
		x, top, bottom := 0.0, p.Height, p.Height+linePitch
		for i, cell := range row {
			p.Height = top
			paragraph(p, x, cell, draw.Plain, numberSize)
			x += widths[i] + gap
			bottom = max(bottom, p.Height)
		}
		p.Height = bottom
		if r == 0 && t.Head != nil {
			p.Line(draw.Muted, 1, draw.At(0, bottom), draw.At(x-gap, bottom))
		}
	}
	if more := len(t.Rows) - maxTableRows; more > 0 {
		paragraph(p, 0, "and "+strconv.Itoa(more)+" more rows", draw.Muted, wordSize)
	}
	return p
}

// steps draws an explanation as far as it is open.
func steps(first *card.Step) *draw.Picture {
	p := &draw.Picture{}
	step(p, first, 0)
	return p
}

func step(p *draw.Picture, s *card.Step, x float64) {
	paragraph(p, x, s.Text, draw.SideInk(s.Side), numberSize)
	paragraph(p, x, s.Reason, draw.Muted, wordSize)
	for i := range s.Steps {
		step(p, &s.Steps[i], x+24)
	}
}
