package layout

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/upstar-cgt/upstar/web/internal/draw"
)

const (
	// maxUntangled is the most edges of a component whose first drawing is improved. A larger one would keep the page waiting.
	maxUntangled = 120
	// vertexRoom is the distance that two vertices need, and edgeRoom that of a vertex from an edge that is not its own.
	vertexRoom, edgeRoom = 0.8, 0.36
	// mostGrowth is how far a cramped drawing is enlarged.
	mostGrowth = 3
	// crossingCost is what a crossing counts for, against an edge that is stretched to twice its length.
	crossingCost = 30
)

// ends returns the ends of an edge, whose first vertex may be the ground.
func (g *graph) ends(places []draw.XY, e Edge) (from, to draw.XY) {
	to = places[e[1]]
	if g.grounded && e[0] == 0 {
		return draw.At(to.X, 0), to
	}
	return places[e[0]], to
}

// first is the first vertex that has a place.
func (g *graph) first() int {
	if g.grounded {
		return 1
	}
	return 0
}

func (g *graph) cross(places []draw.XY, e, f Edge) bool {
	if e[0] == f[0] || e[0] == f[1] || e[1] == f[0] || e[1] == f[1] {
		return false
	}
	a, b := g.ends(places, e)
	c, d := g.ends(places, f)
	side := func(from, to, p draw.XY) float64 { return (to.X-from.X)*(p.Y-from.Y) - (to.Y-from.Y)*(p.X-from.X) }
	return side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0
}

func (g *graph) crossings(places []draw.XY) (count int) {
	for i, e := range g.edges {
		for _, f := range g.edges[:i] {
			if g.cross(places, e, f) {
				count++
			}
		}
	}
	return count
}

// gap returns how far a vertex is from an edge, in units of the room that it needs. An edge of its own is far enough.
func (g *graph) gap(places []draw.XY, v int, e Edge) float64 {
	if e[0] == v || e[1] == v {
		return 1
	}
	return places[v].DistanceToSegment(g.ends(places, e)) / edgeRoom
}

// clearance returns the least distance in a drawing, in units of the room that it needs, up to 1.
func (g *graph) clearance(places []draw.XY) float64 {
	least := 1.0
	for v := g.first(); v < len(places); v++ {
		for _, other := range places[g.first():v] {
			least = min(least, places[v].Distance(other)/vertexRoom)
		}
		for i := 0; i < len(g.edges) && len(g.edges) <= maxUntangled; i++ {
			least = min(least, g.gap(places, v, g.edges[i]))
		}
	}
	return least
}

// untangled returns a drawing as it is if it is clear, and otherwise the best that it finds.
func (g *graph) untangled(first []draw.XY) []draw.XY {
	const cramped, outerFacesTried = 0.6, 3
	if len(g.edges) > maxUntangled || g.crossings(first) == 0 && g.clearance(first) > cramped {
		return first
	}
	starts := [][]draw.XY{first}
	faces := g.faces()
	slices.SortStableFunc(faces, func(a, b face) int { return cmp.Compare(len(b), len(a)) })
	for i, around := range faces {
		if len(starts) <= outerFacesTried && (!g.grounded || slices.Contains(around, 0)) {
			starts = append(starts, g.byTutte(faces, i))
		}
	}
	for len(starts) <= outerFacesTried && faces == nil {
		starts = append(starts, slices.Clone(first)) // each search goes its own way
	}
	s := search{graph: g, distances: g.distances(), random: rand.New(rand.NewPCG(1, 2))}
	var best []draw.XY
	bestCost := math.Inf(1)
	for i, places := range starts {
		s.improve(places, effort/len(starts), faces != nil && i > 0)
		cost := s.total(places)
		if faces != nil && g.crossings(places) > 0 {
			cost += 1e6 // a planar graph needs no crossing
		}
		if clearance := g.clearance(places); clearance*mostGrowth < cramped {
			cost += 1e9 * (1 - clearance) // but a crossing is better than vertices that cannot be told apart
		}
		if cost < bestCost {
			best, bestCost = places, cost
		}
	}
	return best
}

// A search moves one vertex at a time, to wherever it costs less.
type search struct {
	*graph
	distances [][]int
	random    *rand.Rand
}

// improve lowers a drawing's cost. If it is to stay plane, no move adds a crossing, whatever else it would gain.
func (s search) improve(places []draw.XY, effort int, stayPlane bool) {
	n, m := len(places), len(s.edges)
	rounds := max(20, min(300, effort/(3*(n+2*m)*(n+m))))
	for round := range rounds {
		left := 1 - float64(round)/float64(rounds)
		for v := s.first(); v < n; v++ {
			cost, crossings := s.cost(places, v)
			for _, reach := range []float64{0.05 + 0.3*left, 0.1 + 3*left*left} {
				from := places[v]
				places[v] = from.Along(2*math.Pi*s.random.Float64(), reach*s.random.Float64())
				if s.grounded {
					places[v].Y = -1 - math.Abs(places[v].Y+1) // reflected, so that vertices do not line up
				}
				newCost, newCrossings := s.cost(places, v)
				if newCost < cost && (newCrossings <= crossings || !stayPlane) {
					cost, crossings = newCost, newCrossings
				} else {
					places[v] = from
				}
			}
		}
	}
}

func (s search) total(places []draw.XY) (sum float64) {
	for v := s.first(); v < len(places); v++ {
		cost, _ := s.cost(places, v)
		sum += cost
	}
	return sum
}

// cost returns all that depends on one vertex's place: stress, crowding, and the crossings of its edges.
func (s search) cost(places []draw.XY, v int) (cost float64, crossings int) {
	crowding := func(gap float64) {
		if gap < 1 {
			cost += 12 * (1 - gap) * (1 - gap) / (gap + 0.02)
		}
	}
	for w := range places {
		if w == v {
			continue
		}
		distance := places[v].Distance(s.placeFrom(places, v, w))
		stretch := distance/float64(s.distances[v][w]) - 1
		cost += stretch * stretch
		crowding(distance / vertexRoom)
	}
	for _, e := range s.edges {
		crowding(s.gap(places, v, e))
	}
	for _, w := range s.neighbours[v] {
		own := Edge{min(v, w), max(v, w)}
		for other := s.first(); other < len(places); other++ {
			crowding(s.gap(places, other, own))
		}
		for _, e := range s.edges {
			if s.cross(places, own, e) {
				crossings++
			}
		}
	}
	return cost + crossingCost*float64(crossings), crossings
}
