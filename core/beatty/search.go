package beatty

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/work"
)

func num(n int) *big.Int              { return big.NewInt(int64(n)) }
func add(a, b *big.Int) *big.Int      { return new(big.Int).Add(a, b) }
func sub(a, b *big.Int) *big.Int      { return new(big.Int).Sub(a, b) }
func mul(a, b *big.Int) *big.Int      { return new(big.Int).Mul(a, b) }
func plus(a *big.Int, n int) *big.Int { return add(a, num(n)) }

// atMost returns the lesser of n ≥ 0 and limit.
func atMost(n *big.Int, limit int) int {
	if n.Cmp(num(limit)) > 0 {
		return limit
	}
	return int(n.Int64())
}

// within reports whether low ≤ n ≤ high.
func within(n *big.Int, low, high int) bool { return n.Cmp(num(low)) >= 0 && n.Cmp(num(high)) <= 0 }

// least returns the least n ≥ 0 with f(n) ≥ target, for an f that never decreases and stays near
// a rising line. It aims along that line, so huge targets cost few values of f. A probe that
// cannot be decided counts as too high: only the two values around the answer need be certain.
func least(m *work.Meter, target *big.Int, f func(*big.Int) *big.Int) *big.Int {
	guess := new(big.Int)
	if target.BitLen() > 16 {
		m.Catch(work.ErrUndecided, func() {
			far, start := new(big.Int).Lsh(num(1), uint(target.BitLen())+64), f(num(0))
			if rise := sub(f(far), start); rise.Sign() > 0 && target.Cmp(start) > 0 {
				guess.Div(mul(sub(target, start), far), rise)
			}
		})
	}
	reached := func(n *big.Int) bool {
		high := true
		m.Catch(work.ErrUndecided, func() { high = n.Sign() >= 0 && f(n).Cmp(target) >= 0 })
		return high
	}
	lo, hi := plus(guess, -1), guess
	for step := num(1); !reached(hi); step = add(step, step) {
		lo, hi = hi, add(hi, step)
	}
	for step := num(1); reached(lo); step = add(step, step) {
		lo, hi = sub(lo, step), lo
	}
	for sub(hi, lo).Cmp(num(1)) > 0 {
		if middle := new(big.Int).Rsh(add(lo, hi), 1); reached(middle) {
			hi = middle
		} else {
			lo = middle
		}
	}
	f(hi) // refuses an answer that rests on an undecided probe
	return hi
}
