package exact

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/upstar-cgt/upstar/core/work"
)

// maxOperations bounds an expression written out as a tree, and so its depth and its printed length.
const maxOperations = 500

type operator int

const (
	opE operator = iota
	opPi
	opPrefix      // terms, then unknown ones
	opProgression // terms, then on from the last by step
	opAdd
	opMul
	opSqrt
	opPow
)

// An atom is a number that algebra treats as a variable.
type atom struct {
	op         operator
	kind       Kind
	vague      bool // it depends on a prefix
	operations int

	terms    []*big.Int
	step     *big.Int
	x, y     Real
	exponent int
}

func (t *atom) real() Real {
	one := big.NewRat(1, 1)
	return Real{atom: t, num: poly{new(big.Rat), one}, den: poly{one}}
}

// expression completes an atom that applies an operator to x and y.
func expression(t atom) Real {
	t.operations, t.vague = 1+t.x.operations()+t.y.operations(), t.x.isVague() || t.y.isVague()
	if t.operations > maxOperations {
		work.Halt(fmt.Errorf("the number goes past the limit of %d operations that do not simplify", maxOperations))
	}
	return t.real()
}

// operations counts the atom's operations once for each time that x mentions it.
func (x Real) operations() int {
	mentions := 0
	for _, p := range []poly{x.num, x.den} {
		for i, c := range p {
			if i > 0 && c.Sign() != 0 {
				mentions += x.atom.operations
			}
		}
	}
	return mentions
}

// combine returns the sum or product of two numbers, neither 0, that share no normal form.
func combine(op operator, x, y Real) Real {
	algebraic := func(z Real) bool { k := z.Kind(); return k == Rational || k == Quadratic || k == Algebraic }
	kind := Unknown
	if x.Kind() == Transcendental && algebraic(y) || y.Kind() == Transcendental && algebraic(x) {
		kind = Transcendental
	}
	return expression(atom{op: op, kind: kind, x: x, y: y})
}

// same reports whether t and u are written alike. Two prefixes with the same terms name one number.
func (t *atom) same(u *atom) bool {
	if t == u {
		return true
	}
	if t == nil || u == nil || t.op != u.op || t.exponent != u.exponent || t.operations != u.operations {
		return false
	}
	switch t.op {
	case opPrefix, opProgression:
		return sameTerms(t.terms, u.terms) && (t.op == opPrefix || t.step.Cmp(u.step) == 0)
	case opAdd, opMul:
		if t.x.same(u.y) && t.y.same(u.x) {
			return true
		}
	}
	return t.x.same(u.x) && t.y.same(u.y)
}

func (x Real) same(y Real) bool {
	return x.num.equal(y.num) && x.den.equal(y.den) && x.atom.same(y.atom) &&
		slices.EqualFunc(x.roots, y.roots, func(s, t root) bool {
			return s.coefficient.Cmp(t.coefficient) == 0 && s.radicand.Cmp(t.radicand) == 0
		})
}

func sameTerms(a, b []*big.Int) bool {
	return slices.EqualFunc(a, b, func(s, t *big.Int) bool { return s.Cmp(t) == 0 })
}
