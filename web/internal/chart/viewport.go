package chart

import (
	"math"

	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	// A lattice's axes take this much of the left and bottom of its square box, and its names the top and right.
	axisRoom, nameRoom = 38, 14
	// fewestCells is the closest zoom.
	fewestCells = 8
)

// A Viewport is the square part of a lattice that is in sight, in cells: cell (x, y) covers x to x + 1 and y to y + 1.
type Viewport struct {
	X, Y, Span float64
}

// Whole returns the viewport of a whole board.
func Whole(side int) Viewport { return Viewport{Span: float64(side)} }

// Within returns the nearest viewport that lies on a board.
func (v Viewport) Within(side int) Viewport {
	span := min(max(v.Span, fewestCells), float64(side))
	return Viewport{max(0, min(v.X, float64(side)-span)), max(0, min(v.Y, float64(side)-span)), span}
}

// Zoomed returns v magnified about a place, in cells, that stays where it is.
func (v Viewport) Zoomed(factor float64, about XY, side int) Viewport {
	span := Viewport{Span: v.Span / factor}.Within(side).Span
	return Viewport{about.X - (about.X-v.X)*span/v.Span, about.Y - (about.Y-v.Y)*span/v.Span, span}.Within(side)
}

// Showing returns v moved just enough to show a cell.
func (v Viewport) Showing(c card.Cell) Viewport {
	x, y := float64(c[0]), float64(c[1])
	return Viewport{min(x, max(v.X, x+1-v.Span)), min(y, max(v.Y, y+1-v.Span)), v.Span}
}

// CellSize returns a cell's size in pixels, in a box of the given width.
func (v Viewport) CellSize(width float64) float64 { return max(1, width-axisRoom-nameRoom) / v.Span }

// Place returns where on the board, in cells, a pixel of the box is.
func (v Viewport) Place(pixel XY, width float64) XY {
	size := v.CellSize(width)
	return XY{v.X + (pixel.X-axisRoom)/size, v.Y + (width-axisRoom-pixel.Y)/size}
}

// CellAt returns the cell at a pixel, if one is in sight there.
func (v Viewport) CellAt(pixel XY, width float64) (card.Cell, bool) {
	p := v.Place(pixel, width)
	return card.Cell{int(p.X), int(p.Y)}, v.holds(p)
}

// Pixel returns where in the box the centre of a cell is.
func (v Viewport) Pixel(c card.Cell, width float64) XY { return v.pixel(centre(c), width) }

func (v Viewport) pixel(p XY, width float64) XY {
	size := v.CellSize(width)
	return XY{axisRoom + (p.X-v.X)*size, width - axisRoom - (p.Y-v.Y)*size}
}

func (v Viewport) holds(p XY) bool {
	return p.X >= v.X && p.X < v.X+v.Span && p.Y >= v.Y && p.Y < v.Y+v.Span
}

// cells returns the half-open range of cells, along one axis, whose centres are in sight.
func (v Viewport) cells(from float64) (first, end int) {
	return int(math.Ceil(from - 0.5)), int(math.Ceil(from + v.Span - 0.5))
}

// clip returns the part of a segment that is in sight.
func (v Viewport) clip(a, b XY) (from, to XY, ok bool) {
	enter, leave := 0.0, 1.0
	for _, axis := range [][3]float64{{a.X, b.X - a.X, v.X}, {a.Y, b.Y - a.Y, v.Y}} {
		// Along a level segment these are infinite, and of one sign if it is out of sight.
		s, t := (axis[2]-axis[0])/axis[1], (axis[2]+v.Span-axis[0])/axis[1]
		enter, leave = max(enter, min(s, t)), min(leave, max(s, t))
	}
	along := func(t float64) XY { return XY{a.X + t*(b.X-a.X), a.Y + t*(b.Y-a.Y)} }
	return along(enter), along(leave), enter < leave
}

func centre(c card.Cell) XY { return XY{float64(c[0]) + 0.5, float64(c[1]) + 0.5} }
