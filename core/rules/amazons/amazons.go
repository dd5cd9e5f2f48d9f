// Package amazons is the game in which a piece moves as a queen does, then shoots
// an arrow in the same way, which burns the square where it lands.
package amazons

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/grid"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
	"github.com/upstar-cgt/upstar/core/rules"
)

// Parse reads a board such as "x..|.#.|..o", where x is Left's, o is Right's, # is burnt and . is empty.
func Parse(text string) (rules.Position, error) { return grid.Parse(plain{}, text) }

type plain struct{}

func (plain) Describe() grid.Description {
	return grid.Description{
		Name: "amazons",
		Symbols: []grid.Symbol{
			{Mark: '.', Name: "empty", Also: "·_□", A: true, B: true},
			{Mark: 'x', Name: "black amazon", Also: "×●", A: true},
			{Mark: 'o', Name: "white amazon", Also: "○", B: true},
			{Mark: '#', Name: "burnt", Also: "■"},
		},
		Outside: '#', Touches: 3,
	}
}

func (plain) Moves(g grid.Grid, side game.Side, yield func(grid.Move)) {
	for from := range len(g.Cells) {
		if g.Cells[from] == "xo"[side] {
			inSight(g, from, from, func(to int) {
				inSight(g, to, from, func(arrow int) { yield(grid.Move{from, to, arrow}) })
			})
		}
	}
}

// inSight visits the squares that a queen reaches from start, counting vacated as empty.
func inSight(g grid.Grid, start, vacated int, visit func(cell int)) {
	for d := range 9 {
		for cell, mark := start, byte(0); ; visit(cell) {
			cell, mark = g.Step(cell, d/3-1, d%3-1)
			if mark == 0 || cell == start || mark != '.' && cell != vacated {
				break
			}
		}
	}
}

func (plain) Play(_ grid.Grid, m grid.Move, cells []byte) {
	cells[m[0]], cells[m[1]] = '.', cells[m[0]]
	cells[m[2]] = '#'
}

func (plain) Words(squares []string) string {
	return "move " + squares[0] + " to " + squares[1] + " and shoot " + squares[2]
}

func (plain) Links(g grid.Grid, link func(a, b int)) {
	for cell := range len(g.Cells) {
		for d := range 4 {
			if next, mark := g.Step(cell, d/3-1, d%3-1); mark != 0 && mark != '#' && g.Cells[cell] != '#' {
				link(cell, next)
			}
		}
	}
}

func (plain) Packed() solver.Rules { return packed{} }

func (plain) Split(s *solver.Solver, k solver.Key, negated bool) { split(s, k, negated) }
