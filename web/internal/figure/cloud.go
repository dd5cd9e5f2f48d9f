package figure

import (
	"math"
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

const (
	// maxDots is the most points of a series that are drawn one by one. More make a mosaic.
	maxDots = 600
	// speck is the side, in pixels, of a point in a mosaic.
	speck = 2
	// fewestPoints is about how many the closest zoom shows.
	fewestPoints = 10
	// An axis is cut into at most so many pieces.
	horizontalTicks, verticalTicks = 8, 7
)

// A Cloud is a plot of very many points, unpacked so that any stretch of it can be drawn quickly.
// Its viewport is a stretch of the horizontal axis, in shares of the whole. The vertical axis fits what is in sight.
type Cloud struct {
	plot       *card.Plot
	xs         []float64
	series     [][]float64
	ordered    bool    // by x
	across     scale   // of the whole plot
	numberRoom float64 // the same for every viewport, so that the frame stands still during a drag
}

// NewCloud unpacks a plot's columns.
func NewCloud(p *card.Plot) *Cloud {
	c := &Cloud{plot: p, xs: p.Columns[0].Values()}
	c.ordered = slices.IsSorted(c.xs)
	c.across = scaleOver([][]float64{c.xs}, horizontalTicks, p.Columns[0].Unit >= 1)
	for _, column := range p.Columns[1:] {
		c.series = append(c.series, column.Values())
	}
	c.numberRoom = max(widest(p.YTicks), draw.TextWidth("0.000", numberSize))
	return c
}

// Whole returns the viewport that shows every point.
func (c *Cloud) Whole() Viewport { return Viewport{Span: 1} }

// Within returns the nearest viewport that lies on the plot.
func (c *Cloud) Within(v Viewport) Viewport {
	if v.Span == 0 {
		return c.Whole()
	}
	span := min(max(v.Span, fewestPoints/float64(len(c.xs))), 1)
	return Viewport{X: max(0, min(v.X, 1-span)), Span: span}
}

// Place returns where on the plot, in the viewport's units, a pixel is.
func (c *Cloud) Place(v View, pixel draw.XY) draw.XY {
	f, view := newFrame(v.width(), c.numberRoom, "", ""), c.Within(v.Viewport)
	return draw.At(view.X+view.Span*(pixel.X-f.origin.X)/(f.far.X-f.origin.X), 0)
}

// Stretch returns the least and the greatest x that a viewport shows.
func (c *Cloud) Stretch(v Viewport) (low, high float64) {
	v = c.Within(v)
	length := c.across.high - c.across.low
	return c.across.low + v.X*length, c.across.high - (1-v.X-v.Span)*length
}

// inSight returns the points whose x lies in a stretch.
func (c *Cloud) inSight(low, high float64) (xs []float64, series [][]float64) {
	series = make([][]float64, len(c.series))
	if c.ordered {
		first, _ := slices.BinarySearch(c.xs, low)
		end, _ := slices.BinarySearch(c.xs, math.Nextafter(high, math.Inf(1)))
		for i, ys := range c.series {
			series[i] = ys[first:end]
		}
		return c.xs[first:end], series
	}
	for n, x := range c.xs {
		if x >= low && x <= high {
			xs = append(xs, x)
			for i, ys := range c.series {
				series[i] = append(series[i], ys[n])
			}
		}
	}
	return xs, series
}

// Lay draws the points that are in sight.
func (c *Cloud) Lay(v View) *draw.Picture {
	var across scale
	across.low, across.high = c.Stretch(v.Viewport)
	xs, series := c.inSight(across.low, across.high)
	whole := !slices.ContainsFunc(c.plot.Columns[1:], func(column card.Column) bool { return column.Unit < 1 })
	upward := scaleOver(series, verticalTicks, whole)
	f := plotFrame(c.plot, v.width(), c.numberRoom)
	f.scale(across.ticks(horizontalTicks, c.plot.Columns[0].Unit >= 1), upward.ticks(verticalTicks, whole))

	stretch := draw.At((f.far.X-f.origin.X)/(across.high-across.low), (f.far.Y-f.origin.Y)/(upward.high-upward.low))
	place := func(x, y float64) draw.XY { return f.origin.Plus((x-across.low)*stretch.X, (y-upward.low)*stretch.Y) }
	for i, ys := range series {
		if len(xs) <= maxDots {
			points := make([]draw.XY, len(xs))
			for n, x := range xs {
				points[n] = place(x, ys[n])
			}
			f.series(points, seriesMark(i))
			continue
		}
		specks := draw.NewMosaic(seriesMark(i).Ink, borders(f.Width), borders(f.corner.Y))
		counts, columns := make([]int32, len(specks.Cover)), len(specks.Xs)-1
		for n, x := range xs {
			// This is place, written out: the page is built without inlining, and a call for each of a million points shows.
			column := int((f.origin.X + (x-across.low)*stretch.X) / speck)
			row := int((f.origin.Y + (ys[n]-upward.low)*stretch.Y) / speck)
			counts[row*columns+column]++
		}
		shadeByCount(specks.Cover, counts)
		f.Add(draw.Backdrop, specks)
	}
	return f.Picture
}

// shadeByCount tints specks so that a lone point can be seen, and a crowd shows its depth.
func shadeByCount(cover []uint8, counts []int32) {
	const faintest = 128
	most := float64(slices.Max(counts))
	for i, count := range counts {
		if count > 0 {
			cover[i] = uint8(faintest + (255-faintest)*math.Sqrt(float64(count)/most))
		}
	}
}

func borders(length float64) (list []float64) {
	for at := 0.0; at <= length; at += speck {
		list = append(list, at)
	}
	return list
}
