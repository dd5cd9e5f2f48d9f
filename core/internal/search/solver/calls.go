package solver

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// Value returns what p is worth.
func Value(store *game.Store, p Position) game.Game {
	byMethod := func(s *Solver) game.Game {
		p.Split(s)
		integer := s.takeInteger()
		for i := range s.terms {
			if c := s.component(s.terms[i]); !c.valued && c.method == ProbeFirst {
				s.probe(s.terms[i].unsigned())
			}
		}
		return store.Add(integer, s.popValue(0))
	}
	byEveryOption := func(s *Solver) game.Game {
		s.exhaustive = true
		return s.ValueOf(func() { p.Split(s) })
	}
	return interleave(store.Meter(),
		func() game.Game { return with(store, byMethod) },
		func() game.Game { return with(store, byEveryOption) })
}

// WinsFirst reports whether side wins the sum of parts and rest by moving first.
func WinsFirst(store *game.Store, side game.Side, parts []Position, rest game.Game) bool {
	bySearch := func(s *Solver) bool {
		for _, part := range parts {
			part.Split(s)
		}
		if heap, ok := store.AsNimber(rest); ok && s.allImpartial() {
			return !s.sumIsNimber(0, len(s.terms), heap)
		}
		return s.sideWins(side, s.simplify(0, sum{plus: rest}))
	}
	byValues := func() bool {
		var total game.Game
		for _, part := range parts {
			total = store.Add(total, part.Value(store))
		}
		return store.Compare(total, store.Neg(rest)).WinsFirst(side)
	}
	return interleave(store.Meter(), func() bool { return with(store, bySearch) }, byValues)
}

const (
	firstSlice = 1 << 14
	// favour is how many steps the usual way is given for each of the fallback's.
	favour = 6
)

// interleave gives growing slices of time to two ways to one answer, which both keep what they have learnt.
// Search is usually far quicker than valuing everything, but it takes exponential time on a board that
// falls into many pieces, where values simply add. Taking turns is never far behind the better way.
func interleave[T any](m *work.Meter, usual, fallback func() T) (answer T) {
	for steps := int64(firstSlice); ; steps += steps / 2 {
		if m.Try(favour*steps, func() { answer = usual() }) {
			return answer
		}
		if m.Try(steps, func() { answer = fallback() }) {
			return answer
		}
	}
}
