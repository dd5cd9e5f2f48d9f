package amazons

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/solver"
)

// packed plays on a bitboard with Left's amazons in plane A, Right's in B, and empty squares in both.
// A move's code holds its three squares, six bits each.
type packed struct{}

// around returns x and the squares a king's move from it.
func around(x uint64, stride uint8) uint64 {
	x |= x<<1 | x>>1
	return x | x<<(stride&63) | x>>(stride&63)
}

// queenMoves returns the empty squares that a queen reaches from one of start.
func queenMoves(start, empty uint64, stride uint8) (seen uint64) {
	for _, step := range [...]uint8{1, stride - 1, stride, stride + 1} {
		for up, down := start, start; up|down != 0; seen |= up | down {
			up, down = up<<step&empty, down>>step&empty
		}
	}
	return seen
}

func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	empty, own := k.A&k.B, k.A&^k.B
	if side == game.Right {
		own = k.B &^ k.A
	}
	for ; own != 0; own &= own - 1 {
		from := own & -own
		for targets := queenMoves(from, empty, k.Stride); targets != 0; targets &= targets - 1 {
			code := bits.TrailingZeros64(own) | bits.TrailingZeros64(targets)<<6
			for arrows := queenMoves(targets&-targets, empty|from, k.Stride); arrows != 0; arrows &= arrows - 1 {
				moves = append(moves, solver.NewMove(uint32(code|bits.TrailingZeros64(arrows)<<12), 0))
			}
		}
	}
	return moves
}

func (packed) Play(s *solver.Solver, k solver.Key, side game.Side, code uint32) {
	from, to, arrow := uint64(1)<<(code&63), uint64(1)<<(code>>6&63), uint64(1)<<(code>>12&63)
	if side == game.Left {
		k.B ^= from | to
	} else {
		k.A ^= from | to
	}
	k.A, k.B = k.A&^arrow, k.B&^arrow
	split(s, k, false)
}

// split drops the regions that have no amazon or no empty square.
func split(s *solver.Solver, k solver.Key, negated bool) {
	for all := k.A | k.B; all != 0; {
		region := all & -all
		for last := uint64(0); region != last; {
			last, region = region, around(region, k.Stride)&all
		}
		all &^= region
		part := k
		if part.A, part.B = k.A&region, k.B&region; part.A != part.B && part.A&part.B != 0 {
			bitboard.AddSymmetric(s, part, negated)
		}
	}
}
