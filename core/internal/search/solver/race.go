package solver

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// Value returns what p is worth.
func Value(store *game.Store, p Position) game.Game {
	return race(store.Meter(), func() game.Game {
		s := begin(store)
		p.Split(s)
		integer := s.takeInteger()
		for i := range s.terms {
			if n := s.node(s.terms[i]); !n.valued && n.method == ProbeFirst {
				s.probe(s.terms[i] &^ 1)
			}
		}
		return store.Add(integer, s.popSum(0))
	}, func() game.Game {
		s := begin(store)
		s.exhaustive = true
		return s.Worth(func() { p.Split(s) })
	})
}

// WinsFirst reports whether side wins the sum of parts and rest by moving first.
func WinsFirst(store *game.Store, side game.Side, parts []Position, rest game.Game) bool {
	return race(store.Meter(), func() bool {
		s := begin(store)
		for _, part := range parts {
			part.Split(s)
		}
		return s.sideWins(side, s.settle(0, contest{own: rest}))
	}, func() bool {
		var sum game.Game
		for _, part := range parts {
			sum = store.Add(sum, Value(store, part))
		}
		return store.Compare(sum, store.Neg(rest)).WinsFirst(side)
	})
}

const (
	firstTurn = 1 << 14
	// favour is how many steps the favourite of a race is given for each of the other's.
	favour = 6
)

// race takes turns at two ways to one answer, which both keep what they have learnt.
// Search is usually far quicker than valuing everything, but it takes exponential time on a
// board that falls into many pieces, where values simply add. A race is never far behind either.
func race[T any](m *work.Meter, favourite, other func() T) (answer T) {
	for steps := int64(firstTurn); ; steps += steps / 2 {
		if m.Try(favour*steps, func() { answer = favourite() }) || m.Try(steps, func() { answer = other() }) {
			return answer
		}
	}
}
