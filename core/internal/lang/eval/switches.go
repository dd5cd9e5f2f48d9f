package eval

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

// addSwitches adds games {a|b} of numbers a > b, in one step each. A move in one gains {a−b|0},
// and these are totally ordered, so a move in the widest dominates every other move in the sum.
func addSwitches(s *game.Store, switches []game.Game) (sum game.Game) {
	width := func(g game.Game) dyadic.Number { return s.Stop(g, game.Left).Sub(s.Stop(g, game.Right)) }
	slices.SortFunc(switches, func(g, h game.Game) int {
		s.Meter().Tick()
		return width(g).Cmp(width(h))
	})
	for _, g := range switches {
		sum = s.Map(g, func(option game.Game, _ game.Side) game.Game { return s.Add(option, sum) })
	}
	return sum
}
