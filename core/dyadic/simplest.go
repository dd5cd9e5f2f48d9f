package dyadic

import "math/big"

// A Bound is one end of an interval.
type Bound struct {
	At   Number
	Open bool // the interval leaves At out
}

// Simplest returns the number with the earliest birthday in an interval that is not empty.
// A nil bound leaves that side unbounded.
func Simplest(low, high *Bound) Number {
	switch {
	case high != nil && high.mirror().excludesZero():
		return Simplest(high.mirror(), low.mirror()).Neg()
	case low == nil || !low.excludesZero():
		return Number{}
	}
	// On a grid finer than both ends, the interval is closed: [first, last].
	grid := low.At.exp + 1
	if high != nil {
		grid = max(grid, high.At.exp+1)
	}
	one := big.NewInt(1)
	before := low.At.scaledBig(grid)
	if !low.Open {
		before.Sub(before, one)
	}
	integer := NewBig(before, grid).Floor().Add(Int(1))
	if high == nil {
		return integer
	}
	last := high.At.scaledBig(grid)
	if high.Open {
		last.Sub(last, one)
	}
	if integer.Cmp(NewBig(last, grid)) <= 0 {
		return integer
	}
	coarsest := uint(before.Xor(before, last).BitLen() - 1)
	return NewBig(last.Lsh(last.Rsh(last, coarsest), coarsest), grid)
}

// excludesZero reports whether b, as a lower bound, admits positive numbers only.
func (b *Bound) excludesZero() bool { return b.At.Sign() > 0 || b.At.Sign() == 0 && b.Open }

func (b *Bound) mirror() *Bound {
	if b == nil {
		return nil
	}
	return &Bound{b.At.Neg(), b.Open}
}
