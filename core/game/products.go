package game

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/work"
)

// Map returns {f(G^L, Left) | f(G^R, Right)}, over the canonical options of g.
func (s *Store) Map(g Game, f func(option Game, side Side) Game) Game {
	var options [2][]Game
	for side := range Side(2) {
		options[side] = s.Options(g, side)
		for i, option := range options[side] {
			options[side][i] = f(option, side)
		}
	}
	return s.Make(options[Left], options[Right])
}

// Signed returns g for Left and −g for Right: g counted in side's favour.
func (s *Store) Signed(side Side, g Game) Game {
	if side == Right {
		return s.Neg(g)
	}
	return g
}

// Incentives returns the undominated gains from the moves of the given sides:
// G^L − G for Left, and G − G^R for Right.
func (s *Store) Incentives(g Game, sides ...Side) []Game {
	var gains []Game
	for _, side := range sides {
		for _, option := range s.Options(g, side) {
			gains = append(gains, s.Signed(side, s.Sub(option, g)))
		}
	}
	return s.Best(Left, gains)
}

type (
	ordinalSums    struct{ Cache[[2]Game, Game] }
	nortonProducts struct{ Cache[[2]Game, Game] }
	conwayProducts struct{ Cache[[2]Game, Game] }
)

// OrdinalSum returns G:H on the canonical form of g: a move in g also removes h.
func (s *Store) OrdinalSum(g, h Game) Game {
	if g == (Game{}) {
		return h
	}
	if g.IsNumber() && h.IsNumber() {
		return s.Number(appendSigns(s.decode(g.w), s.decode(h.w)))
	}
	return Memo[ordinalSums](s).Get(s, [2]Game{g, h}, func() Game {
		var options [2][]Game
		for side := range Side(2) {
			options[side] = s.Options(g, side)
			for _, option := range s.Options(h, side) {
				options[side] = append(options[side], s.OrdinalSum(g, option))
			}
		}
		return s.Make(options[Left], options[Right])
	})
}

// appendSigns returns the number whose sign expansion is that of x, which is not 0, and then that of y.
func appendSigns(x, y dyadic.Number) dyadic.Number {
	switch {
	case y.Sign() == 0 || x.IsInt() && x.Sign() == y.Sign():
		return x.Add(y)
	case y.Sign() < 0:
		return appendSigns(x.Neg(), y.Neg()).Neg()
	}
	// Each plus with which y begins halves the gap up to x's right option.
	whole, fits := y.Floor().Scaled(0)
	if !fits || whole > maxNumberBits {
		work.Halt(errDigits)
	}
	n := whole + 1
	gap := dyadic.New(1, x.Exp())
	left := dyadic.Int(n + 1).Sub(y).Mul(dyadic.New(1, int(n)))
	return x.Add(gap).Sub(gap.Mul(left))
}

// Norton returns the Norton multiple G·U, which extends "n copies of U" from integers to games.
func (s *Store) Norton(g, unit Game) Game {
	if s.IsInteger(g) {
		return s.Times(s.Stop(g, Left).Num(), unit)
	}
	return Memo[nortonProducts](s).Get(s, [2]Game{g, unit}, func() Game {
		var options [2][]Game
		for _, incentive := range s.Incentives(unit, Left, Right) {
			for side := range Side(2) {
				step := s.Signed(side, s.Add(unit, incentive))
				for _, option := range s.Options(g, side) {
					options[side] = append(options[side], s.Add(s.Norton(option, unit), step))
				}
			}
		}
		return s.Make(options[Left], options[Right])
	})
}

// ConwayProduct returns the product of the canonical forms, by the formula that multiplies numbers.
func (s *Store) ConwayProduct(g, h Game) Game {
	if g.w > h.w {
		g, h = h, g
	}
	switch {
	case g.IsNumber() && h.IsNumber():
		return s.Number(s.Stop(g, Left).Mul(s.Stop(h, Left)))
	case s.IsInteger(g):
		return s.Norton(g, h)
	case s.IsInteger(h):
		return s.Norton(h, g)
	case s.IsNimber(g) && s.IsNimber(h):
		_, _, a, _ := s.AsUpStar(g)
		_, _, b, _ := s.AsUpStar(h)
		return s.UpStar(new(big.Int), s.nimProduct(a, b))
	}
	return Memo[conwayProducts](s).Get(s, [2]Game{g, h}, func() Game {
		var options [2][]Game
		for inG := range Side(2) {
			for inH := range Side(2) {
				for _, a := range s.Options(g, inG) {
					for _, b := range s.Options(h, inH) {
						option := s.Sub(s.Add(s.ConwayProduct(a, h), s.ConwayProduct(g, b)), s.ConwayProduct(a, b))
						options[inG^inH] = append(options[inG^inH], option)
					}
				}
			}
		}
		return s.Make(options[Left], options[Right])
	})
}

// nimProduct splits its factors at a Fermat power F, whose nim-square is F ⊕ F/2.
func (s *Store) nimProduct(a, b *big.Int) *big.Int {
	s.meter.Tick()
	if a.BitLen() <= 1 || b.BitLen() <= 1 {
		return new(big.Int).Mul(a, b)
	}
	half := uint(1)
	for int(2*half) < max(a.BitLen(), b.BitLen()) {
		half *= 2
	}
	xor := func(x, y *big.Int) *big.Int { return new(big.Int).Xor(x, y) }
	shifted := func(x *big.Int, n uint) *big.Int { return new(big.Int).Lsh(x, n) }
	aHigh, bHigh := new(big.Int).Rsh(a, half), new(big.Int).Rsh(b, half)
	aLow, bLow := xor(a, shifted(aHigh, half)), xor(b, shifted(bHigh, half))
	low := s.nimProduct(aLow, bLow)
	middle := xor(s.nimProduct(xor(aHigh, aLow), xor(bHigh, bLow)), low)
	carry := s.nimProduct(s.nimProduct(aHigh, bHigh), shifted(big.NewInt(1), half-1))
	return xor(shifted(middle, half), xor(low, carry))
}
