package thermo

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

type (
	reducedForms struct {
		game.Cache[game.Game, game.Game]
	}
	grains struct{ game.Cache[game.Game, int] }
)

// Reduced returns the reduced canonical form: the simplest game that differs from g by an infinitesimal.
func Reduced(s *game.Store, g game.Game) game.Game {
	g, shift := base(s, g, false)
	if s.IsInfinitesimal(g) {
		return s.Number(shift)
	}
	return s.Add(s.Number(shift), game.Memo[reducedForms](s).Get(s, g, func() game.Game {
		return s.Make(reducedOptions(s, g, game.Left), reducedOptions(s, g, game.Right))
	}))
}

// reducedOptions simplifies one side of a hot game as for a canonical form, with order taken up to an infinitesimal.
func reducedOptions(s *game.Store, g game.Game, side game.Side) (kept []game.Game) {
	nearlyAtLeast := func(a, b game.Game) bool {
		if side == game.Left {
			return nearlyLessEq(s, b, a)
		}
		return nearlyLessEq(s, a, b)
	}
	pending := s.Options(g, side)
	for i := 0; i < len(pending); i++ {
		option := Reduced(s, pending[i])
		if slices.ContainsFunc(kept, func(other game.Game) bool { return nearlyAtLeast(other, option) }) {
			continue
		}
		replies := s.Options(option, side.Opponent())
		if through := slices.IndexFunc(replies, func(reply game.Game) bool { return nearlyAtLeast(g, reply) }); through >= 0 {
			if !replies[through].IsNumber() { // what a number would bring is dominated
				pending = append(pending, s.Options(replies[through], side)...)
			}
			continue
		}
		kept = append(slices.DeleteFunc(kept, func(other game.Game) bool { return nearlyAtLeast(option, other) }), option)
	}
	return kept
}

// nearlyLessEq reports whether g ≤ h + ε for every number ε > 0. Every stop within g − h
// is a multiple of the finer of their grains, so half of that serves as ε.
func nearlyLessEq(s *game.Store, g, h game.Game) bool {
	return s.LessEq(g, s.Add(h, s.Number(dyadic.New(1, max(grain(s, g), grain(s, h))+1))))
}

// grain returns an n such that every stop within g is a multiple of 1/2ⁿ.
func grain(s *game.Store, g game.Game) int {
	g, shift := base(s, g, false)
	if s.IsAllSmall(g) {
		return shift.Exp()
	}
	return max(shift.Exp(), game.Memo[grains](s).Get(s, g, func() (finest int) {
		for side := range game.Side(2) {
			for _, option := range s.Options(g, side) {
				finest = max(finest, grain(s, option))
			}
		}
		return finest
	}))
}
