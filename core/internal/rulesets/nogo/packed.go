package nogo

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// packed plays on a bitboard with Left's stones in plane A, Right's in B, and empty squares in both.
// A move's code is its square.
type packed struct{}

// smallRoom is the most empty squares of a region whose value is cheaper than searching it again and again.
const smallRoom = 6

// allBreathe reports whether every group of some stones is next to an empty square.
func allBreathe(stones, empty uint64, stride uint8) bool {
	for reached := empty; stones != 0; stones &^= reached {
		reached = bitboard.Neighbours(reached, stride) & stones
		if reached == 0 {
			return false
		}
	}
	return true
}

// Moves ranks first the squares with most empty neighbours, which leaves the sheltered ones for later.
func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	empty, own, other := k.A&k.B, k.A&^k.B, k.B&^k.A
	if side == game.Right {
		own, other = other, own
	}
	for rest := empty; rest != 0; rest &= rest - 1 {
		square := rest & -rest
		if allBreathe(own|square, empty&^square, k.Stride) && allBreathe(other, empty&^square, k.Stride) {
			around := bitboard.Neighbours(square, k.Stride)
			rank := bits.OnesCount64(around&empty) + bits.OnesCount64(around&other) - bits.OnesCount64(around&own)
			moves = append(moves, solver.NewMove(uint32(bits.TrailingZeros64(square)), rank))
		}
	}
	return moves
}

func (packed) Play(s *solver.Solver, k solver.Key, side game.Side, code uint32) {
	if side == game.Left {
		k.B &^= 1 << code
	} else {
		k.A &^= 1 << code
	}
	split(s, k, false)
}

// split drops the regions with one empty square, which has to stay empty. Two squares are linked if they share a plane.
func split(s *solver.Solver, k solver.Key, negated bool) {
	for all := k.A | k.B; all != 0; {
		region := all & -all
		for last := uint64(0); region != last; {
			last = region
			region |= bitboard.Neighbours(region&k.A, k.Stride)&k.A | bitboard.Neighbours(region&k.B, k.Stride)&k.B
		}
		all &^= region
		part := k
		part.A, part.B = k.A&region, k.B&region
		if room := bits.OnesCount64(part.A & part.B); room > 1 {
			part.Method = solver.ProbeFirst.Above(smallRoom, room)
			bitboard.AddSymmetric(s, part, negated)
		}
	}
}
