package naive

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// OrdinalSum returns the form in which a move in g also removes h.
func OrdinalSum(g, h *Form) *Form {
	over := func(option *Form) *Form { return OrdinalSum(g, option) }
	return &Form{slices.Concat(g.Left, each(h.Left, over)), slices.Concat(g.Right, each(h.Right, over))}
}

// Product multiplies two forms by Conway's formula alone. It leaves the sums to the store.
func Product(s *game.Store, g, h *Form) game.Game {
	var known map[[2]*Form]game.Game
	var product func(g, h *Form) game.Game
	product = func(g, h *Form) game.Game {
		pairs := func(inG, inH []*Form) (options []game.Game) {
			for _, a := range inG {
				for _, b := range inH {
					options = append(options, s.Sub(s.Add(product(a, h), product(g, b)), product(a, b)))
				}
			}
			return options
		}
		return memo(&known, [2]*Form{g, h}, func() game.Game {
			return s.Make(append(pairs(g.Left, h.Left), pairs(g.Right, h.Right)...), append(pairs(g.Left, h.Right), pairs(g.Right, h.Left)...))
		})
	}
	return product(g, h)
}
