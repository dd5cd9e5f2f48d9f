package notation

import (
	"cmp"
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

type sortedShapes struct {
	game.Cache[game.Game, [2][]game.Game]
}

// Options returns the canonical options of one side in the order they are printed.
// Unlike the store's own order, it depends on nothing but the games.
func Options(s *game.Store, g game.Game, side game.Side) []game.Game {
	if g.IsNumber() {
		return s.Options(g, side)
	}
	sorted := game.Memo[sortedShapes](s).Get(s, g.Shape(), func() (options [2][]game.Game) {
		for side := range game.Side(2) {
			options[side] = s.Options(g.Shape(), side)
			s.Meter().Charge(8 * int64(len(options[side])))
			Sort(s, options[side])
		}
		return options
	})
	options, shift := slices.Clone(sorted[side]), s.Number(s.Stop(g, game.Left))
	for i, option := range options {
		options[i] = s.Add(option, shift)
	}
	return options
}

// Sort puts games in printing order: numbers plus ups and stars first, then the rest by their stops.
func Sort(s *game.Store, games []game.Game) {
	slices.SortFunc(games, func(g, h game.Game) int { return compare(s, g, h) })
}

func compare(s *game.Store, g, h game.Game) int {
	if g == h {
		return 0
	}
	s.Meter().Enter()
	defer s.Meter().Leave()
	x, gUps, gNim, gPlain := s.AsUpStar(g)
	y, hUps, hNim, hPlain := s.AsUpStar(h)
	switch {
	case gPlain && hPlain:
		return cmp.Or(x.Cmp(y), gUps.CmpAbs(hUps), hUps.Cmp(gUps), gNim.Cmp(hNim))
	case gPlain:
		return -1
	case hPlain:
		return 1
	}
	order := cmp.Or(s.Stop(h, game.Left).Cmp(s.Stop(g, game.Left)), s.Stop(h, game.Right).Cmp(s.Stop(g, game.Right)))
	for side := game.Left; order == 0 && side <= game.Right; side++ {
		order = slices.CompareFunc(Options(s, g, side), Options(s, h, side), func(a, b game.Game) int { return compare(s, a, b) })
	}
	return order
}
