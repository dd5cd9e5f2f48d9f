package solver

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// A shortlist is one side's options: those that have been valued, and the others in order of rank.
type shortlist struct {
	valued []game.Game
	others []contest
	// needless counts the others, from the first, that are known to leave the present guess as it is.
	needless int
}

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
	for side := game.Left; left.needless < len(left.others) || right.needless < len(right.others); side = side.Opponent() {
		for list := &lists[side]; list.needless < len(list.others); {
			option := list.others[list.needless]
			if option.other = guess; s.sideWins(side.Opponent(), option) {
				list.needless++
				continue
			}
			list.valued = append(list.valued, s.total(option))
			list.others = slices.Delete(list.others, list.needless, list.needless+1)
			guess = s.store.Make(left.valued, right.valued)
			lists[side.Opponent()].needless = 0
		}
	}
	s.terms = s.terms[:top]
	return guess
}

// shortlist values the best-ranked option of side, and any whose value is at hand.
// It leaves the terms of the others on the stack.
func (s *Solver) shortlist(t term, side game.Side) (list shortlist) {
	n, first := s.node(t), s.pushMoves(t^term(side))
	for i := len(s.moves) - 1; i >= first; i-- {
		s.meter.Tick()
		base := len(s.terms)
		s.rules[n.rules].Play(s, n.key(), side, s.moves[i].Code())
		if option := s.settle(base, contest{}); option.from == option.to || list.valued == nil {
			list.valued = append(list.valued, s.total(option))
		} else {
			list.others = append(list.others, option)
		}
	}
	s.moves = s.moves[:first]
	return list
}

// total returns the value of the terms of c and its own game.
func (s *Solver) total(c contest) game.Game {
	for at := c.from; at < c.to; at++ {
		c.own = s.store.Add(c.own, s.value(s.terms[at]))
	}
	return c.own
}
