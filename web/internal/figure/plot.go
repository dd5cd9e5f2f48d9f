package figure

import (
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// seriesMark tells series apart by symbol as well as ink.
func seriesMark(i int) draw.Mark {
	inks := []draw.Ink{draw.Plain, draw.Accent, draw.Ochre, draw.Violet, draw.Magenta}
	mark := []draw.Mark{{Size: 7}, {Size: 9, Symbol: draw.Diamond}, {Size: 7, Symbol: draw.Square, Hollow: true}, {Size: 9, Symbol: draw.Triangle, Hollow: true}}[i%4]
	mark.Ink = inks[i%len(inks)]
	return mark
}

// plot draws series of points, each joined in order.
func plot(p *card.Plot, width float64) *draw.Picture {
	f := plotFrame(p, width, widest(p.YTicks))
	f.scale(p.XTicks, p.YTicks)
	for i, points := range p.Series {
		f.series(f.points(points), seriesMark(i))
	}
	return f.Picture
}

// plotFrame gives the name of a lone series to the vertical axis, and those of several to a legend.
func plotFrame(p *card.Plot, width, numberRoom float64) *frame {
	if len(p.Names) == 1 {
		return newFrame(width, numberRoom, p.XName, p.Names[0])
	}
	f := newFrame(width, numberRoom, p.XName, "")
	f.legend(p.Names, seriesMark)
	return f
}

// scale marks the ticks, and rules the frame at those of the vertical axis.
func (f *frame) scale(xs, ys []card.Number) {
	for _, tick := range ys {
		f.Stroke(draw.Lines, draw.Style{Line: draw.Muted, Width: 1, Fade: 0.8}, draw.Polyline(f.across(f.y(tick.At))...)...)
	}
	ends := func(ticks []card.Number) []card.Number { // which show that the scale covers the points
		return slices.Concat(ticks[:min(1, len(ticks))], ticks[max(0, len(ticks)-1):])
	}
	f.ticks(ends(xs), ends(ys))
	f.ticks(xs, ys)
}

// series joins some points. Their marks shrink where they would crowd each other.
func (f *frame) series(points []draw.XY, mark draw.Mark) {
	line := draw.Style{Line: mark.Ink, Width: 1.5, Fade: 0.45}
	if float64(len(points))*mark.Size > f.Width {
		line.Width, line.Fade = 1, 0.75
		mark.Size, mark.Hollow = 3.5, false
	}
	f.Stroke(draw.Lines, line, draw.Polyline(points...)...)
	for _, p := range points {
		f.Dot(p, mark)
	}
}

// copies draws the stops of k·G about the line k·mean, inside the bound that the temperature gives.
func copies(c *card.Copies, width float64) *draw.Picture {
	bounds := []card.Number{c.Mean, c.Upper, c.Lower}
	f := newFrame(width, widest(slices.Concat(bounds, c.YTicks)), "copies, k", "stop − k·mean")
	upper, lower := f.across(f.y(c.Upper.At)), f.across(f.y(c.Lower.At))
	shade(f.Picture, draw.Accent, upper[0], upper[1], lower[1], lower[0])
	f.guide(upper...)
	f.guide(lower...)
	f.Line(draw.Muted, 1, f.across(f.y(c.Mean.At))...)
	for _, bound := range bounds {
		f.markY(bound, draw.Plain)
	}
	var stops [2][]draw.XY
	for _, row := range c.Rows {
		stops[0] = append(stops[0], f.point(card.Point{X: row.K, Y: row.Left}))
		stops[1] = append(stops[1], f.point(card.Point{X: row.K, Y: row.Right}))
	}
	marks := []draw.Mark{{Ink: draw.Left, Size: 9, Hollow: true}, {Ink: draw.Right, Size: 7, Symbol: draw.Diamond}}
	for side, points := range stops {
		if len(points) > maxDots {
			f.Line(marks[side].Ink, 1, points...)
		} else {
			f.series(points, marks[side])
		}
	}
	f.ticks(c.XTicks, c.YTicks)
	f.legend([]string{"left stop", "right stop"}, func(side int) draw.Mark { return marks[side] })
	return f.Picture
}
