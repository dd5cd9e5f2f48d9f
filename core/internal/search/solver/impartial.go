package solver

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// This file finds nim-values by search, in the way of Lemoine and Viennot ("Nimbers are inevitable").
//
// A component G is ∗n exactly when the player to move loses G + ∗n: when G is no smaller nimber, and
// no option of G is ∗n. One option that is ∗n refutes it, so most options are never looked at, whereas
// the mex needs the value of every one. Where an option is a sum, all its components but the hardest
// are valued, and their nim-values join the heap.

// searchedNimbers is how many nimbers a component can record as ruled out. Past them, it is valued by the mex.
const searchedNimbers = 16

// nimValue returns the nim-value of an impartial component, and records it.
func (s *Solver) nimValue(t term) int {
	c := s.component(t)
	for n := 0; n < searchedNimbers && !c.valued && !s.exhaustive; n++ {
		s.isNimber(t, n)
	}
	if !c.valued {
		s.meter.Enter()
		base := len(s.options)
		s.pushOptions(c.key(), game.Left)
		c.setValue(s.store.Make(s.options[base:], s.options[base:]))
		s.options = s.options[:base]
		s.meter.Leave()
	}
	return s.knownNimValue(c)
}

func (s *Solver) knownNimValue(c *component) int {
	n, _ := s.store.AsNimber(c.bounds[0])
	return n
}

// isNimber reports whether an impartial component is ∗n, and records the answer.
func (s *Solver) isNimber(t term, n int) bool {
	c := s.component(t)
	if n >= searchedNimbers {
		return s.nimValue(t) == n
	}
	switch {
	case c.valued:
	case c.ruledOut&(1<<n) != 0:
		return false
	case s.hasOption(t, n):
		c.ruledOut |= 1 << n
		return false
	default:
		// The mex is at most n.
		for m := 0; m < n && !c.valued; m++ {
			s.isNimber(t, m)
		}
		if !c.valued {
			c.setValue(s.store.Star(n))
		}
	}
	return s.knownNimValue(c) == n
}

// hasOption reports whether a move in an impartial component leaves ∗n.
func (s *Solver) hasOption(t term, n int) bool {
	s.meter.Enter()
	terms, children := len(s.terms), len(s.children)
	found := s.expandImpartial(t, n)
	s.BeginMoves(len(s.children) - children)
	for i := children; i < len(s.children) && !found; i++ {
		option := takeBest(s.children[i:]).sum
		found = s.sumIsNimber(option.from, option.to, n)
		s.SettleMove()
	}
	s.EndMoves()
	s.terms = s.terms[:terms]
	s.children = s.children[:children]
	s.meter.Leave()
	return found
}

// expandImpartial plays the moves in t until one is known to leave ∗n. It queues those that
// hold a component with no value yet, ranked by how little effort they seem to need.
func (s *Solver) expandImpartial(t term, n int) (found bool) {
	k := s.component(t).key()
	rules := s.rules[k.Rules].Rules
	first := len(s.moves)
	s.pushMoves(k, game.Left)
	for i := first; i < len(s.moves) && !found; i++ {
		s.meter.Tick()
		base := len(s.terms)
		rules.Play(s, k, game.Left, s.moves[i].Code())
		rest, effort := n, Method(0)
		for _, part := range s.terms[base:] {
			if c := s.component(part); c.valued {
				rest ^= s.knownNimValue(c)
			} else {
				effort = max(effort, c.method)
			}
		}
		if effort == 0 {
			found = rest == 0
			continue
		}
		// A small heap is quicker to refute or to prove than a large one.
		rank := -int(effort) - rest
		s.children = append(s.children, child{sum{from: base, to: len(s.terms)}, rank})
	}
	s.moves = s.moves[:first]
	return found
}

// sumIsNimber reports whether the impartial terms[from:to] add up to ∗n.
func (s *Solver) sumIsNimber(from, to, n int) bool {
	if from == to {
		return n == 0
	}
	hardest := from
	for at := from + 1; at < to; at++ {
		c, rival := s.component(s.terms[at]), s.component(s.terms[hardest])
		if rival.valued || !c.valued && c.method > rival.method {
			hardest = at
		}
	}
	for at := from; at < to; at++ {
		if at != hardest {
			n ^= s.nimValue(s.terms[at])
		}
	}
	return s.isNimber(s.terms[hardest], n)
}

// allImpartial reports whether all that has been handed over is impartial components.
func (s *Solver) allImpartial() bool {
	return s.integer == 0 && !slices.ContainsFunc(s.terms, func(t term) bool { return s.component(t).method < impartial })
}
