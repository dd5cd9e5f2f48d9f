package clobber

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// packed plays on a bitboard with Left's stones in plane A and Right's in B.
// A move's code is the square left, and above it the square taken.
type packed struct{}

// smallGroup is the most stones of a group whose value is cheaper than searching it again and again.
// In a single row it is smallRow.
const smallGroup, smallRow = 8, 6

func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	own, other := k.A, k.B
	if side == game.Right {
		own, other = other, own
	}
	before := advantage(own, other, k.Stride)
	for movers := own & bitboard.Neighbours(other, k.Stride); movers != 0; movers &= movers - 1 {
		from := bits.TrailingZeros64(movers)
		for victims := other & bitboard.Neighbours(movers&-movers, k.Stride); victims != 0; victims &= victims - 1 {
			taken, rank := victims&-victims, 0
			if k.Method != solver.Small {
				rank = advantage(own&^(movers&-movers)|taken, other&^taken, k.Stride) - before
			}
			moves = append(moves, solver.NewMove(uint32(from|bits.TrailingZeros64(victims)<<6), rank))
		}
	}
	return moves
}

// advantage guesses how well the board suits the player who has just moved. It is good to leave few captures,
// to keep friends together behind the front, and to be forked nowhere. The weights only order the
// moves; they were chosen to shorten the search on seeded random boards.
func advantage(own, other uint64, stride uint8) int {
	stride &= 63
	count := bits.OnesCount64
	nearOwn, nearOther := bitboard.Neighbours(own, stride), bitboard.Neighbours(other, stride)
	ownFront, otherFront := own&nearOther, other&nearOwn
	otherBack := other &^ otherFront & bitboard.Neighbours(otherFront, stride)
	otherEnds := otherFront &^ between(own|other, stride)
	captures := count(own&(other>>1)) + count(own&(other<<1)) + count(own&(other>>stride)) + count(own&(other<<stride))
	return 6*count(otherBack) + 8*count(otherEnds) - 4*captures - 2*count(ownFront) - 4*count(otherFront) +
		10*count(own&nearOwn) - 4*count(other&nearOther) - 12*count(ownFront&nearOwn|otherFront&nearOther) -
		10*count(own&between(other, stride)) - 4*count(other&between(own, stride))
}

// between returns the squares next to two or more of x.
func between(x uint64, stride uint8) uint64 {
	west, east, north, south := x<<1, x>>1, x<<(stride&63), x>>(stride&63)
	return west&east | north&south | (west|east)&(north|south)
}

// Effort grows faster than the number of stones, so that two groups take less than one of both their sizes.
func (packed) Effort(k solver.Key) int {
	if (k.A|k.B)>>(k.Stride&63) == 0 {
		return 0 // every move breaks a row
	}
	stones := bits.OnesCount64(k.A | k.B)
	return stones * stones * 3 / 8
}

// Bound uses that one player can move exactly when the other can, so that every value is infinitesimal.
func (packed) Bound(s *solver.Solver, _ solver.Key, side game.Side) game.Game {
	return s.Store().Floor(s.Store().Star(1), side)
}

func (packed) Play(s *solver.Solver, k solver.Key, _ game.Side, code uint32) {
	from, to := uint64(1)<<(code&63), uint64(1)<<(code>>6&63)
	// The square left is emptied, and the square taken changes planes.
	k.A = k.A&^from ^ to
	k.B = k.B&^from ^ to
	split(s, k, false)
}

// split drops the groups of one colour, in which nobody can move.
func split(s *solver.Solver, k solver.Key, negated bool) {
	small := smallGroup
	if (k.A|k.B)>>(k.Stride&63) == 0 {
		small = smallRow
	}
	for all := k.A | k.B; all&k.A != 0 && all&k.B != 0; {
		region := bitboard.Region(all, k.Stride)
		all &^= region
		group := k
		group.A, group.B = k.A&region, k.B&region
		if group.A != 0 && group.B != 0 {
			group.Method = solver.ProbeFirst.Above(small, bits.OnesCount64(region))
			bitboard.AddSymmetric(s, group, negated)
		}
	}
}
