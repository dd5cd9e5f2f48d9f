package figure

import "github.com/upstar-cgt/upstar/web/internal/draw"

// A Viewport is the square part of a figure that is in sight, in the figure's own units.
// The zero Viewport stands for the whole.
type Viewport struct {
	X, Y, Span float64
}

// A Zoomable figure is laid out for any viewport.
type Zoomable interface {
	Whole() Viewport
	// Within returns the nearest viewport that lies on the figure, and is not too close.
	Within(Viewport) Viewport
	// Place returns where on the figure a pixel of its picture is.
	Place(v View, pixel draw.XY) draw.XY
}

// Zoomed returns a viewport magnified about a place that stays where it is.
func Zoomed(z Zoomable, v Viewport, factor float64, about draw.XY) Viewport {
	v = z.Within(v)
	span := z.Within(Viewport{Span: v.Span / factor}).Span
	corner := about.Towards(draw.At(v.X, v.Y), span/v.Span)
	return z.Within(Viewport{corner.X, corner.Y, span})
}

// Dragged returns the viewport in which what lay under one pixel lies under another.
func Dragged(z Zoomable, v View, from, to draw.XY) Viewport {
	was, now, port := z.Place(v, from), z.Place(v, to), z.Within(v.Viewport)
	return z.Within(Viewport{port.X + was.X - now.X, port.Y + was.Y - now.Y, port.Span})
}

// Centre returns the middle of the viewport.
func (v Viewport) Centre() draw.XY { return draw.At(v.X+v.Span/2, v.Y+v.Span/2) }
