package figure

import (
	"math"
	"strconv"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// A lattice's axes take this much of the left and bottom of its square picture, and their names the top and right.
const axisRoom, nameRoom = 38, 14

// A plane turns the cells of a lattice's viewport into the pixels of its picture, and back.
// Cell (x, y) covers x to x + 1 and y to y + 1.
type plane struct {
	Viewport
	width, cellSize float64
}

func newPlane(v Viewport, width float64) plane {
	return plane{v, width, max(1, width-axisRoom-nameRoom) / v.Span}
}

func (p plane) pixel(place draw.XY) draw.XY {
	return draw.At(axisRoom+(place.X-p.X)*p.cellSize, p.width-axisRoom-(place.Y-p.Y)*p.cellSize)
}

func (p plane) place(pixel draw.XY) draw.XY {
	return draw.At(p.X+(pixel.X-axisRoom)/p.cellSize, p.Y+(p.width-axisRoom-pixel.Y)/p.cellSize)
}

// centre returns the pixel at the middle of a cell.
func (p plane) centre(c card.Cell) draw.XY {
	return p.pixel(draw.At(float64(c[0])+0.5, float64(c[1])+0.5))
}

// field returns the pixels between the axes.
func (p plane) field() draw.Rect {
	return draw.Bounds(p.pixel(draw.At(p.X, p.Y)), p.pixel(draw.At(p.X+p.Span, p.Y+p.Span)))
}

// cells returns the half-open range of cells, along one axis, whose centres are in sight.
func (p plane) cells(from float64) (first, end int) {
	return int(math.Ceil(from - 0.5)), int(math.Ceil(from + p.Span - 0.5))
}

// axes draws the axes, with a rule at each of their numbers.
func (p plane) axes(picture *draw.Picture) {
	const leastGap = 42 // pixels between numbers
	field := p.field()
	left, bottom := field.Min.X, field.Max.Y
	picture.Line(draw.Muted, 1, field.Min, draw.At(left, bottom), field.Max)
	picture.Place(label(draw.At(p.width, bottom), "x", draw.Muted, numberSize, draw.End))
	picture.Place(label(draw.At(left, 8), "y", draw.Muted, numberSize, draw.Middle))
	step := int(scale{0, p.Span}.step(field.Width()/leastGap, true))
	rule := func(a, b draw.XY) {
		picture.Stroke(draw.Lines, draw.Style{Line: draw.Muted, Width: 1, Fade: 0.85}, draw.Polyline(a, b)...)
	}
	for n, end := p.cells(p.X); n < end; n++ {
		if n%step == 0 {
			x := p.centre(card.Cell{n, 0}).X
			rule(draw.At(x, bottom+4), draw.At(x, field.Min.Y))
			picture.Place(label(draw.At(x, bottom+15), strconv.Itoa(n), draw.Muted, wordSize, draw.Middle))
		}
	}
	for n, end := p.cells(p.Y); n < end; n++ {
		if n%step == 0 {
			y := p.centre(card.Cell{0, n}).Y
			rule(draw.At(left-4, y), draw.At(field.Max.X, y))
			picture.Place(label(draw.At(left-7, y), strconv.Itoa(n), draw.Muted, wordSize, draw.End))
		}
	}
}
