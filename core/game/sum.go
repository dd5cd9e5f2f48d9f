package game

import (
	"errors"
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/work"
)

// Add returns g + h.
func (s *Store) Add(g, h Game) Game {
	s.stack = s.stack[:0]
	return Game{s.add(g.w, h.w)}
}

// Sub returns g − h.
func (s *Store) Sub(g, h Game) Game { return s.Add(g, s.Neg(h)) }

func (s *Store) add(g, h word) word {
	return s.plus(s.addShapes(g.shape(), h.shape()), s.plus(g.number(), h.number()))
}

func (s *Store) addShapes(g, h uint32) word {
	if g > h {
		g, h = h, g
	}
	if g == 0 {
		return word(h)
	}
	if sum, ok := s.sums.get(g, h); ok {
		return sum
	}
	if s.shapes[g].negative == h {
		return s.shapes[h].rightCut.number() // g is −h moved up by h's right stop
	}
	if a, b := s.shapes[g].upStar, s.shapes[h].upStar; a != 0 && b != 0 {
		u, v := s.upStars[a], s.upStars[b]
		return word(s.upStarShape(s.plus(u.ups, v.ups), s.xor(u.nim, v.nim)))
	}
	s.meter.Enter()
	base := len(s.stack)
	s.pushSumOptions(Left, g, h)
	middle := len(s.stack)
	s.pushSumOptions(Right, g, h)
	sum := s.simplify(base, middle)
	s.meter.Leave()
	s.sums.put(s.meter, g, h, sum)
	return sum
}

// pushSumOptions pushes the undominated options of g + h. Those of a canonical form are confused
// with one another, and so stay when a game is added: only moves in different parts are compared.
func (s *Store) pushSumOptions(side Side, g, h uint32) {
	if s.shapes[g].starBits > s.shapes[h].starBits && s.shapes[g].starBits > smallStarBits {
		g, h = h, g
	}
	if s.shapes[h].starBits > smallStarBits {
		if sum, ok := s.asStarred(g, h); ok {
			s.pushStarredOptions(side, sum)
			return
		}
	}
	from := len(s.stack)
	for _, option := range s.sideOptions(g, side) {
		sum := s.plus(s.addShapes(option.shape(), h), option.number())
		s.stack = append(s.stack, sum)
	}
	if g == h {
		return
	}
	middle := len(s.stack)
	for _, option := range s.sideOptions(h, side) {
		sum := s.plus(s.addShapes(option.shape(), g), option.number())
		if s.dominated(side, sum, s.stack[from:middle]) {
			continue
		}
		kept := len(s.undominated(side, s.stack[from:middle], sum))
		s.stack = append(s.stack[:from+kept], s.stack[middle:]...)
		s.stack = append(s.stack, sum)
		middle = from + kept
	}
}

// Neg returns −g.
func (s *Store) Neg(g Game) Game { return Game{s.neg(g.w)} }

// neg uses that the left stop of −g is minus the right stop of g.
func (s *Store) neg(g word) word {
	if g.shape() == 0 {
		return s.minus(0, g)
	}
	if s.shapes[g.shape()].negative == 0 {
		s.negateShape(g.shape())
	}
	return s.minus(word(s.shapes[g.shape()].negative), s.rightCut(g).number())
}

func (s *Store) negateShape(id uint32) {
	var negative uint32
	if u, ok := s.asUpStar(id); ok {
		negative = s.upStarShape(s.minus(0, u.ups), u.nim)
	} else {
		s.meter.Enter()
		left, right := s.optionsOf(id)
		options := make([]word, 0, len(left)+len(right))
		for _, side := range [2][]word{right, left} {
			for _, option := range side {
				options = append(options, s.neg(option))
			}
		}
		mirror := func(c cut) cut { return s.minus(c&1^1, c.number()) }
		leftCut, rightCut := mirror(s.rightCut(word(id))), mirror(s.leftCut(word(id)))
		negative = s.intern(options[:len(right)], options[len(right):], leftCut, rightCut).shape()
		s.meter.Leave()
	}
	s.shapes[id].negative, s.shapes[negative].negative = negative, id
}

const (
	// maxCopies bounds a multiple that has no closed form, whose depth grows with every copy.
	maxCopies = 1_000_000
	// closedFormCopies is how many copies may be added in search of a closed form for more than that.
	closedFormCopies = 16
)

var errCopies = errors.New("the copies of this game never cancel, and there are more than the limit of 1,000,000")

// Times returns the sum of n copies of g, or of −n copies of −g.
//
// Copies are added one at a time: each sum then reuses the last, whereas doubling
// would pair every position of one half with every position of the other.
func (s *Store) Times(n *big.Int, g Game) Game {
	if n.Sign() < 0 {
		return s.Times(new(big.Int).Neg(n), s.Neg(g))
	}
	multiples := []Game{{}}
	for k := int64(1); n.Cmp(big.NewInt(k)) >= 0; k++ {
		if k > closedFormCopies && n.Cmp(big.NewInt(maxCopies)) > 0 {
			work.Halt(errCopies)
		}
		sum := s.Add(multiples[k-1], g)
		if x, ups, nim, ok := s.AsUpStar(sum); ok {
			times, rest := new(big.Int).QuoRem(n, big.NewInt(k), new(big.Int))
			if times.Bit(0) == 0 {
				nim.SetInt64(0)
			}
			whole := s.Add(s.Number(x.Mul(dyadic.NewBig(times, 0))), s.UpStar(ups.Mul(ups, times), nim))
			return s.Add(whole, multiples[rest.Int64()])
		}
		multiples = append(multiples, sum)
	}
	return multiples[len(multiples)-1]
}
