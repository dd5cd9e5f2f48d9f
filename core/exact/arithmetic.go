package exact

import (
	"errors"
	"math/big"

	"github.com/upstar-cgt/upstar/core/work"
)

// maxDegree bounds rational functions, whose reduction grows costly. Past it an operation becomes an atom.
const maxDegree = 24

// Neg returns −x.
func Neg(x Real) Real {
	return Real{roots: x.roots.neg(), atom: x.atom, num: x.num.scaled(big.NewRat(-1, 1)), den: x.den}
}

// Add returns x + y.
func Add(m *work.Meter, x, y Real) Real {
	if x.atom == nil && y.atom == nil {
		return x.roots.add(m, y.roots).real()
	}
	if u, v, ok := align(m, x, y); ok {
		num := u.num.mul(m, v.den).plus(m, big.NewRat(1, 1), 0, v.num.mul(m, u.den))
		return unsquare(m, u.atom.of(m, num, u.den.mul(m, v.den)), opAdd, x, y)
	}
	return combine(opAdd, x, y)
}

// Sub returns x − y.
func Sub(m *work.Meter, x, y Real) Real { return Add(m, x, Neg(y)) }

// Mul returns x·y.
func Mul(m *work.Meter, x, y Real) Real {
	if x.atom == nil && y.atom == nil {
		return x.roots.mul(m, y.roots).real()
	}
	if u, v, ok := align(m, x, y); ok {
		return unsquare(m, u.atom.of(m, u.num.mul(m, v.num), u.den.mul(m, v.den)), opMul, x, y)
	}
	return combine(opMul, x, y)
}

// unsquare returns the result of x op y with no square of a root left in it, which would give
// the number a second form: a + c·(√t)² becomes a + c·t, and anything else stays an expression.
func unsquare(m *work.Meter, result Real, op operator, x, y Real) Real {
	switch t := result.atom; {
	case t == nil || t.op != opSqrt || result.isMobius():
		return result
	case len(result.den) == 1 && len(result.num) == 3 && result.num[1].Sign() == 0:
		return Add(m, FromRat(result.num[0]), Mul(m, FromRat(result.num[2]), t.x))
	}
	return expression(atom{op: op, kind: result.Kind(), x: x, y: y})
}

// align writes x and y, not both sums of roots, as rational functions of one atom, if it can.
func align(m *work.Meter, x, y Real) (u, v Real, ok bool) {
	lift := func(c Real, t *atom) Real {
		return Real{atom: t, num: constant(c.roots.rationalPart()), den: constant(big.NewRat(1, 1))}
	}
	switch {
	case x.Kind() == Rational:
		return lift(x, y.atom), y, true
	case y.Kind() == Rational:
		return x, lift(y, x.atom), true
	case x.atom == nil || y.atom == nil:
		return x, y, false
	case !x.atom.same(y.atom):
		if y, ok = rebase(m, y, x.atom); !ok {
			return x, y, false
		}
	}
	return x, y, x.degree()+y.degree() <= maxDegree
}

func (x Real) degree() int { return max(len(x.num), len(x.den)) - 1 }

// Quo returns x/y. It refuses a y that is 0 or cannot be told from 0.
func Quo(m *work.Meter, x, y Real) Real { return Mul(m, x, inverse(m, y)) }

func inverse(m *work.Meter, x Real) Real {
	if k := x.Kind(); (k == Rational || k == Unknown) && sign(m, x) == 0 {
		work.Halt(errors.New("division by zero has no value"))
	}
	if x.atom == nil {
		return x.roots.inverse(m).real()
	}
	return x.atom.of(m, x.den, x.num)
}

// Sqrt returns the square root of x. It refuses a negative x.
func Sqrt(m *work.Meter, x Real) Real {
	if sign(m, x) < 0 {
		work.Halt(errors.New("a negative number has no real square root"))
	}
	for _, t := range x.roots {
		spend(m, 16*ratBits(t.coefficient))
	}
	kind := x.Kind()
	switch kind {
	case Rational:
		return rootOf(x.roots.rationalPart()).real()
	case Quadratic:
		if root, ok := denest(m, x.roots); ok {
			return root
		}
		kind = Algebraic // the square of a quadratic has a square norm
	}
	return expression(atom{op: opSqrt, kind: kind, x: x})
}

// denest returns √(a + b√d) as √((a+r)/2) ± √((a−r)/2), if the norm is the square of a rational r.
func denest(m *work.Meter, x roots) (Real, bool) {
	norm := x.norm()
	if norm.Sign() < 0 {
		return Real{}, false
	}
	r, ok := rootOf(norm).real().Rat()
	if !ok {
		return Real{}, false
	}
	a, half := x.rationalPart(), big.NewRat(1, 2)
	lesser := rootOf(mulRat(new(big.Rat).Sub(a, r), half))
	if x[len(x)-1].coefficient.Sign() < 0 {
		lesser = lesser.neg()
	}
	return rootOf(mulRat(new(big.Rat).Add(a, r), half)).add(m, lesser).real(), true
}

// Pow returns x to the power n.
func Pow(m *work.Meter, x Real, n int) Real {
	if n < 0 {
		if x, n = inverse(m, x), -n; n < 0 {
			work.Halt(errTooBig)
		}
	}
	if x.atom != nil && n > max(1, maxDegree/x.degree()) {
		kind := Unknown
		if x.Kind() == Transcendental {
			kind = Transcendental
		}
		power := expression(atom{op: opPow, kind: kind, x: x, exponent: n})
		power.enclose(m, startBits) // refuses a power with too many digits
		return power
	}
	power := whole(1)
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			power = Mul(m, power, x)
		}
		if n > 1 {
			x = Mul(m, x, x)
		}
	}
	return power
}
