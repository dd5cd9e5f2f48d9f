package exact

import (
	"math/big"
	"slices"

	"github.com/upstar-cgt/upstar/core/work"
)

// A poly lists a polynomial's coefficients from the constant up. The last is not 0.
type poly []*big.Rat

func constant(c *big.Rat) poly { return poly{c}.trimmed() }

func (p poly) trimmed() poly {
	for len(p) > 0 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}

func (p poly) at(i int) *big.Rat {
	if i < 0 || i >= len(p) {
		return new(big.Rat)
	}
	return p[i]
}

func (p poly) equal(q poly) bool {
	return slices.EqualFunc(p, q, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
}

func (p poly) scaled(c *big.Rat) poly {
	out := make(poly, len(p))
	for i := range p {
		out[i] = mulRat(p[i], c)
	}
	return out
}

// plus returns p + c·tˢʰⁱᶠᵗ·q.
func (p poly) plus(m *work.Meter, c *big.Rat, shift int, q poly) poly {
	out := make(poly, max(len(p), len(q)+shift))
	for i := range out {
		out[i] = new(big.Rat).Add(p.at(i), mulRat(c, q.at(i-shift)))
		spend(m, ratBits(out[i]))
		checkSize(out[i])
	}
	return out.trimmed()
}

func (p poly) mul(m *work.Meter, q poly) (product poly) {
	for i, c := range p {
		product = product.plus(m, c, i, q)
	}
	return product
}

func (p poly) divide(m *work.Meter, q poly) (quotient, rest poly) {
	for len(p) >= len(q) {
		c, shift := new(big.Rat).Quo(p[len(p)-1], q[len(q)-1]), len(p)-len(q)
		quotient = quotient.plus(m, c, shift, constant(big.NewRat(1, 1)))
		p = p.plus(m, new(big.Rat).Neg(c), shift, q)
	}
	return quotient, p
}

// of returns num(t)/den(t) in normal form.
func (t *atom) of(m *work.Meter, num, den poly) Real {
	gcd := den
	for rest := num; len(rest) > 0; {
		_, next := gcd.divide(m, rest)
		gcd, rest = rest, next
	}
	gcd = gcd.scaled(new(big.Rat).Quo(den[len(den)-1], gcd[len(gcd)-1]))
	num, _ = num.divide(m, gcd)
	den, _ = den.divide(m, gcd)
	if len(num) <= 1 && len(den) == 1 {
		return FromRat(num.at(0))
	}
	return Real{atom: t, num: num, den: den}
}
