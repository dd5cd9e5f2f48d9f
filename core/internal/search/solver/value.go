package solver

import "github.com/upstar-cgt/upstar/core/game"

// Worth returns the value of the position that hand hands over.
func (s *Solver) Worth(hand func()) game.Game {
	base := len(s.terms)
	hand()
	return s.popSum(base)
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
	n := s.node(t)
	if !n.valued {
		s.meter.Enter()
		if n.method != FewOptions || s.exhaustive {
			n.setValue(s.fromAllOptions(n.key()))
		} else if !s.probe(t &^ 1) {
			n.setValue(s.fromFewOptions(t &^ 1))
		}
		s.meter.Leave()
	}
	if t.negated() {
		return s.store.Neg(n.bounds[0])
	}
	return n.bounds[0]
}

func (s *Solver) fromAllOptions(k Key) game.Game {
	base := len(s.options)
	k.Method = Small
	s.pushOptions(k, game.Left)
	middle := len(s.options)
	s.pushOptions(k, game.Right)
	value := s.store.Make(s.options[base:middle], s.options[middle:])
	s.options = s.options[:base]
	return value
}

func (s *Solver) pushOptions(k Key, side game.Side) {
	rules, first := s.rules[k.Rules], len(s.moves)
	s.appendMoves(k, side)
	for i := first; i < len(s.moves); i++ {
		s.meter.Tick()
		base := len(s.terms)
		rules.Play(s, k, side, s.moves[i].Code())
		option := s.popSum(base)
		s.options = append(s.options, option)
	}
	s.moves = s.moves[:first]
}
