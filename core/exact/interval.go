package exact

import (
	"math/big"
	"slices"

	"github.com/upstar-cgt/upstar/core/work"
)

// An interval holds a number between lo/2ᵇⁱᵗˢ and hi/2ᵇⁱᵗˢ, ends included. Every operation
// rounds outward. The zero interval is unbounded, as after dividing by one that holds 0.
type interval struct {
	lo, hi *big.Int
	bits   uint
}

func (a interval) bounded() bool { return a.lo != nil }

func fraction(num, den *big.Int, bits uint) interval {
	lo, rest := new(big.Int).DivMod(new(big.Int).Lsh(num, bits), den, new(big.Int))
	return interval{lo, add(lo, big.NewInt(int64(rest.Sign()))), bits}
}

func hull(a, b interval) interval {
	ends := []*big.Int{a.lo, a.hi, b.lo, b.hi}
	return interval{slices.MinFunc(ends, (*big.Int).Cmp), slices.MaxFunc(ends, (*big.Int).Cmp), a.bits}
}

// coarsened returns a with fewer bits.
func (a interval) coarsened(bits uint) interval {
	return interval{new(big.Int).Rsh(a.lo, a.bits-bits), neg(new(big.Int).Rsh(neg(a.hi), a.bits-bits)), bits}
}

func (a interval) add(b interval) interval {
	if !a.bounded() || !b.bounded() {
		return interval{}
	}
	return interval{add(a.lo, b.lo), add(a.hi, b.hi), a.bits}
}

func (a interval) mul(m *work.Meter, b interval) interval {
	if !a.bounded() || !b.bounded() {
		return interval{}
	}
	spend(m, a.hi.BitLen()+b.hi.BitLen())
	row := func(c *big.Int) interval { return interval{mul(c, b.lo), mul(c, b.hi), 2 * a.bits} }
	product := hull(row(a.lo), row(a.hi)).coarsened(a.bits)
	if max(product.lo.BitLen(), product.hi.BitLen()) > int(a.bits)+maxBits {
		if product.lo.Sign() == product.hi.Sign() && min(product.lo.BitLen(), product.hi.BitLen()) > int(a.bits)+maxBits {
			work.Halt(errTooBig)
		}
		return interval{}
	}
	return product
}

func (a interval) quo(m *work.Meter, b interval) interval {
	if !a.bounded() || !b.bounded() || b.lo.Sign()*b.hi.Sign() <= 0 {
		return interval{}
	}
	if b.lo.Sign() < 0 {
		a, b = interval{neg(a.hi), neg(a.lo), a.bits}, interval{neg(b.hi), neg(b.lo), b.bits}
	}
	spend(m, a.hi.BitLen()+b.hi.BitLen())
	column := func(c *big.Int) interval { return hull(fraction(a.lo, c, a.bits), fraction(a.hi, c, a.bits)) }
	return hull(column(b.lo), column(b.hi))
}

// sqrt is for an interval whose number is not negative.
func (a interval) sqrt() interval {
	if !a.bounded() {
		return a
	}
	root := func(n *big.Int) *big.Int {
		if n.Sign() <= 0 {
			return new(big.Int)
		}
		return new(big.Int).Sqrt(new(big.Int).Lsh(n, a.bits))
	}
	return interval{root(a.lo), add(root(a.hi), big.NewInt(1)), a.bits}
}

// enclose returns an interval around x that, unless x is vague, closes in on it as bits grow.
func (x Real) enclose(m *work.Meter, bits uint) interval {
	m.Enter()
	defer m.Leave()
	spend(m, int(bits))
	if x.atom != nil {
		t := x.atom.enclose(m, bits)
		value := x.num.enclose(m, t, bits)
		if len(x.den) > 1 {
			value = value.quo(m, x.den.enclose(m, t, bits))
		}
		return value
	}
	sum := interval{new(big.Int), new(big.Int), bits}
	for _, t := range x.roots {
		spend(m, 16*int(bits))
		sum = sum.add(t.enclose(bits))
	}
	return sum
}

func (t root) enclose(bits uint) interval {
	num, den := t.coefficient.Num(), t.coefficient.Denom()
	if isOne(t.radicand) {
		return fraction(num, den, bits)
	}
	lo := new(big.Int).Lsh(mul(mul(num, num), t.radicand), 2*bits)
	lo = floorDiv(lo.Sqrt(lo), den)
	if num.Sign() < 0 {
		lo.Not(lo)
	}
	return interval{lo, add(lo, big.NewInt(1)), bits}
}

func (p poly) enclose(m *work.Meter, t interval, bits uint) interval {
	value := interval{new(big.Int), new(big.Int), bits}
	for _, c := range slices.Backward(p) {
		value = value.mul(m, t).add(fraction(c.Num(), c.Denom(), bits))
	}
	return value
}

func (t *atom) enclose(m *work.Meter, bits uint) interval {
	switch t.op {
	case opE:
		return converge(m, bits, termOfE)
	case opPi:
		return fraction(big.NewInt(4), big.NewInt(1), bits).quo(m, converge(m, bits, termOfFourOverPi))
	case opProgression:
		return converge(m, bits, func(i int) matrix { return simple(t.term(i)) })
	case opPrefix:
		c := convergents(m, t.terms)
		return hull(fraction(c[0], c[2], bits), fraction(add(c[0], c[1]), add(c[2], c[3]), bits))
	case opAdd:
		return t.x.enclose(m, bits).add(t.y.enclose(m, bits))
	case opMul:
		return t.x.enclose(m, bits).mul(m, t.y.enclose(m, bits))
	case opSqrt:
		return t.x.enclose(m, bits).sqrt()
	}
	power, base := whole(1).enclose(m, bits), t.x.enclose(m, bits)
	for n := t.exponent; n > 0; n /= 2 {
		if n%2 == 1 {
			power = power.mul(m, base)
		}
		if n > 1 {
			base = base.mul(m, base)
		}
	}
	return power
}
