package board

import (
	"cmp"
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
)

// A garden places the vertices of a Hackenbush drawing: Y counts the edges down to the ground,
// and X keeps the vertices of one level a unit apart. What does not reach the ground has no place.
type garden struct {
	near   map[int][]int
	places map[int]XY
	order  []int // the vertices, plant by plant
	width  float64
}

func newGarden(edges []card.Edge) *garden {
	g := &garden{near: map[int][]int{}, places: map[int]XY{}}
	for _, e := range edges {
		if e.From != e.To {
			g.near[e.From], g.near[e.To] = append(g.near[e.From], e.To), append(g.near[e.To], e.From)
		}
	}
	levels, children := map[int]int{0: 0}, map[int][]int{}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, w := range g.near[queue[0]] {
			if _, seen := levels[w]; !seen {
				levels[w] = levels[queue[0]] + 1
				children[queue[0]], queue = append(children[queue[0]], w), append(queue, w)
			}
		}
	}
	for _, root := range children[0] {
		if _, placed := g.places[root]; !placed {
			g.plant(g.rootsWith(root, levels), children)
		}
	}
	return g
}

// rootsWith returns the vertices next to the ground that belong to the same plant as root.
func (g *garden) rootsWith(root int, levels map[int]int) (roots []int) {
	seen := map[int]bool{0: true}
	for stack := []int{root}; len(stack) > 0; {
		v := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !seen[v] {
			seen[v], stack = true, append(stack, g.near[v]...)
			if levels[v] == 1 {
				roots = append(roots, v)
			}
		}
	}
	return roots
}

// plant lays out one plant, level by level, to the right of those before it.
func (g *garden) plant(roots []int, children map[int][]int) {
	var rows [][]int
	for row := roots; row != nil; {
		rows = append(rows, row)
		var above []int
		for i, v := range row {
			g.places[v] = XY{float64(i), float64(len(rows))}
			above = append(above, children[v]...)
		}
		row = above
	}
	// Each vertex is drawn over those that hold it up, then under those that it holds, and so on.
	for pass := range 5 {
		direction := float64(2*(pass%2) - 1)
		for _, row := range rows {
			g.align(row, direction)
		}
		slices.Reverse(rows)
	}
	slices.Reverse(rows)
	vertices := slices.Concat(rows...)
	least := g.places[slices.MinFunc(vertices, func(v, w int) int { return cmp.Compare(g.places[v].X, g.places[w].X) })].X
	shift := g.width - least + 0.6
	for _, v := range vertices {
		g.places[v] = g.places[v].plus(shift, 0)
		g.width = max(g.width, g.places[v].X+0.6)
	}
	g.order = append(g.order, vertices...)
}

// align moves a row as near as it can to the mean of each vertex's neighbours one level up or down.
// Vertices that would crowd each other are pooled into a run, which is centred on their wishes.
func (g *garden) align(row []int, direction float64) {
	type run struct{ sum, count float64 } // of where its members would have the row start
	var runs []run
	for i, v := range row {
		var wish run
		for _, w := range g.near[v] {
			if w != 0 && g.places[w].Y == g.places[v].Y+direction {
				wish = run{wish.sum + g.places[w].X, wish.count + 1}
			}
		}
		if wish.count == 0 {
			wish = run{g.places[v].X, 1}
		}
		last := run{wish.sum/wish.count - float64(i), 1}
		for n := len(runs) - 1; n >= 0 && runs[n].sum/runs[n].count > last.sum/last.count; n-- {
			last, runs = run{last.sum + runs[n].sum, last.count + runs[n].count}, runs[:n]
		}
		runs = append(runs, last)
	}
	i := 0
	for _, r := range runs {
		for range int(r.count) {
			g.places[row[i]] = XY{r.sum/r.count + float64(i), g.places[row[i]].Y}
			i++
		}
	}
}
