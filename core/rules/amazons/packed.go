package amazons

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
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
		for up, down := start, start; up|down != 0; {
			up = up << step & empty
			down = down >> step & empty
			seen |= up | down
		}
	}
	return seen
}

func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	empty, own, other := k.A&k.B, k.A&^k.B, k.B&^k.A
	if side == game.Right {
		own, other = other, own
	}
	for movers := own; movers != 0; movers &= movers - 1 {
		from := movers & -movers
		for targets := queenMoves(from, empty, k.Stride); targets != 0; targets &= targets - 1 {
			to := targets & -targets
			code := bits.TrailingZeros64(from) | bits.TrailingZeros64(to)<<6
			for arrows := queenMoves(to, empty|from, k.Stride); arrows != 0; arrows &= arrows - 1 {
				arrow, rank := arrows&-arrows, 0
				if k.Method != solver.Small {
					rank = advantage(own^from^to, other, empty^from^to, arrow, k.Stride)
				}
				moves = append(moves, solver.NewMove(uint32(code|bits.TrailingZeros64(arrow)<<12), rank))
			}
		}
	}
	return moves
}

// advantage guesses how good a shot is: by the squares that each side's kings would reach first,
// or, in a territory of one colour, by how little of the room it gets in the way of.
func advantage(own, other, empty, arrow uint64, stride uint8) int {
	empty &^= arrow
	if other == 0 {
		return -bits.OnesCount64(around(arrow, stride) & (empty | own))
	}
	squares := 0
	for own|other != 0 {
		own, other = around(own, stride)&empty, around(other, stride)&empty
		squares += bits.OnesCount64(own) - bits.OnesCount64(other)
		empty &^= own | other
	}
	return 4 * squares
}

// Bound uses that every move burns a square, so that the opponent has no more moves than there
// are empty squares, and none without an amazon.
func (packed) Bound(s *solver.Solver, k solver.Key, side game.Side) game.Game {
	moves, opponents := -bits.OnesCount64(k.A&k.B), k.B&^k.A
	if side == game.Right {
		moves, opponents = -moves, k.A&^k.B
	}
	if opponents == 0 {
		return game.Game{}
	}
	return s.Store().Int(moves)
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
			last = region
			region = (around(region, k.Stride) | ((all + region) ^ all)) & all // the sum runs along a row
		}
		all &^= region
		part := k
		part.A, part.B = k.A&region, k.B&region
		if part.A != part.B && part.A&part.B != 0 {
			part.Method = method(part)
			bitboard.AddSymmetric(s, part, negated)
		}
	}
}

// smallRoom is the most empty squares of a region whose value is cheaper than searching it again and again.
const smallRoom = 4

// method leaves a territory of one colour to search, which has only to find one way to fill it.
func method(k solver.Key) solver.Method {
	large := solver.ProbeFirst
	if k.A&^k.B == 0 || k.B&^k.A == 0 {
		large = solver.FewOptions
	}
	return large.Above(smallRoom, bits.OnesCount64(k.A&k.B))
}
