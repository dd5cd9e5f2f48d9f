// Package export writes a card's figures as files that stand alone: SVG, from which the page
// also makes PNG, and TikZ. Whatever text a figure holds stays text in both.
package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/chart"
)

const (
	width       = 640
	squareWidth = 480
	// maxDots keeps a TikZ picture within what TeX can hold, and an SVG file within reason.
	maxDots = 4000
)

// A Picture is one file's worth of a figure.
type Picture struct {
	// Name says what kind of picture it is, in a word or two that also suit a file's name.
	Name string
	SVG  func() string
	// TikZ is nil for a picture that is only text, or too large for TeX.
	TikZ func() string
}

// Pictures returns those of a figure: one, or for a game in play one for each part.
func Pictures(f card.Figure) (pictures []Picture) {
	title := strings.Map(printable, cmp.Or(f.Alt, f.Title))
	add := func(name string, tex bool, draw func() chart.Drawing) {
		p := Picture{Name: name, SVG: func() string { return svg(draw(), title) }}
		if tex {
			p.TikZ = func() string { return tikz(draw()) }
		}
		pictures = append(pictures, p)
	}
	addBoard := func(name string, b card.Board) {
		b.Source, b.Regions = nil, slices.Clone(b.Regions) // no marks for editing
		for i, r := range b.Regions {
			b.Regions[i].Label = strings.Map(printable, r.Label)
		}
		pictures = append(pictures, Picture{name,
			func() string { return board.Draw(&b).SVG(title) }, func() string { return board.Draw(&b).TikZ() }})
	}
	switch {
	case f.Thermograph != nil:
		add("thermograph", true, func() chart.Drawing { return chart.Thermograph(f.Thermograph, width) })
	case f.Confusion != nil:
		add("confusion", true, func() chart.Drawing { return chart.Bars(f.Confusion, width) })
	case f.Brackets != nil:
		add("brackets", true, func() chart.Drawing { return chart.Bars(f.Brackets, width) })
	case f.Copies != nil:
		add("copies", true, func() chart.Drawing { return chart.Copies(f.Copies, width) })
	case f.Plot != nil:
		add("plot", len(f.Plot.Series) == 0 || len(f.Plot.Series)*len(f.Plot.Series[0]) <= maxDots, func() chart.Drawing { return chart.Plot(f.Plot, width) })
	case f.Tree != nil:
		add("tree", true, func() chart.Drawing { d, _ := chart.Tree(f.Tree); return d })
	case f.Lattice != nil:
		add("lattice", false, func() chart.Drawing { return lattice(f.Lattice) })
	case f.UnitSquare != nil:
		add("unit square", len(f.UnitSquare.Points) <= maxDots, func() chart.Drawing { return chart.UnitSquare(f.UnitSquare, squareWidth) })
	case f.Table != nil:
		add("table", false, func() chart.Drawing { return chart.Table(f.Table) })
	case f.Steps != nil:
		add("explanation", false, func() chart.Drawing { return chart.Steps(f.Steps) })
	case f.Board != nil:
		addBoard("board", *f.Board)
	case f.Play != nil:
		for i, part := range f.Play.Parts {
			if name := "part " + strconv.Itoa(i+1); part.Board != nil {
				addBoard(name, *part.Board)
			} else {
				add(name, true, func() chart.Drawing { return chart.Table(&card.Table{Rows: [][]string{{part.Text}}}) })
			}
		}
	}
	return pictures
}

// lattice draws a mark for each cell, so of a vast board it draws only the corner. Its axes say how much.
func lattice(l *card.Lattice) chart.Drawing {
	const widestSide = 300
	return chart.NewMarks(l).Draw(chart.Whole(min(l.Side, widestSide)), width, true)
}

// printable makes a space of each character that XML forbids or that would end a line of TeX.
func printable(r rune) rune {
	if r < ' ' || r == 0xfffe || r == 0xffff {
		return ' '
	}
	return r
}

// printed holds each ink's colour on white paper, as the style sheets give it.
var printed = map[chart.Ink]string{
	chart.Left: "1F5BC4", chart.Right: "BF3426", chart.Accent: "0B7163", chart.Fault: "93500A",
	chart.Plain: "1D2129", chart.Muted: "5F6570", chart.Rule: "E2E0D9", chart.Paper: "FFFFFF",
	chart.Direct: "A85F00", chart.Crossed: "8D5FC7", "diamond": "ECA23A", "nim": "B4B8C0", "band": "A9DCD0", "extra": "C2368B",
}

// dashes gives the length of a dash and of the gap after it, in widths of the line.
var dashes = map[string][2]float64{"dashed": {4, 2}, "dotted": {1, 1.5}}

// corners returns the outline of a dot, or nil for a circle.
func corners(dot chart.Dot) (points []chart.XY) {
	shape := map[string][]chart.XY{
		"rect":     {{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}},
		"diamond":  {{Y: -1}, {X: 1}, {Y: 1}, {X: -1}},
		"triangle": {{Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}},
	}[dot.Shape]
	for _, p := range shape {
		points = append(points, chart.XY{X: dot.At.X + p.X*dot.Size/2, Y: dot.At.Y + p.Y*dot.Size/2})
	}
	return points
}
