package figure

import (
	"math"
	"slices"
	"strconv"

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
)

// A Cloud is a plot of very many points, unpacked so that any stretch of it can be drawn quickly.
// Its viewport is a stretch of the horizontal axis, in shares of the whole. The vertical axis fits what is in sight.
type Cloud struct {
	plot        *card.Plot
	xs          []float64
	series      [][]float64
	ordered     bool // by x
	left, right float64
	numberRoom  float64 // the same for every viewport, so that the frame stands still during a drag
}

// NewCloud unpacks a plot's columns.
func NewCloud(p *card.Plot) *Cloud {
	c := &Cloud{plot: p, xs: p.Columns[0].Values(), ordered: true}
	c.left, c.right = c.xs[0], c.xs[0]
	for _, x := range c.xs {
		if x < c.right {
			c.ordered = false
			c.left = min(c.left, x)
		} else {
			c.right = x
		}
	}
	if c.left == c.right {
		c.left, c.right = c.left-1, c.right+1
	}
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
	if v == c.Whole() {
		return c.left, c.right
	}
	return c.left + v.X*(c.right-c.left), c.left + (v.X+v.Span)*(c.right-c.left)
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
	across := scale{}
	across.low, across.high = c.Stretch(v.Viewport)
	xs, series := c.inSight(across.low, across.high)
	whole := !slices.ContainsFunc(c.plot.Columns[1:], func(column card.Column) bool { return column.Unit < 1 })
	upward := scaleOver(series, whole)
	f := plotFrame(c.plot, v.width(), c.numberRoom)
	f.scale(across.ticks(f.Width/90, c.plot.Columns[0].Unit >= 1), upward.ticks(verticalTicks, whole))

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
		columns := len(specks.Xs) - 1
		for n, x := range xs {
			column := int((f.origin.X + (x-across.low)*stretch.X) / speck)
			row := int((f.origin.Y + (ys[n]-upward.low)*stretch.Y) / speck)
			tile := &specks.Cover[row*columns+column]
			*tile = darker[*tile]
		}
		f.Add(draw.Backdrop, specks)
	}
	return f.Picture
}

// darker gives the tint of a speck with one more point on it. A lone point can be seen, and a crowd shows its depth.
var darker = func() (next [256]uint8) {
	for cover := range next {
		next[cover] = uint8(min(255, max(128, cover+(255-cover)/12+1)))
	}
	return next
}()

func borders(length float64) (list []float64) {
	for at := 0.0; at <= length; at += speck {
		list = append(list, at)
	}
	return list
}

const verticalTicks = 6

// A scale is the stretch of numbers along an axis.
type scale struct{ low, high float64 }

// scaleOver returns a scale that holds some values, and starts and ends at a tick.
func scaleOver(series [][]float64, whole bool) scale {
	s := scale{math.Inf(1), math.Inf(-1)}
	for _, values := range series {
		for _, y := range values {
			if y < s.low {
				s.low = y
			}
			if y > s.high {
				s.high = y
			}
		}
	}
	switch {
	case s.low > s.high:
		return scale{0, 1}
	case s.low == s.high:
		s = scale{s.low - 1, s.high + 1}
	}
	for range 2 { // the wider scale may have a longer step
		step := s.step(verticalTicks, whole)
		s = scale{math.Floor(s.low/step) * step, math.Ceil(s.high/step) * step}
	}
	return s
}

// step returns 1, 2 or 5 times a power of 10 that cuts the scale into at most so many pieces.
func (s scale) step(pieces float64, whole bool) float64 {
	least := (s.high - s.low) / max(2, pieces)
	if whole {
		least = max(least, 1)
	}
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

func (s scale) ticks(pieces float64, whole bool) (ticks []card.Number) {
	const slack = 1e-9 // of a step, for rounding
	step := s.step(pieces, whole)
	decimals := max(0, int(math.Ceil(-math.Log10(step)-slack)))
	for n := int64(math.Ceil(s.low/step - slack)); n <= int64(math.Floor(s.high/step+slack)); n++ {
		x := float64(n) * step
		ticks = append(ticks, card.Number{Exact: strconv.FormatFloat(x, 'f', decimals, 64), At: (x - s.low) / (s.high - s.low)})
	}
	return ticks
}
