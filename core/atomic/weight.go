package atomic

import (
	"errors"
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

var (
	errNotInfinitesimal = errors.New("this game has no atomic weight: it is not infinitesimal, so no multiple of ↑ is near it")
	errNotAtomic        = errors.New("this game has no atomic weight: it is infinitesimal, but a threat inside it outweighs any number of ups, and it is not within ↑ and a remote star of the multiple of ↑ that the calculus gives")
)

// Weight returns the atomic weight of g: the game w for which g is w·↑, give or take
// what a remote star hides. Every all-small game has one, and so do some other infinitesimals.
func Weight(s *game.Store, g game.Game) (game.Game, error) {
	if s.IsAllSmall(g) {
		return weigh(s, g, game.Game{}), nil
	}
	if !s.IsInfinitesimal(g) {
		return game.Game{}, errNotInfinitesimal
	}
	// The calculus needs a weight for each number inside g. Any that is vast beside the depth
	// of g serves, and a true weight cannot depend on the choice. The definition then checks it.
	vast := dyadic.NewBig(s.Birthday(g), 0).Mul(dyadic.Int(16))
	w := weigh(s, g, s.Number(vast))
	if w != weigh(s, g, s.Number(vast.Add(vast))) {
		return game.Game{}, errNotAtomic
	}
	rest := s.Sub(g, s.Norton(w, up(s)))
	margin := s.Add(up(s), s.RemoteStar(rest))
	if !s.LessEq(rest, margin) || !s.LessEq(s.Neg(margin), rest) {
		return game.Game{}, errNotAtomic
	}
	return w, nil
}

type weights struct {
	game.Cache[[2]game.Game, game.Game]
}

// weigh is the atomic weight calculus, with every positive number weighing vast.
func weigh(s *game.Store, g, vast game.Game) game.Game {
	if x, n, _, ok := s.AsUpStar(g); ok {
		return s.Add(s.Number(dyadic.NewBig(n, 0)), s.Times(big.NewInt(int64(x.Sign())), vast))
	}
	if s.IsAllSmall(g) {
		vast = game.Game{}
	}
	return game.Memo[weights](s).Get(s, [2]game.Game{g, vast}, func() game.Game {
		var options [2][]game.Game
		for side := range game.Side(2) {
			for _, option := range s.Options(g, side) {
				options[side] = append(options[side], s.Sub(weigh(s, option, vast), s.Signed(side, s.Int(2))))
			}
		}
		if w := s.Make(options[game.Left], options[game.Right]); !s.IsInteger(w) {
			return w
		}
		// The exceptional case: whoever beats a remote star gets the best integer that fits.
		switch s.Compare(g, s.RemoteStar(g)) {
		case game.LeftWins:
			return farthestInteger(s, game.Left, options[game.Right])
		case game.RightWins:
			return farthestInteger(s, game.Right, options[game.Left])
		}
		return game.Game{}
	})
}

// farthestInteger returns the best integer for side that is not as good as any of the limits.
func farthestInteger(s *game.Store, side game.Side, limits []game.Game) game.Game {
	integer := func(n *big.Int) game.Game { return s.Signed(side, s.Number(dyadic.NewBig(n, 0))) }
	start := s.Stop(s.Signed(side, limits[0]), game.Left).Floor().Num()
	return integer(greatest(start, func(n *big.Int) bool {
		for _, limit := range limits {
			if s.AtLeast(side, integer(n), limit) {
				return false
			}
		}
		return true
	}))
}
