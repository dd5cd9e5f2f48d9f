package konane

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// packed plays on a bitboard with Left's stones in plane A, Right's in B, and empty squares in both.
// A move's code holds its first square, its last, and the step between squares.
type packed[W bitboard.Width] struct{ keys bitboard.Keys[W] }

// smallGroup is the most stones of a region whose value is cheaper than searching it again and again.
const smallGroup = 8

func (p packed[W]) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	empty, own, other := p.keys.Board(k).Sorted(side)
	for _, step := range [...]uint8{1, k.Stride} {
		up, down := own, own
		for squares := 2; !up.Or(down).Empty(); squares += 2 {
			up = up.Up(step).And(other).Up(step).And(empty)
			down = down.Down(step).And(other).Down(step).And(empty)
			for ends := up.Or(down); !ends.Empty(); ends = ends.WithoutFirst() {
				to, length := ends.First(), squares*int(step)
				if !ends.OnlyFirst().And(up).Empty() {
					moves = append(moves, solver.NewMove(bitboard.Code(to-length, to, int(step)), squares))
				}
				if !ends.OnlyFirst().And(down).Empty() {
					moves = append(moves, solver.NewMove(bitboard.Code(to+length, to, int(step)), squares))
				}
			}
		}
	}
	return moves
}

func (p packed[W]) Play(s *solver.Solver, k solver.Key, side game.Side, code uint32) {
	from, to, step := bitboard.Decode(code)
	b := p.keys.Board(k)
	for square := min(from, to); square <= max(from, to); square += step {
		emptied := bitboard.Square[W](square)
		b.A, b.B = b.A.Or(emptied), b.B.Or(emptied)
	}
	if side == game.Left {
		b.B = b.B.Without(bitboard.Square[W](to))
	} else {
		b.A = b.A.Without(bitboard.Square[W](to))
	}
	p.Split(s, b)
}

// Split keeps the squares of the jumps that plain.Links follows. Each jump covers
// neighbouring squares, so the connected regions of those squares are independent.
func (p packed[W]) Split(s *solver.Solver, b bitboard.Board[W]) {
	board := b.A.Or(b.B)
	_, black, white := b.Sorted(game.Left)
	var used bitboard.Plane[W]
	for grew := true; grew; {
		lastBlack, lastWhite := black, white
		for _, step := range [...]uint8{1, b.Stride} {
			inner := board.Up(step).And(board.Down(step))
			for range 2 { // once for each colour as the jumper
				up := white.And(inner).And(black.Up(step))
				down := white.And(inner).And(black.Down(step))
				black = black.Or(up.Up(step)).Or(down.Down(step))
				jumped := up.Or(down)
				used = used.Or(jumped).Or(jumped.Up(step)).Or(jumped.Down(step))
				black, white = white, black
			}
		}
		grew = black != lastBlack || white != lastWhite
	}
	for !used.Empty() {
		region := used.Region(b.Stride)
		used = used.Without(region)
		part := b.Within(region)
		part.Method = solver.ProbeFirst.Above(smallGroup, part.A.Xor(part.B).Count())
		p.keys.Add(s, part)
	}
}
