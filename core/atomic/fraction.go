package atomic

import (
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

// PowToFraction is [PowTo] for any number x ≥ 0 whose whole part fits an int. Between the whole powers
// it follows the options of x = {a|b}: the result is {g^[a] | H, g^[b]}, so ↑^[3/2] is {↑ | ∗, ↑^[2]}.
func PowToFraction(s *game.Store, g game.Game, x dyadic.Number) (game.Game, error) {
	low := x.Floor()
	whole, _ := low.Scaled(0)
	below, err := PowTo(s, g, int(whole))
	if err != nil || x.IsInt() {
		return below, err
	}
	h := s.Options(g, game.Right)[0]
	high, above := low.Add(dyadic.Int(1)), powTo(s, g, int(whole)+1)
	for {
		middle := low.Add(high).Half()
		power := s.Make([]game.Game{below}, []game.Game{h, above})
		switch x.Cmp(middle) {
		case 0:
			return power, nil
		case -1:
			high, above = middle, power
		default:
			low, below = middle, power
		}
	}
}

// PowFraction is [Pow] for any number x ≥ 1 whose whole part fits an int. It is {0 | H − g^[x−1]}.
func PowFraction(s *game.Store, g game.Game, x dyadic.Number) (game.Game, error) {
	earlier, err := PowToFraction(s, g, x.Sub(dyadic.Int(1)))
	if err != nil {
		return game.Game{}, err
	}
	return s.Make([]game.Game{{}}, []game.Game{s.Sub(s.Options(g, game.Right)[0], earlier)}), nil
}
