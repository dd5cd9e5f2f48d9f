package thermo

import (
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

type (
	cooled struct {
		game.Cache[[2]game.Game, game.Game]
	}
	heated struct {
		game.Cache[[2]game.Game, game.Game]
	}
	overheated struct {
		game.Cache[[3]game.Game, game.Game]
	}
)

// Cool returns g with a tax of t > −1 on every move. Past its temperature a game is its mean;
// at exactly its temperature it keeps its infinitesimal.
func Cool(s *game.Store, g game.Game, t dyadic.Number) game.Game {
	switch {
	case t.Sign() == 0:
		return g
	case t.Cmp(Temperature(s, g)) > 0:
		return s.Number(Mean(s, g))
	}
	g, shift := base(s, g, t.Sign() < 0)
	tax := s.Number(t)
	return s.Add(s.Number(shift), game.Memo[cooled](s).Get(s, [2]game.Game{g, tax}, func() game.Game {
		return s.Map(g, func(option game.Game, side game.Side) game.Game {
			return s.Sub(Cool(s, option, t), s.Signed(side, tax))
		})
	}))
}

// Freeze returns g cooled by its own temperature. A number stays as it is.
func Freeze(s *game.Store, g game.Game) game.Game {
	if g.IsNumber() {
		return g
	}
	return Cool(s, g, Temperature(s, g))
}

// Heat returns g with a reward of t for every move. Numbers stay as they are.
func Heat(s *game.Store, g, t game.Game) game.Game {
	if g.IsNumber() {
		return g
	}
	// A negative reward can turn a game into a number, which does not move with its options.
	var shift dyadic.Number
	if s.Stop(t, game.Right).Sign() > 0 {
		g, shift = base(s, g, false)
	}
	return s.Add(s.Number(shift), game.Memo[heated](s).Get(s, [2]game.Game{g, t}, func() game.Game {
		return s.Map(g, func(option game.Game, side game.Side) game.Game {
			return s.Add(Heat(s, option, t), s.Signed(side, t))
		})
	}))
}

// Overheat is Heat carried on down to the integers, where n becomes n copies of unit.
func Overheat(s *game.Store, g, unit, t game.Game) game.Game {
	if s.IsInteger(g) {
		return s.Norton(g, unit)
	}
	return game.Memo[overheated](s).Get(s, [3]game.Game{g, unit, t}, func() game.Game {
		return s.Map(g, func(option game.Game, side game.Side) game.Game {
			return s.Add(Overheat(s, option, unit, t), s.Signed(side, t))
		})
	})
}
