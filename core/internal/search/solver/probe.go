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
func (s *Solver) probe(t term) bool {
	var x, below, above dyadic.Number
	var first game.Outcome
	for step, passed := dyadic.New(1, 1), false; step.Exp() <= finestProbe; {
		guess := s.store.Number(x)
		outcome := s.try(t, guess)
		switch outcome {
		case game.SecondWins:
			return true
		case game.FirstWins:
			return s.try(t, s.store.Add(guess, s.store.Star(1))) == game.SecondWins
		}
		if first == game.SecondWins {
			first = outcome
		}
		if passed = passed || outcome != first; passed {
			step = step.Mul(dyadic.New(1, 1))
		} else {
			step = step.Add(step)
		}
		if outcome == game.LeftWins {
			below, x = x, x.Add(step)
		} else {
			above, x = x, x.Sub(step)
		}
	}
	// A bound that has stood through the last halvings is likely to be infinitely close.
	if below.Exp() < finestProbe-1 {
		return s.probeUps(t, below, 1, game.LeftWins)
	}
	return above.Exp() < finestProbe-1 && s.probeUps(t, above, -1, game.RightWins)
}

// probeUps steps from x by ups or downs for as long as t lies beyond.
// It is first confused with n·↑ + ∗ one step short of n.
func (s *Solver) probeUps(t term, x dyadic.Number, ups int64, beyond game.Outcome) bool {
	guess, step := s.store.Number(x), s.store.UpStar(big.NewInt(ups), new(big.Int))
	outcome := beyond
	for n := 0; n < mostUps && outcome == beyond; n++ {
		guess = s.store.Add(guess, step)
		outcome = s.try(t, guess)
	}
	if outcome == game.FirstWins {
		outcome = s.try(t, s.store.Add(s.store.Add(guess, step), s.store.Star(1)))
	}
	return outcome == game.SecondWins
}

// try returns the outcome of t − guess, and values t if they are equal.
func (s *Solver) try(t term, guess game.Game) game.Outcome {
	c := contest{from: len(s.terms), to: len(s.terms) + 1, other: guess}
	s.terms = append(s.terms, t)
	outcome := game.OutcomeOf(s.sideWins(game.Left, c), s.sideWins(game.Right, c))
	s.terms = s.terms[:c.from]
	if outcome == game.SecondWins {
		s.node(t).setValue(guess)
	}
	return outcome
}
