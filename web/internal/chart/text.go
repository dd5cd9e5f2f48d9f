package chart

import (
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/internal/card"
)

// The page sets tables and explanations as text. These drawings of them are for export.

const (
	linePitch    = 26
	maxTableRows = 200
	// wrapAt is the length, in characters, of the lines of a drawn text.
	wrapAt = 90
)

// write adds a text at the foot of the drawing, on as many lines as it needs, and returns its right edge.
func (d *Drawing) write(x float64, text string, ink Ink, size float64) (right float64) {
	for rest := []rune(text); len(rest) > 0; d.Height += linePitch {
		line := string(rest[:min(len(rest), wrapAt)])
		if space := strings.LastIndexByte(line, ' '); space > 0 && len(rest) > wrapAt {
			line = line[:space+1]
		}
		rest = rest[len([]rune(line)):]
		d.Labels = append(d.Labels, Label{XY{x, d.Height + linePitch/2}, line, LabelStyle{Ink: ink, Size: size, Align: "left"}})
		right = max(right, x+1.1*textWidth(line, size))
	}
	d.Width = max(d.Width, right)
	return right
}

// Table draws the first rows of a table, and says how many more there are.
func Table(t *card.Table) (d Drawing) {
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
			widths[i] = max(widths[i], new(Drawing).write(0, cell, Plain, numberSize))
		}
	}
	for r, row := range rows {
		x, top, bottom := 0.0, d.Height, d.Height+linePitch
		for i, cell := range row {
			d.Height = top
			d.write(x, cell, Plain, numberSize)
			x, bottom = x+widths[i]+20, max(bottom, d.Height)
		}
		if d.Height = bottom; r == 0 && t.Head != nil {
			d.line(Muted, 1, XY{0, bottom}, XY{x - 20, bottom})
		}
	}
	if more := len(t.Rows) - maxTableRows; more > 0 {
		d.write(0, "and "+strconv.Itoa(more)+" more rows", Muted, wordSize)
	}
	return d
}

// Steps draws an explanation as far as it is open.
func Steps(first *card.Step) (d Drawing) {
	d.step(first, 0)
	return d
}

func (d *Drawing) step(s *card.Step, x float64) {
	d.write(x, s.Text, sideInk(s.Side), numberSize)
	d.write(x, s.Reason, Muted, wordSize)
	for i := range s.Steps {
		d.step(&s.Steps[i], x+24)
	}
}
