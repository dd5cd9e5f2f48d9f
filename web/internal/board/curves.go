package board

import (
	"math"
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// edgeCurves returns each edge's curve. Edges that join the same vertices fan out, and loops on the ground stand to the right of all else.
func edgeCurves(b *card.Board, places Places) []draw.Curve {
	ends := func(e card.Edge) [2]int { return [2]int{min(e.From, e.To), max(e.From, e.To)} }
	total, drawn := map[[2]int]float64{}, map[[2]int]float64{}
	for _, e := range b.Edges {
		total[ends(e)]++
	}
	right := -1.2 * edgeLength
	for _, at := range places.at {
		right = max(right, at.X)
	}
	curves := make([]draw.Curve, len(b.Edges))
	for i, e := range b.Edges {
		pair := ends(e)
		fan := drawn[pair] - (total[pair]-1)/2
		drawn[pair]++
		from, to := places.at[pair[0]], places.at[pair[1]]
		switch grounded := b.Grounded && pair[0] == ground; {
		case grounded && pair[1] == ground:
			curves[i] = loop(draw.At(right+1.2*edgeLength*drawn[pair], 0), -math.Pi/2)
		case pair[0] == pair[1]:
			curves[i] = loop(from, places.loops[pair[0]]+fan*min(1.3, 4.5/total[pair]))
		case grounded:
			curves[i] = bent(draw.At(to.X+fan*min(44, 100/total[pair]), 0), to, 0)
		default:
			curves[i] = bent(from, to, fan*min(38, 110/total[pair]))
		}
	}
	return curves
}

// openSide returns the direction that halves the widest angle between the edges at a vertex.
func openSide(b *card.Board, places map[int]draw.XY, id int) float64 {
	var angles []float64
	for _, e := range b.Edges {
		switch other := e.From + e.To - id; {
		case e.From == e.To || e.From != id && e.To != id:
		case b.Grounded && other == ground:
			angles = append(angles, math.Pi/2)
		default:
			angles = append(angles, places[id].Angle(places[other]))
		}
	}
	if angles == nil {
		return 0
	}
	slices.Sort(angles)
	angles = append(angles, angles[0]+2*math.Pi)
	widest := 0
	for i := range len(angles) - 1 {
		if angles[i+1]-angles[i] > angles[widest+1]-angles[widest] {
			widest = i
		}
	}
	return (angles[widest] + angles[widest+1]) / 2
}

// bent returns a curve whose handles lie so many pixels to the right of the way from a to b.
func bent(a, b draw.XY, bend float64) draw.Curve {
	aside := a.Angle(b) + math.Pi/2
	return draw.Curve{a, a.Towards(b, 0.25).Along(aside, bend), a.Towards(b, 0.75).Along(aside, bend), b}
}

// loop returns a petal that points in a direction.
func loop(at draw.XY, angle float64) draw.Curve {
	const reach, spread = 68, 0.7
	return draw.Curve{at, at.Along(angle-spread, reach), at.Along(angle+spread, reach), at}
}
