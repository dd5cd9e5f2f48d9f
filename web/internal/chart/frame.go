package chart

import "github.com/upstar-cgt/upstar/internal/card"

// Height is the height of the figures that have two axes.
const Height = 290

// A frame is a drawing with two axes, along which numbers lie from 0 to 1.
type frame struct {
	Drawing
	origin, far XY // the places of (0, 0) and (1, 1)
	axes        XY // where the vertical and the horizontal axis meet
	marked      map[[2]string]bool
}

// newFrame leaves room on the left for the numbers of the vertical axis.
func newFrame(width float64, vertical []card.Number, xName, yName string) *frame {
	const inset, top, below = 16, 36, 50
	f := &frame{Drawing: Drawing{Width: width, Height: Height}, marked: map[[2]string]bool{}}
	f.axes = XY{min(widest(vertical), width/3) + 12, Height - below}
	f.origin, f.far = XY{f.axes.X + inset, f.axes.Y - inset}, XY{width - inset, top}
	f.line(Muted, 1, XY{f.axes.X, top - inset}, f.axes, XY{width, f.axes.Y})
	f.place(newLabel(XY{0, 8}, yName, Muted, wordSize, "left"))
	f.place(newLabel(XY{width, Height - 8}, xName, Muted, wordSize, "right"))
	return f
}

func widest(numbers []card.Number) (width float64) {
	for _, n := range numbers {
		width = max(width, textWidth(newLabel(XY{}, n.Exact, Plain, numberSize, "").Text, numberSize))
	}
	return width
}

func (f *frame) x(at float64) float64 { return f.origin.X + at*(f.far.X-f.origin.X) }
func (f *frame) y(at float64) float64 { return f.origin.Y + at*(f.far.Y-f.origin.Y) }

func (f *frame) point(p card.Point) XY { return XY{f.x(p.X.At), f.y(p.Y.At)} }

func (f *frame) points(points []card.Point) []XY {
	places := make([]XY, len(points))
	for i, p := range points {
		places[i] = f.point(p)
	}
	return places
}

// markX writes a number under the horizontal axis, once. Unless it is a muted one,
// it goes on a second line when the first is taken.
func (f *frame) markX(n card.Number, ink Ink) {
	at := XY{f.x(n.At), f.axes.Y}
	f.mark("x", n, newLabel(XY{at.X, at.Y + 16}, n.Exact, ink, numberSize, "center"), at, XY{at.X, at.Y + 5}, XY{0, 17})
}

// markY writes a number beside the vertical axis, once. Unless it is a muted one,
// it moves a little to find room.
func (f *frame) markY(n card.Number, ink Ink) {
	at := XY{f.axes.X, f.y(n.At)}
	f.mark("y", n, newLabel(XY{at.X - 9, at.Y}, n.Exact, ink, numberSize, "right"), at, XY{at.X - 5, at.Y},
		XY{0, 5}, XY{0, -5}, XY{0, 10}, XY{0, -10}, XY{0, 16}, XY{0, -16})
}

func (f *frame) mark(axis string, n card.Number, l Label, from, to XY, shifts ...XY) {
	if l.Ink == Muted {
		l.Size, shifts = wordSize, nil
	}
	if key := [2]string{axis, n.Exact}; !f.marked[key] && f.place(l, shifts...) {
		f.marked[key] = true
		f.line(Muted, 1, from, to)
	}
}

// ticks marks the scale wherever there is still room.
func (f *frame) ticks(xs, ys []card.Number) {
	for _, n := range xs {
		f.markX(n, Muted)
	}
	for _, n := range ys {
		f.markY(n, Muted)
	}
}
