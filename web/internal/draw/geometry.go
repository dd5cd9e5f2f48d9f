package draw

import "math"

// An XY is a place in a picture, or the step from one place to another.
type XY struct{ X, Y float64 }

// At returns a place.
func At(x, y float64) XY { return XY{x, y} }

// Plus returns the place that lies x to the right and y below.
func (a XY) Plus(x, y float64) XY { return XY{a.X + x, a.Y + y} }

// Towards returns the place that lies a share of the way to b.
func (a XY) Towards(b XY, share float64) XY { return a.Plus((b.X-a.X)*share, (b.Y-a.Y)*share) }

// Along returns the place that lies some way off at an angle, in radians clockwise from the right.
func (a XY) Along(angle, length float64) XY {
	return a.Plus(length*math.Cos(angle), length*math.Sin(angle))
}

// Angle returns the direction of b, as Along counts it.
func (a XY) Angle(b XY) float64 { return math.Atan2(b.Y-a.Y, b.X-a.X) }

// Distance returns how far it is to b.
func (a XY) Distance(b XY) float64 { return math.Sqrt((b.X-a.X)*(b.X-a.X) + (b.Y-a.Y)*(b.Y-a.Y)) }

// DistanceToSegment returns how far it is to the nearest point between two ends.
func (a XY) DistanceToSegment(from, to XY) float64 {
	dx, dy := to.X-from.X, to.Y-from.Y
	if dx == 0 && dy == 0 {
		return a.Distance(from)
	}
	share := ((a.X-from.X)*dx + (a.Y-from.Y)*dy) / (dx*dx + dy*dy)
	return a.Distance(from.Towards(to, max(0, min(share, 1))))
}

// A Rect is an upright rectangle, from its least coordinates to its greatest.
type Rect struct{ Min, Max XY }

// Bounds returns the least rectangle that holds some places. There must be at least one.
func Bounds(places ...XY) Rect {
	r := Rect{places[0], places[0]}
	for _, p := range places {
		r = Rect{XY{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, XY{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}}
	}
	return r
}

// Width is the rectangle's extent in X.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height is the rectangle's extent in Y.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Centre returns the middle of the rectangle.
func (r Rect) Centre() XY { return r.Min.Towards(r.Max, 0.5) }

// Holds reports whether a place is inside the rectangle, or on its border.
func (r Rect) Holds(p XY) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Clip returns the ends of the part of a segment that lies in the rectangle, or nil.
func (r Rect) Clip(a, b XY) []XY {
	from, to := 0.0, 1.0
	for _, axis := range [][4]float64{{a.X, b.X, r.Min.X, r.Max.X}, {a.Y, b.Y, r.Min.Y, r.Max.Y}} {
		start, run, low, high := axis[0], axis[1]-axis[0], axis[2], axis[3]
		if run != 0 {
			enter, leave := (low-start)/run, (high-start)/run
			from, to = max(from, min(enter, leave)), min(to, max(enter, leave))
		} else if start < low || start > high {
			return nil
		}
	}
	if from >= to {
		return nil
	}
	return []XY{a.Towards(b, from), a.Towards(b, to)}
}

// A Curve is a cubic Bézier curve: its start, two handles and its end.
type Curve [4]XY

// Point returns the curve's place at t, which runs from 0 to 1.
func (c Curve) Point(t float64) XY {
	a, b, d := c[0].Towards(c[1], t), c[1].Towards(c[2], t), c[2].Towards(c[3], t)
	return a.Towards(b, t).Towards(b.Towards(d, t), t)
}

// Points returns the corners of a line of so many straight pieces that follows the curve.
func (c Curve) Points(pieces int) []XY {
	points := make([]XY, pieces+1)
	for i := range points {
		points[i] = c.Point(float64(i) / float64(pieces))
	}
	return points
}

// Segments returns the curve as a path.
func (c Curve) Segments() []Segment { return []Segment{{MoveTo, c[:1]}, {CurveTo, c[1:]}} }
