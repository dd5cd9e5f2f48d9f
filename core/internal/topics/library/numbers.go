package library

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/work"
)

// power is pow on a number. It sizes the answer before it computes it.
func power(c *eval.Call) any {
	base, exponent := c.Real(0), c.Integer(1)
	r, rational := base.Rat()
	if !rational {
		return exact.Pow(c.Store.Meter(), base, c.Int(1, -eval.MaxBits, eval.MaxBits, "for a power, which keeps it within 100,000 digits"))
	}
	if exponent.Sign() < 0 {
		if r.Sign() == 0 {
			eval.Refuse("a negative power of 0 divides by zero")
		}
		r, exponent = new(big.Rat).Inv(r), exponent.Neg(exponent)
	}
	leastBits := big.NewInt(int64(max(r.Num().BitLen(), r.Denom().BitLen()) - 1))
	if leastBits.Mul(leastBits, exponent).Cmp(big.NewInt(eval.MaxBits)) > 0 {
		work.Halt(eval.ErrDigits)
	}
	top := new(big.Int).Exp(r.Num(), exponent, nil)
	return new(big.Rat).SetFrac(top, new(big.Int).Exp(r.Denom(), exponent, nil))
}

func constant(value func() exact.Real) func(*eval.Call) any {
	return func(*eval.Call) any { return value() }
}

func numbers() []eval.Function {
	return topic("Numbers", eval.Function{
		Name: "phi", Example: "phi × phi - phi", Help: "The golden ratio, (1 + √5)/2.", Run: constant(exact.Phi),
	}, eval.Function{
		Name: "e", Example: "e - 1", Help: "The base of natural logarithms.", Run: constant(exact.E),
	}, eval.Function{
		Name: "pi", Example: "pi/(pi - 1)", Help: "π.", Run: constant(exact.Pi),
	}, eval.Function{
		Name: "sqrt", Params: "x", Example: "sqrt(8)", Help: "The exact square root, also written √x.",
		Run: func(c *eval.Call) any { return exact.Sqrt(c.Store.Meter(), c.Real(0)) },
	}, eval.Function{
		Name: "floor", Params: "x", Example: "floor(1000 × sqrt(2))", Help: "The greatest integer that is at most x.",
		Run: func(c *eval.Call) any { return exact.Floor(c.Store.Meter(), c.Real(0)) },
	}, eval.Function{
		Name: "abs", Params: "x", Example: "abs(1 - sqrt(2))", Help: "The size of a number, without its sign.",
		Run: func(c *eval.Call) any {
			if x := c.Real(0); c.Compare(c.Value(0), c.Normal(0)) == game.RightWins {
				return exact.Neg(x)
			}
			return c.Real(0)
		},
	}, eval.Function{
		Name: "mod", Params: "a, n", Example: "mod(17, 5)", Help: "The remainder, from 0 up to n − 1, when an integer a is divided by n.",
		Run: func(c *eval.Call) any {
			a, n := c.Integer(0), c.Integer(1)
			if n.Sign() <= 0 {
				c.Fail(1, "this must be 1 or more")
			}
			return a.Mod(a, n)
		},
	})
}
