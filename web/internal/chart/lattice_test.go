package chart

import (
	"slices"
	"testing"

	"github.com/upstar-cgt/upstar/internal/card"
)

// latticeOf has P-positions wherever keep says, among the cells with x ≤ y.
func latticeOf(side int, keep func(x, y int) bool) *card.Lattice {
	return &card.Lattice{Side: side, Slope: 0.6, Losses: card.PackCells(side, func(yield func(x, y int) bool) {
		for i := range side * side {
			if x, y := i/side, i%side; x <= y && keep(x, y) && !yield(x, y) {
				return
			}
		}
	})}
}

func blackOnWhite(ink Ink) Colour {
	if ink == Paper {
		return Colour{255, 255, 255}
	}
	return Colour{}
}

func TestLatticeMarksLieOnTheirCells(t *testing.T) {
	const width = 400
	marks := NewMarks(latticeOf(200, func(x, y int) bool { return x == 70 && y == 75 }))
	for _, v := range []Viewport{Whole(200), Whole(200).Zoomed(10, XY{72, 72}, 200), {X: 69.3, Y: 68.8, Span: 8}} {
		raster := Raster{width, make([]uint8, 4*width*width)}
		marks.Paint(raster, v, true, blackOnWhite)
		red := func(p XY) uint8 { return raster.Pixels[4*(int(p.Y)*width+int(p.X))] }
		var dotted []card.Cell
		for _, dot := range marks.Draw(v, width, true).Dots {
			c, _ := v.CellAt(dot.At, width)
			if dotted = append(dotted, c); red(dot.At) > 128 {
				t.Errorf("%v: %v is not painted", v, c)
			}
		}
		if want := []card.Cell{{75, 70}, {70, 75}}; !slices.Equal(dotted, want) || red(v.Pixel(card.Cell{73, 73}, width)) != 255 {
			t.Errorf("%v: dots at %v, want %v and nothing between", v, dotted, want)
		}
	}
}

func TestViewportStaysOnTheBoard(t *testing.T) {
	for got, want := range map[Viewport]Viewport{
		Whole(100).Zoomed(1000, XY{100, 0}, 100):              {92, 0, 8},
		Viewport{50, 50, 20}.Zoomed(0.01, XY{60, 60}, 100):    Whole(100),
		Viewport{50, 50, 20}.Showing(card.Cell{10, 90}):       {10, 71, 20},
		Viewport{-5, 95, 10}.Within(100):                      {0, 90, 10},
		Whole(5).Zoomed(2, XY{1, 1}, 5).Showing(card.Cell{4}): Whole(5),
	} {
		if got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// One frame of a drag, with a seventh of the board marked, as by the crossed subtractions.
func BenchmarkLatticeFrameSide2000(b *testing.B) {
	marks := NewMarks(latticeOf(2000, func(x, y int) bool { return (3*x+y)%7 == 0 }))
	raster, view := Raster{600, make([]uint8, 4*600*600)}, Viewport{100, 100, 1800}
	for b.Loop() {
		marks.Paint(raster, view, true, blackOnWhite)
		marks.Options(view, 600, false)
	}
}
