package chart

import (
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
)

// dotSpacing is the least room, in pixels for each, at which the points of a series get dots.
const dotSpacing = 7

// seriesStyles tell series apart by shape as well as ink.
var seriesStyles = []DotStyle{
	{Ink: Plain, Size: 7},
	{Ink: Accent, Size: 9, Shape: "diamond"},
	{Ink: Muted, Size: 7, Shape: "rect", Hollow: true},
	{Ink: Accent, Size: 9, Shape: "triangle", Hollow: true},
}

// Plot draws series of points, each joined in order.
func Plot(p *card.Plot, width float64) Drawing {
	f := newFrame(width, p.YTicks, "", "")
	for _, tick := range p.YTicks {
		f.line(Rule, 1, XY{f.axes.X, f.y(tick.At)}, XY{width, f.y(tick.At)})
	}
	for i, points := range p.Series {
		f.series(f.points(points), seriesStyles[i%len(seriesStyles)])
	}
	f.ticks(p.XTicks, p.YTicks)
	return f.Drawing
}

// Copies draws the stops of k·G about the line k·mean, inside the bound that the temperature gives.
func Copies(c *card.Copies, width float64) Drawing {
	bounds := []card.Number{c.Mean, c.Upper, c.Lower}
	f := newFrame(width, slices.Concat(bounds, c.YTicks), "copies, k", "stop − k·mean")
	upper, mean, lower := f.y(c.Upper.At), f.y(c.Mean.At), f.y(c.Lower.At)
	f.shade(Accent, XY{f.axes.X, upper}, XY{width, upper}, XY{width, lower}, XY{f.axes.X, lower})
	f.guide(XY{f.axes.X, upper}, XY{width, upper})
	f.guide(XY{f.axes.X, lower}, XY{width, lower})
	f.line(Muted, 1, XY{f.axes.X, mean}, XY{width, mean})
	for _, bound := range bounds {
		f.markY(bound, Plain)
	}
	var left, right []XY
	for _, row := range c.Rows {
		left = append(left, f.point(card.Point{X: row.K, Y: row.Left}))
		right = append(right, f.point(card.Point{X: row.K, Y: row.Right}))
	}
	leftStyle, rightStyle := DotStyle{Ink: Left, Size: 9, Hollow: true}, DotStyle{Ink: Right, Size: 7, Shape: "diamond"}
	f.series(left, leftStyle)
	f.series(right, rightStyle)
	f.key(XY{width - 160, 8}, "left stop", leftStyle)
	f.key(XY{width - 76, 8}, "right stop", rightStyle)
	f.ticks(c.XTicks, c.YTicks)
	return f.Drawing
}

func (f *frame) series(points []XY, style DotStyle) {
	if len(points) == 0 {
		return
	}
	stroke := Stroke{Points: points, Ink: style.Ink, Width: 1}
	if float64(len(points))*dotSpacing < f.Width {
		stroke.Width, stroke.Fade = 1.5, 0.45
		for _, p := range points {
			f.dot(p, style)
		}
	}
	f.Strokes = append(f.Strokes, stroke)
}

func (f *frame) key(at XY, name string, style DotStyle) {
	f.dot(at, style)
	f.place(newLabel(XY{at.X + 10, at.Y}, name, style.Ink, wordSize, "left"))
}
