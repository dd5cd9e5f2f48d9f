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
	cells := tableCells(t)
	var widths []float64
	for _, row := range cells {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width)
		}
	}
	p := &draw.Picture{}
	for r, row := range cells {
		corner := draw.At(0, p.Height)
		p.Height += linePitch
		for i, cell := range row {
			p.Inset(cell, corner, 1)
			p.Width, p.Height = max(p.Width, corner.X+widths[i]), max(p.Height, corner.Y+cell.Height)
			corner.X += widths[i] + gap
		}
		if r == 0 && t.Head != nil {
			p.Line(draw.Muted, 1, draw.At(0, p.Height), draw.At(p.Width, p.Height))
		}
	}
	if more := len(t.Rows) - maxTableRows; more > 0 {
		paragraph(p, 0, "and "+strconv.Itoa(more)+" more rows", draw.Muted, wordSize)
	}
	return p
}

// tableCells draws each cell of the heading and of the first rows, with its small board before its text if it has one.
func tableCells(t *card.Table) (cells [][]*draw.Picture) {
	boards := t.Boards
	add := func(row int, texts []string) {
		pictures := make([]*draw.Picture, len(texts))
		for column, text := range texts {
			cell, small := &draw.Picture{}, &draw.Picture{}
			if len(boards) > 0 && boards[0].Row == row && boards[0].Column == column {
				small, text = Thumbnail(boards[0].Board), boards[0].Value
				boards = boards[1:]
				cell.Inset(small, draw.At(0, 4), 1)
				cell.Width = small.Width + 8
			}
			paragraph(cell, cell.Width, text, draw.Plain, numberSize)
			cell.Height = max(cell.Height, small.Height+8)
			pictures[column] = cell
		}
		cells = append(cells, pictures)
	}
	if t.Head != nil {
		add(-1, t.Head)
	}
	for row, texts := range t.Rows[:min(len(t.Rows), maxTableRows)] {
		add(row, texts)
	}
	return cells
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
