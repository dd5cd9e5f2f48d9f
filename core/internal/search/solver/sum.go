package solver

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// A sum is a position of the search: the game terms[from:to] + plus − minus, with Left to move.
// Its terms are in order, so that equal sums look alike.
//
// The two games are mostly kept apart, since comparing them is much cheaper than subtracting them,
// and since negating the sum then only swaps them.
type sum struct {
	from, to    int
	plus, minus game.Game
}

func (g sum) hasTerms() bool { return g.from < g.to }

// These bound the additions that a search makes: the two trees' sizes multiply to about 64, or 256 for
// infinitesimals. A greater sum costs more to put in canonical form than it saves.
const cheapLogSize, cheapInfinitesimalLogSize = 24, 32

func (s *Solver) cheapToAdd(g, h game.Game) bool {
	return g.IsNumber() || h.IsNumber() || s.logSize(g, h) <= cheapLogSize || s.cheapInfinitesimals(g, h)
}

func (s *Solver) cheapInfinitesimals(g, h game.Game) bool {
	return s.logSize(g, h) <= cheapInfinitesimalLogSize && s.store.IsInfinitesimal(g) && s.store.IsInfinitesimal(h)
}

// logSize measures the work of adding or comparing two games.
func (s *Solver) logSize(g, h game.Game) int { return s.store.LogTreeSize(g) + s.store.LogTreeSize(h) }

// simplify makes a sum of terms[base:], the integer handed over, and the two games of g.
// Small and impartial components are replaced by their values, and inverses cancel.
func (s *Solver) simplify(base int, g sum) sum {
	if s.integer != 0 {
		g.plus = s.store.Add(g.plus, s.takeInteger())
	}
	end := base // of the terms that are kept
	for i := base; i < len(s.terms); i++ {
		t := s.terms[i]
		if c := s.component(t); c.valued || c.method == Small || c.method >= impartial {
			value := s.value(t)
			if s.cheapToAdd(g.plus, value) {
				g.plus = s.store.Add(g.plus, value)
				continue
			}
			g.plus = s.store.Add(g.plus, value.Offset())
			t = s.gameTerm(value.Shape())
		}
		if at := slices.Index(s.terms[base:end], t.negative()); at >= 0 {
			copy(s.terms[base+at:], s.terms[base+at+1:end])
			end--
			continue
		}
		at := end
		for ; at > base && s.terms[at-1].unsigned() > t.unsigned(); at-- {
			s.terms[at] = s.terms[at-1]
		}
		s.terms[at] = t
		end++
	}
	s.terms = s.terms[:end]
	g.from, g.to = base, end
	return g
}

// replaced returns g with terms[base:] in place of its term at one place on the stack.
func (s *Solver) replaced(g sum, at, base int) sum {
	for i := g.from; i < g.to; i++ {
		if i != at {
			s.terms = append(s.terms, s.terms[i])
		}
	}
	return s.simplify(base, g)
}

// negate returns the negative of g, which is g with Right to move. It overwrites the terms of g.
func (s *Solver) negate(g sum) sum {
	for i := g.from; i < g.to; i++ {
		s.terms[i] = s.terms[i].negative()
	}
	g.plus, g.minus = g.minus, g.plus
	return g
}

// merged returns g with its two games as one, if they are simple infinitesimals. More sums then look alike, and have fewer moves.
func (s *Solver) merged(g sum) sum {
	if g.hasTerms() && s.cheapInfinitesimals(g.plus, g.minus) {
		g.plus, g.minus = s.store.Sub(g.plus, g.minus), game.Game{}
	}
	return g
}

// copied returns g with its terms pushed afresh.
func (s *Solver) copied(g sum) sum {
	from := len(s.terms)
	s.terms = append(s.terms, s.terms[g.from:g.to]...)
	g.from, g.to = from, len(s.terms)
	return g
}

// joined returns one term that stands for all those of g.
func (s *Solver) joined(g sum) term {
	all := s.terms[g.from]
	for _, t := range s.terms[g.from+1 : g.to] {
		all = s.term(Key{A: uint64(all), B: uint64(t), Kind: Kind{Rules: pairRules}}, false)
	}
	return all
}

// bound returns a game that is no better than t for side, if its rules know one.
func (s *Solver) bound(t term, side game.Side) (game.Game, bool) {
	c := s.component(t)
	side ^= t.mover()
	if !c.has(hasBound, side) {
		rules := s.rules[c.rules].bounded
		if rules == nil {
			return game.Game{}, false
		}
		bound := rules.Bound(s, c.key(), side)
		c.bounds[side] = bound
		c.set(hasBound, side)
		c.valued = c.has(hasBound, side.Opponent()) && c.bounds[side.Opponent()] == bound
	}
	if t.negated() {
		return s.store.Neg(c.bounds[side]), true
	}
	return c.bounds[side], true
}

// winsByBounds reports whether side wins g, with Left to move, even if each term is worth the least that it can be to side.
func (s *Solver) winsByBounds(g sum, side game.Side) bool {
	total := g.plus
	for at := g.from; at < g.to; at++ {
		bound, ok := s.bound(s.terms[at], side)
		if !ok {
			return false
		}
		if !s.cheapToAdd(total, bound) {
			// The simpler of the two is rounded to a number, against side.
			if s.store.LogTreeSize(total) < s.store.LogTreeSize(bound) {
				total, bound = bound, total
			}
			bound = s.store.Floor(bound, side)
		}
		total = s.store.Add(total, bound)
	}
	leftLoses := s.store.LessEq(total, g.minus)
	return leftLoses == (side == game.Right)
}
