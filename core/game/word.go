package game

import (
	"errors"
	"math/bits"
	"strconv"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/work"
)

// A word holds a number in its top 35 bits and a tag in its low 28.
//
// The number is fixed-point, unless largeBit is set: then it is an index among the
// store's interned numbers. A number is interned only if it has no fixed-point form,
// so equal numbers have equal bits. The tag is a shape in a game, and one bit in a cut.
type word int64

const (
	tagMask      word = 1<<28 - 1
	largeBit     word = 1 << 28
	numberShift       = 29
	fractionBits      = 14
	one          word = 1 << (numberShift + fractionBits)
	// smallLimit bounds fixed-point words, so that their sums cannot overflow.
	smallLimit word = 1 << 62

	// maxNumberBits is 100,000 decimal digits.
	maxNumberBits = 332_193
)

var errDigits = errors.New("a number here would pass the limit of 100,000 digits")

func (w word) shape() uint32 { return uint32(w & tagMask) }
func (w word) number() word  { return w &^ tagMask }

func (w word) inRange() bool {
	return uint64(w+smallLimit-1<<numberShift) < uint64(smallLimit-1<<numberShift)*2+1<<numberShift
}

// The fast path of plus and minus takes fixed-point words whose size is below 2⁶⁰. Adding margin moves
// those into the range from 0 to 2⁶¹, where they have no bit of unusual. The test is this short so that both are inlined.
const (
	margin  word = 1 << 60
	unusual word = largeBit | -1<<61
)

// plus returns w with the number x added to it, keeping its tag.
func (s *Store) plus(w, x word) word {
	if ((w+margin)|(x+margin))&unusual == 0 {
		return w + x
	}
	return s.plusAny(w, x)
}

// minus returns w with the number x taken from it, keeping its tag.
func (s *Store) minus(w, x word) word {
	if ((w+margin)|(x+margin))&unusual == 0 {
		return w - x
	}
	return s.minusAny(w, x)
}

func (s *Store) plusAny(w, x word) word {
	switch {
	case x == 0:
		return w
	case (w|x)&largeBit == 0 && (w + x).inRange():
		return w + x
	}
	return s.encode(s.decode(w).Add(s.decode(x))) | w&tagMask
}

func (s *Store) minusAny(w, x word) word {
	switch {
	case x == 0:
		return w
	case (w|x)&largeBit == 0 && (w - x).inRange():
		return w - x
	}
	return s.encode(s.decode(w).Sub(s.decode(x))) | w&tagMask
}

// less orders words by number, then by tag.
func (s *Store) less(a, b word) bool {
	if (a|b)&largeBit == 0 {
		return a < b
	}
	return s.lessLarge(a, b)
}

func (s *Store) lessLarge(a, b word) bool {
	if a.number() == b.number() {
		return a < b
	}
	return s.decode(a).Cmp(s.decode(b)) < 0
}

func (s *Store) decode(w word) dyadic.Number {
	if w&largeBit != 0 {
		return s.large[w>>numberShift]
	}
	return dyadic.New(int64(w>>numberShift), fractionBits)
}

func (s *Store) encode(x dyadic.Number) word {
	if m, ok := x.Scaled(fractionBits); ok && max(m, -m) < int64(smallLimit>>numberShift) {
		return word(m) << numberShift
	}
	if x.Bits() > maxNumberBits {
		work.Halt(errDigits)
	}
	s.meter.Spend(2 + x.Bits()/64)
	key := x.Num().Text(16) + "/" + strconv.Itoa(x.Exp())
	w, ok := s.largeIndex[key]
	if !ok {
		s.meter.Charge(128 + 2*int64(len(key)))
		w = word(len(s.large))<<numberShift | largeBit
		s.large = append(s.large, x)
		s.largeIndex[key] = w
	}
	return w
}

// A cut is a place on the number line: just before a number (tag 0) or just after it (tag 1).
// A game is ≤ exactly the numbers after its left cut, and ≥ exactly those before its right cut.
// The numbers in its cuts are its stops.
type cut = word

// simplest returns the simplest number after low and before high, of which there is one.
func (s *Store) simplest(low, high cut, hasLow, hasHigh bool) word {
	if hasLow && hasHigh && (low|high)&largeBit == 0 {
		if x := simplestFixed(low, high); x&(largeBit|tagMask) == 0 {
			return x
		}
	}
	var from, to *dyadic.Bound
	if hasLow {
		from = &dyadic.Bound{At: s.decode(low), Open: low&1 == 1}
	}
	if hasHigh {
		to = &dyadic.Bound{At: s.decode(high), Open: high&1 == 0}
	}
	return s.encode(dyadic.Simplest(from, to))
}

// simplestFixed reads the cuts as the range low ≤ x < high of fixed-point values.
// Its answer may be too fine for a word's number.
func simplestFixed(low, high cut) word {
	switch {
	case high <= 0:
		return -simplestFixed(1-high, 1-low)
	case low <= 0:
		return 0
	}
	if integer := (low + one - 1) &^ (one - 1); integer < high {
		return integer
	}
	coarsest := bits.Len64(uint64((low-1)^(high-1))) - 1
	return (high - 1) >> coarsest << coarsest
}
