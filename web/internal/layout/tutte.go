package layout

import (
	"math"
	"slices"

	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// byTutte draws an embedding with no crossing. The outer face becomes a convex polygon, each other face
// gets a vertex joined to all of its own, and every inner vertex goes to a weighted mean of its neighbours.
// Any positive weights will do. Equal ones crush what lies deep inside, so long edges are made heavier in turn.
func (g *graph) byTutte(faces []face, outer int) []draw.XY {
	const reweightings = 40
	n := len(g.neighbours)
	mesh := newGraph(n+len(faces), nil, g.grounded)
	for i, around := range faces {
		for j, v := range around {
			mesh.join(v, around[(j+1)%len(around)])
			if i != outer {
				mesh.join(v, n+i)
			}
		}
	}
	places, fixed := make([]draw.XY, len(mesh.neighbours)), make([]bool, len(mesh.neighbours))
	g.placeRim(faces[outer], places)
	for _, v := range faces[outer] {
		fixed[v] = true
	}
	fixed[n+outer] = true // it has no edges
	weights := make([][]float64, len(places))
	for v, neighbours := range mesh.neighbours {
		weights[v] = slices.Repeat([]float64{1}, len(neighbours))
	}
	for round := range reweightings {
		mesh.balance(places, fixed, weights, 8)
		for v, neighbours := range mesh.neighbours {
			for i, w := range neighbours {
				if !fixed[v] && round > 2 {
					weights[v][i] *= math.Pow(0.02+places[v].Distance(mesh.placeFrom(places, v, w)), 0.15)
				}
			}
		}
	}
	mesh.balance(places, fixed, weights, 6*n)
	return places[:n]
}

// placeRim puts the outer face on a circle or, if it has the ground in it, on an arch.
func (g *graph) placeRim(rim face, places []draw.XY) {
	radius := 0.8 * math.Sqrt(float64(len(g.neighbours)))
	if !g.grounded {
		for j, v := range rim {
			places[v] = draw.XY{}.Along(2*math.Pi*float64(j)/float64(len(rim)), radius)
		}
		return
	}
	ground := slices.Index(rim, 0)
	arch := slices.Concat(rim[ground+1:], rim[:ground])
	for j, v := range arch {
		at := draw.XY{}.Along(math.Pi*(1+float64(j)/float64(len(arch)-1)), radius)
		places[v] = draw.At(at.X, 2*at.Y-1)
	}
}

// placeFrom returns where the edge from v to w ends, which for the ground is under v.
func (g *graph) placeFrom(places []draw.XY, v, w int) draw.XY {
	if w < g.first() {
		return draw.At(places[v].X, 0)
	}
	return places[w]
}

// balance moves each vertex that is not fixed to the weighted mean of its neighbours, so many times over.
func (g *graph) balance(places []draw.XY, fixed []bool, weights [][]float64, sweeps int) {
	for range sweeps {
		for v, neighbours := range g.neighbours {
			if fixed[v] {
				continue
			}
			var x, y, total float64
			for i, w := range neighbours {
				at, weight := g.placeFrom(places, v, w), weights[v][i]
				x, y, total = x+weight*at.X, y+weight*at.Y, total+weight
			}
			places[v] = draw.At(x/total, y/total)
		}
	}
}
