package toads

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// packed plays on one row, with the toads in plane A, the frogs in B, and empty squares in both.
// A move's code is the square left, and above it the square reached.
type packed struct{}

// smallStretch is the most squares of a stretch whose value is cheaper than searching it again and again.
const smallStretch = 11

func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	empty, toads, frogs := k.A&k.B, k.A&^k.B, k.B&^k.A
	steps := toads & (empty >> 1)
	jumps := toads & (frogs >> 1) & (empty >> 2)
	forward := 1
	if side == game.Right {
		steps = frogs & (empty << 1)
		jumps = frogs & (toads << 1) & (empty << 2)
		forward = -1
	}
	length := bits.Len64(k.A | k.B)
	for movers := steps | jumps; movers != 0; movers &= movers - 1 {
		from := bits.TrailingZeros64(movers)
		to := from + forward*(1+int(jumps>>from&1))
		// Keeping the rear close and saving the jumps for later is usually best.
		advance := to
		if side == game.Right {
			advance = length - 1 - to
		}
		rank := -2*advance - 8*int(jumps>>from&1)
		moves = append(moves, solver.NewMove(uint32(from|to<<6), rank))
	}
	return moves
}

func (packed) Play(s *solver.Solver, k solver.Key, side game.Side, code uint32) {
	changed := uint64(1)<<(code&63) | 1<<(code>>6&63)
	if side == game.Left {
		k.B ^= changed
	} else {
		k.A ^= changed
	}
	split(s, k, false)
}

// split cuts the row at its jams, as plain.Links does, and drops the frogs that have reached
// the left end of a stretch and the toads that have reached the right, which nothing can jump.
func split(s *solver.Solver, k solver.Key, negated bool) {
	toads, frogs := k.A&^k.B, k.B&^k.A
	for open := k.A | k.B; open != 0; {
		first := open & -open
		stretch := open &^ (open + first) // the carry runs through the first unbroken run of squares
		past := stretch + first           // the square just after it
		if dead := deadAnimals(toads&stretch, frogs&stretch, first, past); dead != 0 {
			open &^= dead
			continue
		}
		open &^= stretch
		margin := bits.TrailingZeros64(first)
		addStretch(s, k, toads&stretch>>margin, frogs&stretch>>margin, bits.OnesCount64(stretch), negated)
	}
}

// deadAnimals returns some animals that can never move, if the stretch from first to before past has any.
func deadAnimals(toads, frogs, first, past uint64) uint64 {
	if home := frogs&first | toads&(past>>1); home != 0 {
		return home
	}
	pairs := toads & (frogs >> 1)
	for starts := pairs & (toads<<1 | first); starts != 0; starts &= starts - 1 {
		start := starts & -starts
		end := start
		for pairs&end != 0 {
			end <<= 2
		}
		if (frogs|past)&end != 0 {
			return end - start
		}
	}
	return 0
}

// addStretch gives a stretch and its mirror image, in which toads are frogs, one key.
//
// First it takes off the animals that have passed all their opponents, with their squares, and counts
// the moves that they have left. This is Erickson's terminal toads theorem: for any X, X T .ⁿ equals
// X .ⁿ + n. No frog ever meets that toad. It can hold up a toad behind it, but only a step or a jump
// that no frog can prevent without letting that toad past, so that the delay costs Left nothing.
func addStretch(s *solver.Solver, k solver.Key, toads, frogs uint64, length int, negated bool) {
	free := 0
	for toads > frogs { // the rightmost animal is a toad
		last := bits.Len64(toads)
		free += length - last
		toads &^= 1 << (last - 1)
		length--
	}
	for frogs&(toads^(toads-1)) != 0 { // the leftmost is a frog
		first := bits.TrailingZeros64(frogs)
		free -= first
		toads, frogs = toads>>1, frogs&(frogs-1)>>1
		length--
	}
	if negated {
		free = -free
	}
	s.AddInt(free)
	if toads == 0 {
		return
	}
	all := uint64(1)<<length - 1
	a, b := all&^frogs, all&^toads
	mirrorA := bits.Reverse64(b) >> (64 - length)
	mirrorB := bits.Reverse64(a) >> (64 - length)
	if mirrorA < a || mirrorA == a && mirrorB < b {
		a, b, negated = mirrorA, mirrorB, !negated
	}
	s.Add(solver.Key{A: a, B: b, Kind: solver.Kind{Rules: k.Rules, Method: solver.FewOptions.Above(smallStretch, length)}}, negated)
}
