package solver

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

const (
	// finestProbe is the number of binary places of the finest number that probe tries.
	finestProbe = 3
	// mostUps is how far probeUps goes.
	mostUps = 16
)

// probe closes in on t by comparing it with numbers, and values it if it proves equal to one,
// or to one plus ups and ∗. Such a value then costs a few searches, and no option has to be valued.
// Only a search that shows equality sets a value, so a bad guess costs nothing but time.
//
// It starts at 0, doubles its step until it has passed t, and from then on halves it.
func (s *Solver) probe(t term) bool {
	var x, below, above dyadic.Number
	var sign game.Outcome // how t compares with 0
	half := dyadic.New(1, 1)
	passed := false
	for step := half; step.Exp() <= finestProbe; {
		guess := s.store.Number(x)
		outcome := s.compare(t, guess)
		switch outcome {
		case game.SecondWins:
			return true
		case game.FirstWins:
			return s.compare(t, s.store.Add(guess, s.store.Star(1))) == game.SecondWins
		}
		if sign == game.SecondWins {
			sign = outcome
		}
		passed = passed || outcome != sign
		if passed {
			step = step.Mul(half)
		} else {
			step = step.Add(step)
		}
		if outcome == game.LeftWins {
			below = x
			x = x.Add(step)
		} else {
			above = x
			x = x.Sub(step)
		}
	}
	// A bound that has stood through the last halvings is likely to be infinitely close.
	if below.Exp() < finestProbe-1 {
		return s.probeUps(t, below, 1, game.LeftWins)
	}
	return above.Exp() < finestProbe-1 && s.probeUps(t, above, -1, game.RightWins)
}

// probeUps steps from x by ups or downs for as long as t lies beyond, and reports whether it meets t.
// If t is x + n·↑ + ∗, the steps stop at x + (n − 1)·↑, which is confused with it.
func (s *Solver) probeUps(t term, x dyadic.Number, ups int64, beyond game.Outcome) bool {
	guess := s.store.Number(x)
	step := s.store.UpStar(big.NewInt(ups), new(big.Int))
	outcome := beyond
	for n := 0; n < mostUps && outcome == beyond; n++ {
		guess = s.store.Add(guess, step)
		outcome = s.compare(t, guess)
	}
	if outcome == game.FirstWins {
		outcome = s.compare(t, s.store.Add(s.store.Add(guess, step), s.store.Star(1)))
	}
	return outcome == game.SecondWins
}

// compare returns the outcome of t − guess, and values t if they are equal.
func (s *Solver) compare(t term, guess game.Game) game.Outcome {
	difference := sum{from: len(s.terms), to: len(s.terms) + 1, minus: guess}
	s.terms = append(s.terms, t)
	outcome := game.OutcomeOf(s.sideWins(game.Left, difference), s.sideWins(game.Right, difference))
	s.terms = s.terms[:difference.from]
	if outcome == game.SecondWins {
		s.component(t).setValue(guess)
	}
	return outcome
}
