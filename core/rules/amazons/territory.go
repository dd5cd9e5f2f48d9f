package amazons

import (
	"bytes"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/search/grid"
)

// Reduce counts a territory of one colour, if a simple plan burns all of it. Every move
// burns one square and the opponent has none, so no plan can do better.
func (plain) Reduce(region grid.Grid) (grid.Grid, int) {
	black, white := strings.Contains(region.Cells, "x"), strings.Contains(region.Cells, "o")
	if black && white || !fillable(region) {
		return region, 0
	}
	moves := strings.Count(region.Cells, ".")
	if white {
		moves = -moves
	}
	return grid.Grid{}, moves
}

// fillable lets the amazons plod from where they stand. Failing that, it lets the
// first of them begin by running to a wall and burning the last square before it.
func fillable(g grid.Grid) bool {
	from := strings.IndexAny(g.Cells, "xo")
	if from < 0 {
		return false
	}
	if plod(g, []byte(g.Cells)) {
		return true
	}
	for d := range 9 {
		to, arrow := from, from
		for next, mark := g.Step(from, d/3-1, d%3-1); mark == '.'; next, mark = g.Step(next, d/3-1, d%3-1) {
			to, arrow = arrow, next
		}
		if cells := []byte(g.Cells); to != from {
			plain{}.Play(g, grid.Move{from, to, arrow}, cells)
			if plod(g, cells) {
				return true
			}
		}
	}
	return false
}

// plod steps each amazon on to its most hemmed-in neighbour, burning the square behind it,
// for as long as it can. It reports whether no square is left empty.
func plod(g grid.Grid, cells []byte) bool {
	beside := func(cell int) (empty [8]int, n int) {
		for d := range 9 {
			if next, mark := g.Step(cell, d/3-1, d%3-1); mark != 0 && next != cell && cells[next] == '.' {
				empty[n] = next
				n++
			}
		}
		return empty, n
	}
	for start := range cells {
		for at := start; cells[at] == 'x' || cells[at] == 'o'; {
			steps, n := beside(at)
			if n == 0 {
				break
			}
			to, fewest := at, len(steps)+1
			for _, step := range steps[:n] {
				if _, exits := beside(step); exits < fewest {
					to, fewest = step, exits
				}
			}
			plain{}.Play(g, grid.Move{at, to, at}, cells)
			at = to
		}
	}
	return bytes.IndexByte(cells, '.') < 0
}
