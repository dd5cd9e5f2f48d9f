package solver

import "github.com/upstar-cgt/upstar/core/game"

// Value returns what p is worth.
func Value(store *game.Store, p Position) game.Game {
	s := begin(store)
	p.Split(s)
	return s.popSum(0)
}

// WinsFirst reports whether side wins the sum of parts and rest by moving first.
func WinsFirst(store *game.Store, side game.Side, parts []Position, rest game.Game) bool {
	for _, part := range parts {
		rest = store.Add(rest, Value(store, part))
	}
	return store.Outcome(rest).WinsFirst(side)
}

// popSum takes the position that has just been handed over, and returns its value.
func (s *Solver) popSum(base int) game.Game {
	sum := s.takeInteger()
	for i := base; i < len(s.terms); i++ {
		sum = s.store.Add(sum, s.value(s.terms[i]))
	}
	s.terms = s.terms[:base]
	return sum
}

func (s *Solver) value(t term) game.Game {
	n := s.nodes.at(uint32(t >> 1))
	if !n.valued {
		s.meter.Enter()
		n.value = s.fromAllOptions(n.key)
		n.valued = true
		s.meter.Leave()
	}
	if t.negated() {
		return s.store.Neg(n.value)
	}
	return n.value
}

func (s *Solver) fromAllOptions(k Key) game.Game {
	base := len(s.options)
	s.pushOptions(k, game.Left)
	middle := len(s.options)
	s.pushOptions(k, game.Right)
	value := s.store.Make(s.options[base:middle], s.options[middle:])
	s.options = s.options[:base]
	return value
}

func (s *Solver) pushOptions(k Key, side game.Side) {
	rules, first := s.rules[k.Rules], len(s.moves)
	s.moves = rules.Moves(s.moves, k, side)
	for i := first; i < len(s.moves); i++ {
		s.meter.Tick()
		base := len(s.terms)
		rules.Play(s, k, side, s.moves[i].Code())
		option := s.popSum(base)
		s.options = append(s.options, option)
	}
	s.moves = s.moves[:first]
}
