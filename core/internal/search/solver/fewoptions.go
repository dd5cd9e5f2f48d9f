package solver

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// A shortlist is one side's options: those that have been valued, and the others in order of rank.
type shortlist struct {
	valued []game.Game
	others []sum
	// tested counts the others, from the first, that are known to leave the present guess as it is.
	tested int
}

func (l *shortlist) done() bool { return l.tested == len(l.others) }

// fromFewOptions guesses that t is the game H of its most promising options alone, and tests the guess.
//
// By the gift horse principle, t equals H if no other Left option is ≥ H and no other Right option is ≤ H.
// To show that for one option takes one search, which is far cheaper than its value. An option that fails
// is valued and joins H. That only improves H for its owner, whose earlier tests therefore stand.
func (s *Solver) fromFewOptions(t term) game.Game {
	top := len(s.terms)
	lists := [2]shortlist{s.shortlist(t, game.Left), s.shortlist(t, game.Right)}
	left, right := &lists[game.Left], &lists[game.Right]
	guess := s.store.Make(left.valued, right.valued)
	for side := game.Left; !left.done() || !right.done(); side = side.Opponent() {
		list := &lists[side]
		for !list.done() {
			difference := list.others[list.tested]
			difference.minus = guess
			if s.sideWins(side.Opponent(), difference) {
				list.tested++
				continue
			}
			list.valued = append(list.valued, s.total(list.others[list.tested]))
			list.others = slices.Delete(list.others, list.tested, list.tested+1)
			guess = s.store.Make(left.valued, right.valued)
			lists[side.Opponent()].tested = 0
		}
	}
	s.terms = s.terms[:top]
	return guess
}

// shortlist values the best-ranked option of side, and any whose value is at hand.
// It leaves the terms of the others on the stack.
func (s *Solver) shortlist(t term, side game.Side) (list shortlist) {
	c := s.component(t)
	first := s.pushRanked(t ^ term(side)) // Right's moves in t are Left's in its negative
	for i := len(s.moves) - 1; i >= first; i-- {
		s.meter.Tick()
		base := len(s.terms)
		s.rules[c.rules].Play(s, c.key(), side, s.moves[i].Code())
		option := s.simplify(base, sum{})
		if !option.hasTerms() || list.valued == nil {
			list.valued = append(list.valued, s.total(option))
		} else {
			list.others = append(list.others, option)
		}
	}
	s.moves = s.moves[:first]
	return list
}

// total returns the value of a sum from which nothing is subtracted.
func (s *Solver) total(g sum) game.Game {
	total := g.plus
	for at := g.from; at < g.to; at++ {
		total = s.store.Add(total, s.value(s.terms[at]))
	}
	return total
}
