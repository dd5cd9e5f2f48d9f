package show

import (
	"math/big"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/internal/card"
)

// An axis places exact numbers between 0 and 1. It is the only floating point in the core.
type axis struct{ low, high *big.Rat }

// axisOver returns an axis that holds the values, with a share of their spread to spare at each end.
func axisOver(values []*big.Rat, spare *big.Rat) axis {
	a := axis{slices.MinFunc(values, (*big.Rat).Cmp), slices.MaxFunc(values, (*big.Rat).Cmp)}
	margin := new(big.Rat).Mul(a.length(), spare)
	if a.length().Sign() == 0 {
		margin.SetInt64(1)
	}
	return axis{new(big.Rat).Sub(a.low, margin), new(big.Rat).Add(a.high, margin)}
}

func (a axis) length() *big.Rat { return new(big.Rat).Sub(a.high, a.low) }

func (a axis) place(x dyadic.Number) card.Number { return a.placeRat(x.Rat()) }

func (a axis) placeRat(x *big.Rat) card.Number {
	const far = 1e6 // JSON has no infinity
	offset := new(big.Rat).Sub(x, a.low)
	at, _ := offset.Quo(offset, a.length()).Float64()
	return card.Number{Exact: strings.Replace(x.RatString(), "-", "−", 1), At: max(-far, min(at, far))}
}

// step returns a round gap that cuts the axis into at most so many pieces: a power of 2
// below 1, and otherwise 1, 2 or 5 times a power of 10.
func (a axis) step(pieces int64) *big.Rat {
	least := new(big.Rat).Quo(a.length(), big.NewRat(pieces, 1))
	if least.Cmp(big.NewRat(1, 1)) <= 0 {
		return dyadic.New(1, new(big.Int).Quo(least.Denom(), least.Num()).BitLen()-1).Rat()
	}
	digits := len(new(big.Int).Quo(least.Num(), least.Denom()).String())
	power := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digits-1)), nil))
	for _, factor := range []int64{1, 2, 5} {
		if step := new(big.Rat).Mul(power, big.NewRat(factor, 1)); step.Cmp(least) >= 0 {
			return step
		}
	}
	return power.Mul(power, big.NewRat(10, 1))
}

// multiples returns the multiples of step that lie on the axis.
func (a axis) multiples(step *big.Rat) (values []*big.Rat) {
	steps := new(big.Rat).Quo(a.low, step)
	x := new(big.Rat).SetInt(new(big.Int).Div(steps.Num(), steps.Denom()))
	for x.Mul(x, step); x.Cmp(a.high) <= 0; x = new(big.Rat).Add(x, step) {
		if x.Cmp(a.low) >= 0 {
			values = append(values, x)
		}
	}
	return values
}

// ticks returns round numbers along the axis, which are all integers if whole.
func (a axis) ticks(whole bool) (ticks []card.Number) {
	step := a.step(8)
	if whole && !step.IsInt() {
		step.SetInt64(1)
	}
	for _, x := range a.multiples(step) {
		ticks = append(ticks, a.placeRat(x))
	}
	return ticks
}
