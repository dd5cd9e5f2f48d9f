// Package layout finds places for the vertices of a graph, so that straight edges cross as little as they can.
//
// A first drawing comes from stress majorisation, or for a graph that stands on the ground from its levels.
// Mostly that is clear already. If it is not, a planar graph is drawn afresh from an embedding, by
// Tutte's method, which has no crossing but may be cramped; local search then spreads a drawing out,
// and removes the crossings that it can. The same graph always gets the same places.
//
// Places are in units of an edge's usual length, and Y grows downward.
package layout

import (
	"math"
	"slices"

	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// An Edge joins two vertices, which are counted from 0.
type Edge [2]int

// A graph is simple and connected. If it is grounded, its vertex 0 is the line Y = 0, which has no
// place of its own: an edge to it goes straight down.
type graph struct {
	edges      []Edge
	neighbours [][]int
	grounded   bool
}

func newGraph(vertices int, edges []Edge, grounded bool) *graph {
	g := &graph{neighbours: make([][]int, vertices), grounded: grounded}
	for _, e := range edges {
		g.join(e[0], e[1])
	}
	return g
}

// join adds an edge, unless it is a loop or is there already.
func (g *graph) join(v, w int) {
	if v != w && !slices.Contains(g.neighbours[v], w) {
		g.edges = append(g.edges, Edge{min(v, w), max(v, w)})
		g.neighbours[v], g.neighbours[w] = append(g.neighbours[v], w), append(g.neighbours[w], v)
	}
}

// distancesFrom counts the edges to each vertex on ways that avoid one, which may be −1 for none.
// A vertex that is out of reach gets −1.
func (g *graph) distancesFrom(start, avoided int) []int {
	distances := slices.Repeat([]int{-1}, len(g.neighbours))
	distances[start] = 0
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, w := range g.neighbours[queue[0]] {
			if distances[w] < 0 && w != avoided {
				distances[w] = distances[queue[0]] + 1
				queue = append(queue, w)
			}
		}
	}
	return distances
}

// components returns the vertices of each connected part that is left without one vertex, which may be −1 for none.
func (g *graph) components(without int) (parts [][]int) {
	seen := make([]bool, len(g.neighbours))
	for start := range seen {
		if seen[start] || start == without {
			continue
		}
		var part []int
		for v, distance := range g.distancesFrom(start, without) {
			if distance >= 0 {
				seen[v] = true
				part = append(part, v)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// induced returns the graph on some vertices, which must be in order.
func (g *graph) induced(vertices []int) *graph {
	part := newGraph(len(vertices), nil, g.grounded)
	for i, v := range vertices {
		for _, w := range g.neighbours[v] {
			if j, inside := slices.BinarySearch(vertices, w); inside {
				part.join(i, j)
			}
		}
	}
	return part
}

// Free returns places for the vertices of a graph. Its components stand side by side, in rows.
func Free(vertices int, edges []Edge) []draw.XY {
	const rowWidth, gap = 7, 1
	g, places := newGraph(vertices, edges, false), make([]draw.XY, vertices)
	var corner draw.XY
	var bottom float64
	for _, part := range g.components(-1) {
		own := g.induced(part).free()
		box := draw.Bounds(own...)
		if corner.X > 0 && corner.X+box.Width() > max(rowWidth, math.Sqrt(float64(vertices))) {
			corner = draw.At(0, bottom+gap)
		}
		for i, v := range part {
			places[v] = own[i].Plus(corner.X-box.Min.X, corner.Y-box.Min.Y)
		}
		corner.X += box.Width() + gap
		bottom = max(bottom, corner.Y+box.Height())
	}
	return places
}

func (g *graph) free() []draw.XY {
	places := g.byStress()
	if len(g.edges) < len(places) && g.crossings(places) > 0 {
		hung := append([]Edge{{0, 1}}, g.edges...)
		for i, e := range g.edges {
			hung[i+1] = Edge{e[0] + 1, e[1] + 1}
		}
		places = newGraph(len(places)+1, hung, true).byLevels()[1:] // a tree's levels never cross
	}
	return g.spaced(g.squared(g.untangled(places)))
}

// Grounded returns places for the vertices of a graph that stands on the ground, which is
// vertex 0 and the line Y = 0. Every vertex must reach it. An edge to it goes straight down.
func Grounded(vertices int, edges []Edge) []draw.XY {
	const gap = 1.2
	g, places := newGraph(vertices, edges, true), make([]draw.XY, vertices)
	left := 0.0
	for _, part := range g.components(0) {
		plant := g.induced(append([]int{0}, part...))
		own := plant.spaced(plant.untangled(plant.byLevels()))[1:]
		box := draw.Bounds(own...)
		for i, v := range part {
			places[v] = own[i].Plus(left-box.Min.X, 0)
		}
		left += box.Width() + gap
	}
	return places
}

// squared turns a drawing so that its edges run level and upright as far as they can,
// so that it is no taller than wide, and so that its first vertex is towards the top left.
func (g *graph) squared(places []draw.XY) []draw.XY {
	var mean draw.XY // of the edges' directions, which count alike a quarter turn apart
	for _, e := range g.edges {
		mean = mean.Along(4*places[e[0]].Angle(places[e[1]]), 1)
	}
	var origin draw.XY
	turn := origin.Angle(mean) / 4
	if len(g.edges) > 0 && origin.Distance(mean) < 0.2*float64(len(g.edges)) {
		turn = places[g.edges[0][0]].Angle(places[g.edges[0][1]])
	}
	for i, p := range places {
		places[i] = origin.Along(origin.Angle(p)-turn, origin.Distance(p))
	}
	box := draw.Bounds(places...)
	first := places[0].Plus(-box.Centre().X, -box.Centre().Y)
	for i, p := range places {
		p = draw.At(-math.Copysign(1, first.X)*p.X, -math.Copysign(1, first.Y)*p.Y)
		if box.Height() > 1.2*box.Width() {
			p = draw.At(p.Y, p.X)
		}
		places[i] = p
	}
	return places
}

// spaced enlarges a drawing, within reason, until nothing in it is too near to be told apart.
func (g *graph) spaced(places []draw.XY) []draw.XY {
	const roomForCrossings = 1.35
	growth := min(mostGrowth, max(1, 1/g.clearance(places)))
	if len(g.edges) <= maxUntangled && g.crossings(places) > 0 {
		growth = max(growth, roomForCrossings)
	}
	for i, p := range places {
		places[i] = draw.At(growth*p.X, growth*p.Y)
	}
	return places
}
