package exact

import (
	"errors"
	"math/big"
	"strings"

	"github.com/upstar-cgt/upstar/core/work"
)

const (
	startBits = 64
	// doubtBits is how closely a number that may be rational is followed before it is refused.
	doubtBits = 8192
	// lastBits ends the search for a number that is known to be irrational. Numbers within the
	// limit on digits need about three times maxBits.
	lastBits = 8 * maxBits
)

// narrow offers ever tighter intervals around x, until settled accepts one or hope runs out.
func (x Real) narrow(m *work.Meter, first uint, settled func(interval) bool) bool {
	for bits := first; bits <= lastBits; bits *= 2 {
		a := x.enclose(m, bits)
		if a.bounded() && settled(a) {
			return true
		}
		if bits < first+doubtBits {
			continue
		}
		if x.isVague() || x.Kind() == Unknown && a.bounded() && uint(sub(a.hi, a.lo).BitLen())+first+doubtBits/2 < bits {
			break
		}
	}
	return false
}

// ends returns the open interval that a Möbius image of a prefix fills, or nil for any other x.
func (x Real) ends(m *work.Meter) (lo, hi *big.Rat) {
	if !x.isMobius() || x.atom.op != opPrefix {
		return nil, nil
	}
	c := convergents(m, x.atom.terms)
	s, t := new(big.Rat).SetFrac(c[0], c[2]), new(big.Rat).SetFrac(add(c[0], c[1]), add(c[2], c[3]))
	at := func(p poly, z *big.Rat) *big.Rat { return new(big.Rat).Add(p.at(0), mulRat(p.at(1), z)) }
	if at(x.den, s).Sign()*at(x.den, t).Sign() <= 0 {
		return nil, nil
	}
	lo, hi = new(big.Rat).Quo(at(x.num, s), at(x.den, s)), new(big.Rat).Quo(at(x.num, t), at(x.den, t))
	if lo.Cmp(hi) > 0 {
		return hi, lo
	}
	return lo, hi
}

func (x Real) undecided() error {
	if x.isVague() {
		return errors.New("the known terms of the continued fraction do not decide this; give more of them")
	}
	return errors.New("this cannot be decided: the numbers agree to over a thousand digits, but no rule here proves them equal")
}

// Cmp returns −1, 0 or +1 as x is less than, equal to or greater than y.
func Cmp(m *work.Meter, x, y Real) int {
	if x.same(y) {
		return 0
	}
	return sign(m, Sub(m, x, y))
}

func sign(m *work.Meter, x Real) (s int) {
	if r, ok := x.Rat(); ok {
		return r.Sign()
	}
	if lo, hi := x.ends(m); lo != nil && lo.Sign()*hi.Sign() >= 0 {
		return lo.Sign() | hi.Sign()
	}
	if !x.narrow(m, startBits, func(a interval) bool { s = a.lo.Sign(); return s != 0 && s == a.hi.Sign() }) {
		work.Halt(work.Undecided(x.undecided()))
	}
	return s
}

// Floor returns the greatest integer that is not above x.
func Floor(m *work.Meter, x Real) *big.Int { return NewMultiples(m, x).Floor(m, big.NewInt(1)) }

// Multiples takes the floors of integer multiples of one number. It keeps the digits
// that it has worked out, so it is not safe for concurrent use.
type Multiples struct {
	x      Real
	lo, hi *big.Rat // as from ends
	best   interval
}

// NewMultiples returns the multiples of x.
func NewMultiples(m *work.Meter, x Real) *Multiples {
	lo, hi := x.ends(m)
	return &Multiples{x: x, lo: lo, hi: hi}
}

// Floor returns ⌊n·x⌋, or refuses if that cannot be decided.
func (s *Multiples) Floor(m *work.Meter, n *big.Int) *big.Int {
	floor, ok := s.TryFloor(m, n)
	if !ok {
		work.Halt(work.Undecided(s.x.undecided()))
	}
	return floor
}

// TryFloor returns ⌊n·x⌋ and true, or else false and an estimate, which is nil if there is none.
func (s *Multiples) TryFloor(m *work.Meter, n *big.Int) (floor *big.Int, ok bool) {
	spend(m, n.BitLen())
	if r, ok := s.x.Rat(); ok || n.Sign() == 0 {
		if !ok {
			return new(big.Int), true
		}
		return floorDiv(mul(n, r.Num()), r.Denom()), true
	}
	if lo, hi := s.lo, s.hi; lo != nil {
		if n.Sign() < 0 {
			lo, hi = hi, lo
		}
		spend(m, ratBits(lo))
		floor = floorDiv(mul(n, lo.Num()), lo.Denom())
		return floor, isOne(sub(ceilDiv(mul(n, hi.Num()), hi.Denom()), floor))
	}
	settled := func(a interval) bool {
		lo := mul(n, a.lo)
		hi := add(lo, mul(n, sub(a.hi, a.lo)))
		floor = lo.Rsh(lo, a.bits)
		return floor.Cmp(hi.Rsh(hi, a.bits)) == 0
	}
	bits := uint(n.BitLen() + startBits)
	if s.best.bits > 4*bits && settled(s.best.coarsened(bits)) || s.best.bounded() && settled(s.best) {
		return floor, true
	}
	if !s.x.isVague() {
		bits = max(bits, min(2*s.best.bits, s.best.bits+maxBits))
	}
	ok = s.x.narrow(m, bits, func(a interval) bool {
		if !settled(a) {
			return false
		}
		s.best = a
		return true
	})
	return floor, ok
}

// Decimal returns x cut off after the given number of decimal places, with "…" if digits are left out.
// Every digit is certain: it gives fewer if no more can be decided, and "" if none can.
func (x Real) Decimal(m *work.Meter, digits int) string {
	if r, ok := x.Rat(); ok {
		if places, exact := r.FloatPrec(); exact && places <= digits {
			return r.FloatString(places)
		}
	}
	above, below := NewMultiples(m, x), NewMultiples(m, Neg(x))
	for ; digits >= 0; digits-- {
		scale, minus := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digits)), nil), ""
		n, ok := above.TryFloor(m, scale)
		if ok && n.Sign() < 0 {
			minus = "−"
			n, ok = below.TryFloor(m, scale)
		}
		if ok {
			text := n.String()
			text = strings.Repeat("0", max(0, digits+1-len(text))) + text
			return minus + strings.TrimSuffix(text[:len(text)-digits]+"."+text[len(text)-digits:], ".") + "…"
		}
		if !x.isVague() {
			break
		}
	}
	return ""
}
