package solver

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// A contest is the game terms[from:to] + own − other, with Left to move. Its terms are in order.
//
// The two games are kept apart since comparing them is much cheaper than subtracting them,
// and since the opponent's view of the contest then only swaps them.
type contest struct {
	from, to   int
	own, other game.Game
}

// cheapBulk bounds the sums that a search forms: the two trees' sizes multiply to about 64.
// A greater sum costs more to put in canonical form than it saves.
const cheapBulk = 24

func (s *Solver) cheapSum(g, h game.Game) bool {
	return g.IsNumber() || h.IsNumber() || s.store.Bulk(g)+s.store.Bulk(h) <= cheapBulk
}

// settle makes a contest of terms[base:], the integer handed over, and the games of c.
// Small components are replaced by their values, and inverses cancel.
func (s *Solver) settle(base int, c contest) contest {
	if s.integer != 0 {
		c.own = s.store.Add(c.own, s.takeInteger())
	}
	end := base
	for i := base; i < len(s.terms); i++ {
		t := s.terms[i]
		if n := s.node(t); n.valued || n.method == Small {
			value := s.value(t)
			if s.cheapSum(c.own, value) {
				c.own = s.store.Add(c.own, value)
				continue
			}
			c.own = s.store.Add(c.own, value.Offset())
			t = s.gameTerm(value.Shape())
		}
		if at := slices.Index(s.terms[base:end], t^1); at >= 0 {
			copy(s.terms[base+at:], s.terms[base+at+1:end])
			end--
			continue
		}
		at := end
		for ; at > base && s.terms[at-1]>>1 > t>>1; at-- {
			s.terms[at] = s.terms[at-1]
		}
		s.terms[at] = t
		end++
	}
	s.terms = s.terms[:end]
	c.from, c.to = base, end
	return c
}

func (s *Solver) gameTerm(g game.Game) term {
	t := term(s.nodes.intern(s.meter, Key{A: g.Hash(), Rules: gameRules})) << 1
	s.node(t).setValue(g)
	return t
}

// turn returns the negative of c, which is c with Right to move. It overwrites the terms of c.
func (s *Solver) turn(c contest) contest {
	for i := c.from; i < c.to; i++ {
		s.terms[i] ^= 1
	}
	c.own, c.other = c.other, c.own
	return c
}

// copied returns c with its terms pushed afresh.
func (s *Solver) copied(c contest) contest {
	from := len(s.terms)
	s.terms = append(s.terms, s.terms[c.from:c.to]...)
	c.from, c.to = from, len(s.terms)
	return c
}

// name returns one term that stands for all those of c.
func (s *Solver) name(c contest) term {
	name := s.terms[c.from]
	for _, t := range s.terms[c.from+1 : c.to] {
		name = term(s.nodes.intern(s.meter, Key{A: uint64(name), B: uint64(t), Rules: pairRules})) << 1
	}
	return name
}

// bound returns a game that is no better than t for side, if its rules know one.
func (s *Solver) bound(t term, side game.Side) (game.Game, bool) {
	n := s.node(t)
	side ^= game.Side(t & 1)
	if !n.bounded[side] {
		rules := s.bounded[n.rules]
		if rules == nil {
			return game.Game{}, false
		}
		bound := rules.Bound(s, n.key(), side)
		n.bounds[side], n.bounded[side] = bound, true
		n.valued = n.bounded[side.Opponent()] && n.bounds[side.Opponent()] == bound
	}
	if t.negated() {
		return s.store.Neg(n.bounds[side]), true
	}
	return n.bounds[side], true
}

// winsByBounds reports whether side wins c even if each term is worth the least that it can be to side.
func (s *Solver) winsByBounds(c contest, side game.Side) bool {
	own := c.own
	for at := c.from; at < c.to; at++ {
		bound, ok := s.bound(s.terms[at], side)
		if !ok {
			return false
		}
		if !s.cheapSum(own, bound) {
			if s.store.Bulk(own) < s.store.Bulk(bound) {
				own, bound = bound, own
			}
			bound = s.store.Floor(bound, side)
		}
		own = s.store.Add(own, bound)
	}
	return s.store.LessEq(own, c.other) == (side == game.Right)
}
