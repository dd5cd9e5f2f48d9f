// Package clobber is the game in which a stone moves onto an enemy stone next to it, and removes it.
package clobber

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/grid"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
	"github.com/upstar-cgt/upstar/core/rules"
)

// Parse reads a board such as "xo.|ox.", where x is Left's, o is Right's and . is empty.
func Parse(text string) (rules.Position, error) { return grid.Parse(plain{}, text) }

// New returns a full chequerboard with x at the top left.
func New(rows, columns int) (rules.Position, error) {
	return grid.New(plain{}, rows, columns, func(row, column int) byte { return stones[(row+column)%2] })
}

// stones holds each side's mark.
const stones = "xo"

type plain struct{}

func (plain) Describe() grid.Description {
	return grid.Description{
		Name: "clobber",
		Symbols: []grid.Symbol{
			{Mark: '.', Name: "empty", Also: "·_□"},
			{Mark: 'x', Name: "black stone", Also: "×●Bb", A: true},
			{Mark: 'o', Name: "white stone", Also: "○Ww", B: true},
		},
		Outside: '.', Touches: 2,
	}
}

func (plain) Moves(g grid.Grid, side game.Side, yield func(grid.Move)) {
	for from := range len(g.Cells) {
		for _, d := range grid.Orthogonal() {
			if to, mark := g.Step(from, d.Down, d.Right); g.Cells[from] == stones[side] && mark == stones[side.Opponent()] {
				yield(grid.Move{from, to})
			}
		}
	}
}

func (plain) Play(_ grid.Grid, m grid.Move, cells []byte) {
	cells[m[0]], cells[m[1]] = '.', cells[m[0]]
}

func (plain) Words(squares []string) string { return "clobber " + squares[1] + " from " + squares[0] }

func (plain) Links(g grid.Grid, link func(a, b int)) { g.LinkNeighbours('.', link) }

func (plain) Packed() solver.Rules { return packed{} }

func (plain) Split(s *solver.Solver, k solver.Key, negated bool) { split(s, k, negated) }
