package value

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
)

// A Real is an exact number that is not dyadic, and so is no short game.
type Real struct{ Exact exact.Real }

var realKind = &Kind{
	Name: "real", Rung: RealRung,
	Lift:     func(_ *Env, v Value) Value { return Real{exact.FromRat(dyadicOf(v).Rat())} },
	Negate:   func(_ *Env, v Value) Value { return Real{exact.Neg(v.(Real).Exact)} },
	Add:      func(e *Env, a, b Value) Value { return e.OfReal(exact.Add(e.Meter, a.(Real).Exact, b.(Real).Exact)) },
	Multiply: func(e *Env, a, b Value) Value { return e.OfReal(exact.Mul(e.Meter, a.(Real).Exact, b.(Real).Exact)) },
	Divide:   func(e *Env, a, b Value) Value { return e.OfReal(exact.Quo(e.Meter, a.(Real).Exact, b.(Real).Exact)) },
	Compare: func(e *Env, a, b Value) game.Outcome {
		return outcomeOfSign(exact.Cmp(e.Meter, a.(Real).Exact, b.(Real).Exact))
	},
}

func (Real) Kind() *Kind { return realKind }

func (x Real) Print(p *Printer) { p.WriteOneOf(x.Exact.String, x.Exact.Unicode, x.Exact.LaTeX) }

func (x Real) AppendKey(_ *Env, key []byte) []byte { return AppendText(key, "r", x.Exact.String()) }

// IsReal reports whether v is a [Real].
func IsReal(v Value) bool {
	_, ok := v.(Real)
	return ok
}

// OfReal returns x as a value, which is a number if x is dyadic.
func (e *Env) OfReal(x exact.Real) Value {
	if r, ok := x.Rat(); ok {
		return e.OfRat(r)
	}
	return Real{x}
}

// OfRat returns r as a value, within the limit on digits.
func (e *Env) OfRat(r *big.Rat) Value {
	if x, ok := dyadic.FromRat(r); ok {
		return e.OfNumber(x)
	}
	checkDigits(r)
	return Real{exact.FromRat(r)}
}

// AsReal returns v as a real number, dyadic or not, or refuses.
func (e *Env) AsReal(v Value) exact.Real {
	if x, ok := v.(Real); ok {
		return x.Exact
	}
	return exact.FromRat(e.AsNumber(v).Rat())
}
