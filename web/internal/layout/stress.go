package layout

import (
	"slices"

	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// effort is about how many pairs of vertices or edges one stage of a layout may look at. A layout
// is made while the page waits, so a large graph gets fewer rounds.
const effort = 3_000_000

func (g *graph) distances() [][]int {
	all := make([][]int, len(g.neighbours))
	for v := range all {
		all[v] = g.distancesFrom(v, -1)
	}
	return all
}

// byStress places the vertices so that the distances between them come near to those along the edges.
// It starts from the distances to four far-flung vertices, and moves each vertex in turn to where
// the others would have it, counting the near ones most.
func (g *graph) byStress() []draw.XY {
	d, n := g.distances(), len(g.neighbours)
	// farthest returns the vertex that is farthest from the nearest of some others, and among equals from them all.
	farthest := func(from ...int) int {
		remoteness := make([]int, n)
		for v := range remoteness {
			least, total := n, 0
			for _, pivot := range from {
				least, total = min(least, d[pivot][v]), total+d[pivot][v]
			}
			remoteness[v] = least*len(from)*n + total
		}
		return slices.Index(remoteness, slices.Max(remoteness))
	}
	west := farthest(0)
	east := farthest(west)
	north := farthest(west, east)
	south := farthest(west, east, north)
	places := make([]draw.XY, n)
	for v := range places {
		const goldenAngle = 2.39996 // parts the vertices that the pivots cannot tell apart
		places[v] = draw.At(float64(d[west][v]-d[east][v])/2, float64(d[north][v]-d[south][v])/2).Along(goldenAngle*float64(v), 0.05)
	}
	if len(g.edges) == n-1 && d[west][east] == n-1 { // a path, which would only slowly come straight
		for v := range places {
			places[v] = draw.At(float64(d[west][v]), 0)
		}
		return places
	}
	for range min(200, 3+effort/(n*n)) {
		for v, at := range places {
			var sum draw.XY
			var weights float64
			for w, other := range places {
				if w != v {
					length := float64(d[v][w])
					wish, weight := other.Towards(at, length/max(1e-6, other.Distance(at))), 1/(length*length)
					sum = sum.Plus(weight*wish.X, weight*wish.Y)
					weights += weight
				}
			}
			places[v] = draw.At(sum.X/weights, sum.Y/weights)
		}
	}
	return places
}
