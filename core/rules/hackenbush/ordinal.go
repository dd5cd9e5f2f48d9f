package hackenbush

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

type loadedEdge struct {
	colour Colour
	load   game.Game
}

type loadedEdges struct {
	game.Cache[loadedEdge, game.Game]
}

// onEdge returns the ordinal sum of one edge and its load: a player cuts the edge,
// leaving nothing, or moves in the load.
func onEdge(s *game.Store, colour Colour, load game.Game) game.Game {
	if colour == Red {
		return s.Neg(onEdge(s, Blue, s.Neg(load)))
	}
	if colour == Blue && load.IsNumber() {
		return s.Number(onBlue(s.Stop(load, game.Left)))
	}
	if colour == Green && s.IsNimber(load) {
		_, ups, nim, _ := s.AsUpStar(load)
		return s.UpStar(ups, nim.Add(nim, big.NewInt(1)))
	}
	return game.Memo[loadedEdges](s).Get(s, loadedEdge{colour, load}, func() game.Game {
		var options [2][]game.Game
		for _, side := range [2]game.Side{game.Left, game.Right} {
			if colour.cutBy(side) {
				options[side] = []game.Game{{}}
			}
			for _, option := range s.Options(load, side) {
				options[side] = append(options[side], onEdge(s, colour, option))
			}
		}
		return s.Make(options[game.Left], options[game.Right])
	})
}

// onBlue puts a plus before the sign expansion of x: it returns (x + n + 1)/2ⁿ,
// for the least n ≥ 0 that makes x + n positive.
func onBlue(x dyadic.Number) dyadic.Number {
	n, _ := x.Neg().Floor().Scaled(0)
	n = max(n+1, 0)
	return x.Add(dyadic.Int(n + 1)).Mul(dyadic.New(1, int(n)))
}
