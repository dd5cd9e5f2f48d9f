// Package draw is the one model of a picture, and its writers. Packages figure and board lay a
// [Picture] out; the screen, SVG, PNG and TikZ all show that same layout. PNG is the SVG as a
// browser paints it, and package chart turns a picture into options for ECharts.
// Whatever text a picture holds stays text in every format.
package draw

import "iter"

// A Picture is laid out in pixels from its top left corner.
type Picture struct {
	Width, Height float64
	// Daylight is true if the picture brings its own light background, and keeps its colours on a dark page.
	Daylight bool

	layers [layerCount][]Shape
}

// A Layer says what a shape lies over. Within a layer, later shapes lie on earlier ones.
type Layer int

// The layers, from the lowest.
const (
	Backdrop Layer = iota // shading and surfaces
	Lines                 // axes, curves and edges
	Marks                 // dots and pieces
	Overlay               // what points at the marks: arrows, rings and outlines
	Text
	layerCount
)

// A Shape is a [Path], a [Circle], a [Dot], a [Label] or a [Mosaic].
type Shape interface {
	svg(*svgWriter)
	tikz(*tikzWriter)
}

// Add puts shapes on a layer.
func (p *Picture) Add(layer Layer, shapes ...Shape) {
	p.layers[layer] = append(p.layers[layer], shapes...)
}

// Shapes yields every shape, from the lowest to the highest.
func (p *Picture) Shapes() iter.Seq2[Layer, Shape] {
	return func(yield func(Layer, Shape) bool) {
		for layer, shapes := range p.layers {
			for _, shape := range shapes {
				if !yield(Layer(layer), shape) {
					return
				}
			}
		}
	}
}

// All returns a picture's shapes of one type, from the lowest.
func All[S Shape](p *Picture) (found []S) {
	for _, shape := range p.Shapes() {
		if s, ok := shape.(S); ok {
			found = append(found, s)
		}
	}
	return found
}

// Stroke draws a path.
func (p *Picture) Stroke(layer Layer, style Style, segments ...Segment) {
	if len(segments) > 0 {
		p.Add(layer, Path{segments, style})
	}
}

// Line draws a solid line through some points, on the layer of lines.
func (p *Picture) Line(ink Ink, width float64, points ...XY) {
	p.Stroke(Lines, Style{Line: ink, Width: width}, Polyline(points...)...)
}

// Disc draws a circle.
func (p *Picture) Disc(layer Layer, at XY, radius float64, style Style) {
	p.Add(layer, Circle{at, radius, style})
}

// Dot marks a point, on the layer of marks.
func (p *Picture) Dot(at XY, mark Mark) { p.Add(Marks, Dot{at, mark}) }

// Write centres a text on a place, whatever else is there.
func (p *Picture) Write(at XY, text string, size float64, ink Ink) {
	p.Add(Text, Label{at, text, Font{Ink: ink, Size: size}})
}

// Inset copies another picture into this one at a scale, with its top left corner at a place.
// It leaves out mosaics.
func (p *Picture) Inset(other *Picture, corner XY, scale float64) {
	place := func(at XY) XY { return corner.Plus(scale*at.X, scale*at.Y) }
	for layer, shape := range other.Shapes() {
		switch s := shape.(type) {
		case Path:
			s.Width *= scale
			p.Add(layer, s.mapped(place))
		case Circle:
			s.At, s.Radius, s.Width = place(s.At), scale*s.Radius, scale*s.Width
			p.Add(layer, s)
		case Dot:
			s.At, s.Size = place(s.At), scale*s.Size
			p.Add(layer, s)
		case Label:
			s.At, s.Size = place(s.At), scale*s.Size
			p.Add(layer, s)
		}
	}
}
