package domineering

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/solver"
)

// packed plays on a bitboard whose plane A is the free squares. A move's code is its first square.
type packed struct{}

func reach(k solver.Key, side game.Side) uint8 {
	if side == game.Left {
		return k.Stride & 63
	}
	return 1
}

func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	for starts := k.A & (k.A >> reach(k, side)); starts != 0; starts &= starts - 1 {
		moves = append(moves, solver.NewMove(uint32(bits.TrailingZeros64(starts)), 0))
	}
	return moves
}

func (packed) Play(s *solver.Solver, k solver.Key, side game.Side, code uint32) {
	k.A &^= (1 | 1<<reach(k, side)) << code
	split(s, k, false)
}

func split(s *solver.Solver, k solver.Key, negated bool) {
	for free := k.A & bitboard.Neighbours(k.A, k.Stride); free != 0; {
		region := bitboard.Region(free, k.Stride)
		free &^= region
		box, transposed := bitboard.Crop(region, 0, k.Stride)
		least := leastReflection(box)
		if box.Square() {
			if other := leastReflection(box.Transposed()); other < least {
				least, transposed = other, true
			}
		}
		box.A = least
		s.Add(box.Key(k), negated != transposed)
	}
}

func leastReflection(box bitboard.Box) uint64 {
	a, b, c, d := box.Images(box.A)
	return min(a, b, c, d)
}
