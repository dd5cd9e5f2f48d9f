package clobber

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/solver"
)

// packed plays on a bitboard with Left's stones in plane A and Right's in B.
// A move's code is the square left, and above it the square taken.
type packed struct{}

func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	own, other := k.A, k.B
	if side == game.Right {
		own, other = other, own
	}
	for movers := own & bitboard.Neighbours(other, k.Stride); movers != 0; movers &= movers - 1 {
		from := bits.TrailingZeros64(movers)
		for victims := other & bitboard.Neighbours(movers&-movers, k.Stride); victims != 0; victims &= victims - 1 {
			moves = append(moves, solver.NewMove(uint32(from|bits.TrailingZeros64(victims)<<6), 0))
		}
	}
	return moves
}

func (packed) Play(s *solver.Solver, k solver.Key, _ game.Side, code uint32) {
	from, to := uint64(1)<<(code&63), uint64(1)<<(code>>6&63)
	k.A, k.B = k.A&^from^to, k.B&^from^to
	split(s, k, false)
}

// split drops the groups of one colour, in which nobody can move.
func split(s *solver.Solver, k solver.Key, negated bool) {
	for all := k.A | k.B; all&k.A != 0 && all&k.B != 0; {
		region := bitboard.Region(all, k.Stride)
		all &^= region
		group := k
		if group.A, group.B = k.A&region, k.B&region; group.A != 0 && group.B != 0 {
			bitboard.AddSymmetric(s, group, negated)
		}
	}
}
