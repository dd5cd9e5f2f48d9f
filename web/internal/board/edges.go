package board

import (
	"fmt"
	"math"
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	plantPitch = 58
	headroom   = 56 // for loops and arches at the top
	loopSize   = 54
)

// colours lists the edges that can be drawn.
var colours = []card.Symbol{{Mark: "B", Name: "blue"}, {Mark: "R", Name: "red"}, {Mark: "G", Name: "green"}}

// A curve is a cubic Bézier: its start, two handles and its end.
type curve [4]XY

func (c curve) path() []segment { return []segment{{'M', c[:1]}, {'C', c[1:]}} }

func (c curve) at(t float64) XY {
	a, b, d := c[0].towards(c[1], t), c[1].towards(c[2], t), c[2].towards(c[3], t)
	return a.towards(b, t).towards(b.towards(d, t), t)
}

// A scene gives a garden its size in pixels.
type scene struct {
	*garden
	ground, rise float64
}

func (s scene) place(v int) XY {
	return XY{margin + s.places[v].X*plantPitch, s.ground - s.places[v].Y*s.rise}
}

// drawEdges lays out the edges that have gone too, so that the rest stay where they are during play.
func (p *Picture) drawEdges(b *card.Board) {
	s := scene{garden: newGarden(b.Edges)}
	var levels float64
	for _, at := range s.places {
		levels = max(levels, at.Y)
	}
	s.rise = max(24, min(52, 420/max(levels, 1)))
	s.ground = headroom + levels*s.rise
	curves := s.curves(b.Edges)
	p.Width, p.Height = 2*margin+max(s.width, 1.2)*plantPitch, s.ground+18
	if len(b.Regions) > 0 {
		p.Height += tagHeight
	}
	for _, r := range b.Regions {
		p.enclose(r, curves)
	}
	p.drawGround(s.ground)

	standing := map[int]bool{}
	for i, e := range b.Edges {
		if e.Gone {
			p.path(style{line: muted, width: 1.25, dashed: true, fade: 0.5}, curves[i].path()...)
			continue
		}
		standing[e.From], standing[e.To] = true, true
		p.edge(e.Colour, curves[i].path())
		colour := colours[slices.IndexFunc(colours, func(c card.Symbol) bool { return c.Mark == e.Colour })]
		from, to := curves[i].at(0.15), curves[i].at(0.85)
		p.Targets = append(p.Targets, Target{
			Name: fmt.Sprintf("%s edge %d–%d", colour.Name, e.From, e.To), Cells: []int{i}, At: curves[i].at(0.5),
			Width: math.Hypot(to.X-from.X, to.Y-from.Y), Height: 24, Angle: math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi,
		})
	}
	p.Targets = append(p.Targets, Target{Name: "the ground", Cells: []int{-1}, At: XY{p.Width / 2, s.ground + 7}, Width: p.Width, Height: 20})
	for _, v := range s.order {
		if standing[v] {
			p.circle(s.place(v), 8, style{fill: paper, line: muted, width: 1.25})
			p.text(s.place(v), fmt.Sprint(v), 22/max(2, float64(len(fmt.Sprint(v)))), muted)
			p.Targets = append(p.Targets, Target{Name: fmt.Sprint("vertex ", v), Cells: []int{-1 - v}, At: s.place(v), Width: 22, Height: 22})
		}
	}
}

func (p *Picture) drawGround(y float64) {
	var hatching []segment
	for x := 10.0; x < p.Width-2; x += 9 {
		hatching = append(hatching, polyline(XY{x, y}, XY{x - 7, y + 8})...)
	}
	p.path(style{line: muted, width: 1, fade: 0.4}, hatching...)
	p.path(style{line: muted, width: 2}, polyline(XY{2, y}, XY{p.Width - 2, y})...)
}

// curves fans out the edges that join the same vertices, and arches those that would cross a vertex.
func (s scene) curves(edges []card.Edge) []curve {
	ends := func(e card.Edge) [2]int { return [2]int{min(e.From, e.To), max(e.From, e.To)} }
	total, drawn := map[[2]int]float64{}, map[[2]int]float64{}
	for _, e := range edges {
		total[ends(e)]++
	}
	curves := make([]curve, len(edges))
	for i, e := range edges {
		pair := ends(e)
		fan := drawn[pair] - (total[pair]-1)/2
		drawn[pair]++
		a, b := s.place(pair[0]), s.place(pair[1])
		switch {
		case pair[1] == 0:
			foot := XY{margin + (s.width+0.6)*plantPitch, s.ground}
			s.width += 1.2
			curves[i] = loop(foot, 0)
		case pair[0] == pair[1]:
			angle := fan * min(1.2, 4.5/total[pair])
			if len(s.near[pair[0]]) > 1 { // something else may rise from the vertex
				angle += 1.2
			}
			curves[i] = loop(a, angle)
		case pair[0] == 0:
			curves[i] = bent(XY{b.X + fan*min(32, 56/total[pair]), s.ground}, b, 0)
		default:
			bend := fan * min(30, 70/total[pair])
			if a.Y == b.Y && math.Abs(a.X-b.X) > 1.9*plantPitch {
				bend += math.Copysign(28, a.X-b.X)
			}
			curves[i] = bent(a, b, bend)
		}
	}
	return curves
}

// bent returns a curve whose handles lie so many pixels to the right of the way from a to b.
func bent(a, b XY, bend float64) curve {
	scale := bend / math.Hypot(b.X-a.X, b.Y-a.Y)
	x, y := (a.Y-b.Y)*scale, (b.X-a.X)*scale
	return curve{a, a.towards(b, 0.25).plus(x, y), a.towards(b, 0.75).plus(x, y), b}
}

// loop returns a petal at a place, turned clockwise from upright by an angle in radians.
func loop(at XY, angle float64) curve {
	handle := func(angle float64) XY { return at.plus(1.25*loopSize*math.Sin(angle), -1.25*loopSize*math.Cos(angle)) }
	return curve{at, handle(angle - 0.7), handle(angle + 0.7), at}
}

// enclose draws a tinted box behind a region's edges, and its label under the ground.
func (p *Picture) enclose(r card.Region, curves []curve) {
	low, high := curves[r.Cells[0]][0], curves[r.Cells[0]][0]
	for _, cell := range r.Cells {
		for step := range 9 {
			at := curves[cell].at(float64(step) / 8)
			low, high = XY{min(low.X, at.X), min(low.Y, at.Y)}, XY{max(high.X, at.X), max(high.Y, at.Y)}
		}
	}
	middle := low.towards(high, 0.5)
	frame := box(middle.plus(0, 5), max(high.X-low.X+28, tagWidth(r.Label)+6), high.Y-low.Y+38, 10)
	p.path(style{fill: regionInk(r), fade: 0.94}, frame...)
	p.path(style{line: regionInk(r), width: 1, dashed: r.Unsolved}, frame...)
	p.tag(XY{middle.X, high.Y + 24}, r)
}
