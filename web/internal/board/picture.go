// Package board draws positions, and says what a touch on one does. [Draw] turns a board into
// a [Picture] of shapes, which the page shows as SVG and which exports as SVG or TikZ.
// An [Editor] changes a board, and a [Hand] picks a move. There is no browser in it.
package board

import (
	"math"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/internal/card"
)

// A Picture is laid out in pixels from its top left corner. Later shapes lie on earlier ones.
type Picture struct {
	Width, Height float64
	Targets       []Target
	// Wooden is true if all but the coordinates lies on a light board, whatever the page's colours.
	Wooden bool
	shapes []shape
}

// A Target is a box that can be touched: a square, a counter, an edge or a vertex.
type Target struct {
	Name string
	// Cells is what touching it adds to a move. A vertex v has the one cell −1 − v.
	Cells         []int
	At            XY // its centre
	Width, Height float64
	Angle         float64 // clockwise, in degrees
}

// Holds reports whether a place is on the target.
func (t Target) Holds(at XY) bool {
	sin, cos := math.Sincos(t.Angle * math.Pi / 180)
	x, y := at.X-t.At.X, at.Y-t.At.Y
	return math.Abs(x*cos+y*sin) <= t.Width/2 && math.Abs(y*cos-x*sin) <= t.Height/2
}

// An XY is a place in a picture.
type XY struct{ X, Y float64 }

func (a XY) plus(x, y float64) XY { return XY{a.X + x, a.Y + y} }

func (a XY) towards(b XY, share float64) XY { return a.plus((b.X-a.X)*share, (b.Y-a.Y)*share) }

// A shape is a path, or else a circle or a text at a place.
type shape struct {
	path   []segment
	at     XY
	radius float64
	text   string
	size   float64
	style
}

// A segment is an SVG command, one of M, L, C and Z, and its points.
type segment struct {
	command byte
	points  []XY
}

type style struct {
	fill, line ink
	width      float64
	dashed     bool
	fade       float64 // from 0 for full colour to 1 for none
}

// An ink is a colour that the style sheet defines under the same name.
type ink string

const (
	left   ink = "left"
	right  ink = "right"
	accent ink = "accent"
	fault  ink = "fault"
	muted  ink = "muted"
	paper  ink = "paper"
	green  ink = "green"
	wood   ink = "wood"
	grain  ink = "grain"
	black  ink = "black"
	white  ink = "white"
)

func sideInk(side string) ink {
	if side == "L" {
		return left
	}
	return right
}

// Draw returns the picture of a board.
func Draw(b *card.Board) *Picture {
	p := &Picture{}
	switch b.Ruleset {
	case "hackenbush":
		p.drawEdges(b)
	case "nim":
		p.drawHeaps(b)
	default:
		p.drawGrid(b)
	}
	return p
}

func (p *Picture) circle(at XY, radius float64, st style) {
	p.shapes = append(p.shapes, shape{at: at, radius: radius, style: st})
}

func (p *Picture) text(at XY, text string, size float64, colour ink) {
	p.shapes = append(p.shapes, shape{at: at, text: text, size: size, style: style{fill: colour}})
}

func (p *Picture) path(st style, segments ...segment) {
	if len(segments) > 0 {
		p.shapes = append(p.shapes, shape{path: segments, style: st})
	}
}

func polyline(points ...XY) []segment {
	path := []segment{{'M', points[:1]}}
	for i := 1; i < len(points); i++ {
		path = append(path, segment{'L', points[i : i+1]})
	}
	return path
}

func polygon(points ...XY) []segment { return append(polyline(points...), segment{command: 'Z'}) }

// box returns a rectangle about a centre, with its corners rounded.
func box(at XY, width, height, radius float64) []segment {
	x, y := width/2, height/2
	return rounded(radius, at.plus(-x, -y), at.plus(x, -y), at.plus(x, y), at.plus(-x, y))
}

// rounded returns a polygon whose corners are cut by curves, which are quarter circles at right angles.
func rounded(radius float64, corners ...XY) []segment {
	if radius == 0 {
		return polygon(corners...)
	}
	const handle = 0.5523
	var path []segment
	for i, corner := range corners {
		near := func(other XY) XY {
			return corner.towards(other, min(0.5, radius/math.Hypot(other.X-corner.X, other.Y-corner.Y)))
		}
		in, out := near(corners[(i+len(corners)-1)%len(corners)]), near(corners[(i+1)%len(corners)])
		path = append(path, segment{'L', []XY{in}}, segment{'C', []XY{in.towards(corner, handle), out.towards(corner, handle), out}})
	}
	path[0].command = 'M'
	return append(path, segment{command: 'Z'})
}

const tagHeight = 18

func tagWidth(label string) float64 {
	return max(tagHeight, 8*float64(utf8.RuneCountInString(label))+8)
}

// tag writes a region's label on a small plate.
func (p *Picture) tag(at XY, r card.Region) {
	p.path(style{fill: paper, line: regionInk(r), width: 1.25}, box(at, tagWidth(r.Label), tagHeight, tagHeight/2)...)
	p.text(at, r.Label, 14, regionInk(r))
}

func regionInk(r card.Region) ink {
	if r.Unsolved {
		return fault
	}
	return accent
}
