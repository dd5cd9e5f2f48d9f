package atomic

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

var errBase = errors.New("powers are defined for a game whose canonical form is {0|H}, such as ↑")

// PowTo returns g + g² + … + gⁿ for g = {0|H} and n ≥ 0. It is the ordinal sum g:(n−1).
func PowTo(s *game.Store, g game.Game, n int) (game.Game, error) {
	if !slices.Equal(s.Options(g, game.Left), []game.Game{{}}) || len(s.Options(g, game.Right)) != 1 {
		return game.Game{}, errBase
	}
	return powTo(s, g, n), nil
}

// Pow returns gⁿ for g = {0|H} and n ≥ 1: what the nth term adds to [PowTo].
func Pow(s *game.Store, g game.Game, n int) (game.Game, error) {
	if _, err := PowTo(s, g, 0); err != nil {
		return game.Game{}, err
	}
	return pow(s, g, n), nil
}

func powTo(s *game.Store, g game.Game, n int) game.Game {
	if n == 0 {
		return game.Game{}
	}
	return s.OrdinalSum(g, s.Int(n-1))
}

func pow(s *game.Store, g game.Game, n int) game.Game {
	if g == up(s) { // ↑ⁿ = {0 | ∗ − ↑ − … − ↑ⁿ⁻¹} needs no difference of two deep games
		return s.Make([]game.Game{{}}, []game.Game{s.Sub(s.Star(1), powTo(s, g, n-1))})
	}
	return s.Sub(powTo(s, g, n), powTo(s, g, n-1))
}

var errNotUptimal = errors.New("this game is not an uptimal: it is not a number and a nimber plus whole multiples of ↑, ↑², ↑³, …")

// Uptimal returns the expansion of g in powers of up: "0.21" is 2·↑ + ↑², and "0.21*" adds a star.
// A digit outside 0 to 9 stands in brackets, and a number is added in front: "3 + 0.1(-2)".
func Uptimal(s *game.Store, g game.Game) (string, error) {
	x, small := s.Stop(g, game.Left), g.Shape()
	if !s.IsAllSmall(small) {
		return "", errNotUptimal
	}
	weight := weigh(s, small, game.Game{})
	if !s.IsInteger(weight) {
		return "", errNotUptimal
	}
	first := s.Stop(weight, game.Left).Num()
	rest, nim := withoutStar(s, s.Sub(small, ups(s, first)))
	digits := []*big.Int{first}
	// No power of up, and no digit, can pass the height of the game.
	height := s.Birthday(rest)
	for n := 2; rest != (game.Game{}); n++ {
		unit := pow(s, up(s), n)
		bound := s.Times(height, unit)
		if big.NewInt(int64(n)).Cmp(height) > 0 || !s.LessEq(rest, bound) || !s.LessEq(s.Neg(bound), rest) {
			return "", errNotUptimal
		}
		digit := greatest(new(big.Int), func(d *big.Int) bool { return s.LessEq(s.Times(d, unit), rest) })
		// What is left is far smaller than the unit, on one side of a multiple or the other.
		rest = s.Sub(rest, s.Times(digit, unit))
		if !s.LessEq(rest, s.Sub(unit, rest)) {
			rest = s.Sub(rest, unit)
			digit.Add(digit, big.NewInt(1))
		}
		digits = append(digits, digit)
	}
	return expansion(x, digits, nim), nil
}

// withoutStar takes from a game of weight 0 the nimber that leaves it comparable with 0, if one does.
func withoutStar(s *game.Store, g game.Game) (game.Game, *big.Int) {
	if _, _, nim, ok := s.AsUpStar(g); ok {
		return game.Game{}, nim
	}
	for n := 0; s.Star(n) != s.RemoteStar(g); n++ {
		if s.Compare(g, s.Star(n)) != game.FirstWins {
			return s.Add(g, s.Star(n)), big.NewInt(int64(n))
		}
	}
	return g, new(big.Int)
}

func expansion(x dyadic.Number, digits []*big.Int, nim *big.Int) string {
	positive := slices.ContainsFunc(digits, func(d *big.Int) bool { return d.Sign() > 0 })
	negative := !positive && slices.ContainsFunc(digits, func(d *big.Int) bool { return d.Sign() < 0 })
	var text strings.Builder
	switch {
	case !positive && !negative:
		text.WriteString(x.String())
		digits = nil
	case x.Sign() == 0 && negative:
		text.WriteString("-0.")
	case x.Sign() == 0:
		text.WriteString("0.")
	case negative:
		text.WriteString(x.String() + " - 0.")
	default:
		text.WriteString(x.String() + " + 0.")
	}
	for _, d := range digits {
		if negative {
			d.Neg(d)
		}
		if digit := d.String(); len(digit) == 1 {
			text.WriteString(digit)
		} else {
			text.WriteString("(" + digit + ")")
		}
	}
	if nim.Sign() > 0 {
		text.WriteString("*")
	}
	if nim.BitLen() > 1 {
		text.WriteString(nim.String())
	}
	return text.String()
}

// BelowPowers reports whether g lies between −↑ⁿ and ↑ⁿ for every n, as the tinies do.
// Powers taller than g all compare with it alike, so one of them decides.
func BelowPowers(s *game.Store, g game.Game) bool {
	height := s.Birthday(g)
	if !s.IsInfinitesimal(g) || !height.IsInt64() {
		return false
	}
	power := pow(s, up(s), int(height.Int64())+2)
	return s.LessEq(g, power) && s.LessEq(s.Neg(power), g)
}
