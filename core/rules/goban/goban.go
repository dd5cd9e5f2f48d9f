// Package goban is the Go endgame as a combinatorial game. Black is Left. Nobody passes,
// suicide is illegal, and a prisoner is a point, which its captor may hand back as a move.
// Some stones are immortal, as is any stone that joins them, and they cut the board into
// regions whose values add.
//
// Captures allow play to repeat, so a region has two values: with Left winning every ko and
// with Right winning every ko. A position has a value only where the two agree.
package goban

import (
	"fmt"
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/work"
)

// A Position is a board and the prisoners taken on it. Its cells are its points.
type Position struct {
	board
	prisoners int
	earlier   *Position // the position before the last stone, for the rule against repetition
}

// Rows returns the board as the language writes it.
func (p Position) Rows() []string { return p.rows() }

// Prisoners returns how many more prisoners Left holds than Right.
func (p Position) Prisoners() int { return p.prisoners }

// Value returns what the position is worth. It halts if a region is too open to solve,
// or if the value depends on a ko.
func (p Position) Value(s *game.Store) game.Game {
	values := span{p.ValueFor(s, game.Left), p.ValueFor(s, game.Right)}
	if values[game.Left] != values[game.Right] {
		work.Halt(koError(s, values))
	}
	return values[game.Left]
}

// ValueFor returns the value when side wins every ko. It halts if a region is too open to solve.
func (p Position) ValueFor(s *game.Store, side game.Side) game.Game {
	var sum game.Game
	regions := p.Regions(s)
	for _, r := range regions {
		if !r.Solved {
			work.Halt(fmt.Errorf("the region at %s, of %d points, is too open to solve; divide it with immortal stones", r.Name, len(r.Cells)))
		}
	}
	for _, r := range regions {
		sum = s.Add(sum, r.Values[side])
	}
	return s.Add(sum, s.Int(p.prisoners))
}

func koError(s *game.Store, values span) error {
	var texts [2]string
	for side, value := range values {
		texts[side], _ = notation.Style{Limit: 200}.Game(s, value)
	}
	return fmt.Errorf("a ko can change the value: it is %s if Left (Black) wins every ko, and %s if Right (White) does", texts[game.Left], texts[game.Right])
}

// Moves returns the stones that side may play, none of which brings back an earlier board,
// and then the return of a prisoner, if side holds more of them.
func (p Position) Moves(s *game.Store, side game.Side) []rules.Move {
	var moves []rules.Move
	for cell := range len(p.cells) {
		if p.cells[cell] != vacant {
			continue
		}
		s.Meter().Spend(1 + len(p.cells)/64)
		after, captured, legal := p.play(side, cell)
		if !legal || p.hasSeen(after) {
			continue
		}
		words := "play at " + p.name(cell)
		if captured > 0 {
			words += fmt.Sprintf(", capturing %d", captured)
		}
		moves = append(moves, rules.Move{To: Position{after, p.prisoners + signed(side, captured), &p}, Words: words, Cells: []int{cell}})
	}
	if signed(side, p.prisoners) > 0 {
		moves = append(moves, rules.Move{To: Position{p.board, p.prisoners - signed(side, 1), p.earlier}, Words: "hand back a prisoner"})
	}
	return moves
}

func (p Position) hasSeen(b board) bool {
	for past := p.earlier; past != nil; past = past.earlier {
		if past.board == b {
			return true
		}
	}
	return false
}

// Parts returns each region on a board that is otherwise full, and then any prisoners.
func (p Position) Parts(s *game.Store) []rules.Part {
	regions := p.regions()
	full := p.board
	for _, cells := range regions {
		full = full.with(immortal[game.Left], cells...)
	}
	var parts []rules.Part
	for _, cells := range regions {
		s.Meter().Spend(1 + len(p.cells)/64)
		alone := []byte(full.cells)
		for _, cell := range cells {
			alone[cell] = p.cells[cell]
		}
		region := Position{board: board{p.width, string(alone)}}
		parts = append(parts, rules.Part{Position: region, Name: "the region at " + p.name(cells[0]), Cells: cells})
	}
	if p.prisoners != 0 {
		parts = append(parts, rules.Part{Position: Position{board: full, prisoners: p.prisoners}, Name: "the prisoners"})
	}
	return parts
}

// String returns the call that gives the board, with any prisoners added.
func (p Position) String() string {
	call := `go("` + strings.Join(p.rows(), "|") + `")`
	switch {
	case p.prisoners > 0:
		return fmt.Sprintf("(%s + %d)", call, p.prisoners)
	case p.prisoners < 0:
		return fmt.Sprintf("(%s - %d)", call, -p.prisoners)
	}
	return call
}
