package solver

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// sideWins reports whether side wins c by moving first.
func (s *Solver) sideWins(side game.Side, c contest) bool {
	top := len(s.terms)
	if c = s.copied(c); side == game.Right {
		c = s.turn(c)
	}
	wins, known := s.glance(c)
	if !known {
		wins = s.wins(c)
	}
	s.terms = s.terms[:top]
	return wins
}

// glance looks for the result of c without searching it.
func (s *Solver) glance(c contest) (wins, known bool) {
	s.meter.Tick()
	if c.from == c.to {
		return !s.store.LessEq(c.own, c.other), true
	}
	if s.winsByBounds(c, game.Right) {
		return false, true
	}
	return s.recall(c)
}

// wins reports whether Left wins a contest that a glance has not settled.
func (s *Solver) wins(c contest) bool {
	if s.winsByBounds(c, game.Left) {
		return true
	}
	if wins, known := s.recall(c); known {
		return wins
	}
	s.meter.Enter()
	terms, trials := len(s.terms), len(s.trials)
	wins := s.offerGameMoves(c) || s.offerTermMoves(c)
	for i := trials; i < len(s.trials) && !wins; i++ {
		wins = !s.wins(takeBest(s.trials[i:]).reply)
	}
	s.terms, s.trials = s.terms[:terms], s.trials[:trials]
	s.meter.Leave()
	s.remember(c, wins)
	return wins
}

// A trial is a move that has yet to be searched.
type trial struct {
	reply contest
	rank  int
}

// takeBest brings the first trial of the highest rank to the front, and keeps the others in order.
// The first usually wins, so this costs less than sorting.
func takeBest(trials []trial) *trial {
	best := 0
	for i := range trials {
		if trials[i].rank > trials[best].rank {
			best = i
		}
	}
	if best > 0 {
		first := trials[best]
		copy(trials[1:], trials[:best])
		trials[0] = first
	}
	return &trials[0]
}

// offer takes the game that a move leads to. It reports whether a glance shows that
// the move wins, and queues the move if a glance shows nothing.
func (s *Solver) offer(after contest, rank int) bool {
	reply := s.turn(after)
	replyWins, known := s.glance(reply)
	if !known {
		s.trials = append(s.trials, trial{reply, rank})
	}
	return known && !replyWins
}

// gain ranks a move from one game to another, on the scale of [Move].
func (s *Solver) gain(from, to game.Game) int {
	return (s.store.Estimate(to) - s.store.Estimate(from)) * 6 / 16
}

// offerGameMoves offers the moves in the two games of c. By number avoidance, a move in a number
// is never needed beside a game that is none. The terms may be numbers, so they excuse nothing.
func (s *Solver) offerGameMoves(c contest) (wins bool) {
	reluctance := 0
	first := len(s.options)
	switch {
	case c.own.IsNumber() && c.other.IsNumber():
		c.own, c.other, reluctance = s.store.Sub(c.own, c.other), game.Game{}, 1000
		fallthrough
	case !c.own.IsNumber():
		s.options = s.store.AppendOptions(s.options, c.own, game.Left)
	}
	middle := len(s.options)
	if !c.other.IsNumber() {
		s.options = s.store.AppendOptions(s.options, c.other, game.Right)
	}
	for i := first; i < len(s.options) && !wins; i++ {
		after := s.copied(c)
		if i < middle {
			after.own = s.options[i]
		} else {
			after.other = s.options[i]
		}
		wins = s.offer(after, s.gain(c.own, after.own)+s.gain(after.other, c.other)-reluctance)
	}
	s.options = s.options[:first]
	return wins
}

// offerTermMoves offers the moves in the terms of c.
func (s *Solver) offerTermMoves(c contest) (wins bool) {
	for at := c.from; at < c.to && !wins; at++ {
		t := s.terms[at]
		switch {
		case at > c.from && t == s.terms[at-1]: // a copy has the same moves
		case s.node(t).valued && !s.value(t).IsNumber():
			wins = s.offerOptions(c, at)
		default:
			first := s.pushMoves(t)
			for i := len(s.moves) - 1; i >= first && !wins; i-- {
				base := len(s.terms)
				s.play(t, s.moves[i])
				wins = s.offer(s.settleWithout(base, c, at), int(s.moves[i]>>32))
			}
			s.moves = s.moves[:first]
		}
	}
	return wins
}

// offerOptions offers the canonical options of a term whose value is known.
func (s *Solver) offerOptions(c contest, at int) (wins bool) {
	first, value := len(s.options), s.value(s.terms[at])
	s.options = s.store.AppendOptions(s.options, value, game.Left)
	for i := first; i < len(s.options) && !wins; i++ {
		base := len(s.terms)
		after := c
		after.own = s.store.Add(c.own, s.options[i].Offset())
		s.terms = append(s.terms, s.gameTerm(s.options[i].Shape()))
		wins = s.offer(s.settleWithout(base, after, at), s.gain(value, s.options[i]))
	}
	s.options = s.options[:first]
	return wins
}

// settleWithout returns c with terms[base:] in place of the term at.
func (s *Solver) settleWithout(base int, c contest, at int) contest {
	for i := c.from; i < c.to; i++ {
		if i != at {
			s.terms = append(s.terms, s.terms[i])
		}
	}
	return s.settle(base, c)
}

// pushMoves pushes Left's moves in t, the most promising last, and returns where they begin.
func (s *Solver) pushMoves(t term) int {
	first, n := len(s.moves), s.node(t)
	s.appendMoves(n.key(), game.Side(t&1))
	slices.Sort(s.moves[first:])
	return first
}

// play hands over what Left's move in t leaves.
func (s *Solver) play(t term, m Move) {
	base, n := len(s.terms), s.node(t)
	s.rules[n.rules].Play(s, n.key(), game.Side(t&1), m.Code())
	if t.negated() {
		s.integer = -s.integer
		s.turn(contest{from: base, to: len(s.terms)})
	}
}
