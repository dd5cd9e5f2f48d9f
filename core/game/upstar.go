package game

import (
	"errors"
	"math/big"
	"math/bits"
	"slices"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/work"
)

// An upStar is the shape ups·↑ + ∗nim. Sums and comparisons among these have closed
// forms, so their options are unfolded only when some other game needs them.
type upStar struct{ ups, nim word }

const (
	// maxUnfolded is the largest nimber whose options are listed: the limit on a list.
	maxUnfolded = 1_000_000
	// manyStarBits stands for every length of nimber too great to unfold.
	manyStarBits = 62
)

var errUnfold = errors.New("this needs every option of a nimber, and they pass the limit of 1,000,000 items in a list")

// Star returns the nimber ∗n, for n ≥ 0.
func (s *Store) Star(n int) Game {
	return Game{word(s.upStarShape(0, s.Int(n).w))}
}

// UpStar returns ups·↑ + ∗nim, for nim ≥ 0.
func (s *Store) UpStar(ups, nim *big.Int) Game {
	return Game{word(s.upStarShape(s.encode(dyadic.NewBig(ups, 0)), s.encode(dyadic.NewBig(nim, 0))))}
}

// AsUpStar returns the parts of g if it is x + ups·↑ + ∗nim.
func (s *Store) AsUpStar(g Game) (x dyadic.Number, ups, nim *big.Int, ok bool) {
	u, ok := s.asUpStar(g.w.shape())
	if !ok {
		return x, nil, nil, false
	}
	return s.decode(g.w), s.decode(u.ups).Num(), s.decode(u.nim).Num(), true
}

// RemoteStar returns a nimber greater than every nimber within g. All such compare with g alike.
func (s *Store) RemoteStar(g Game) Game {
	starBits := s.shapes[g.w.shape()].starBits
	if starBits >= manyStarBits {
		work.Halt(errUnfold)
	}
	return s.Star(1 << max(starBits, 1))
}

func (s *Store) asUpStar(id uint32) (upStar, bool) {
	at := s.shapes[id].upStar
	return s.upStars[at], at != 0 || id == 0
}

// integerKey packs an integer's word into 32 bits, without loss.
func integerKey(w word) uint32 {
	if w&largeBit != 0 {
		return uint32(w>>numberShift)<<1 | 1
	}
	return uint32(w/one) << 1
}

func (s *Store) upStarShape(ups, nim word) uint32 {
	if ups == 0 && nim == 0 {
		return 0
	}
	if id, ok := s.upStarIndex.get(integerKey(ups), integerKey(nim)); ok {
		return uint32(id)
	}
	u := upStar{ups, nim}
	sh := shape{brackets: s.bracketsOfUpStar(u), upStar: uint32(len(s.upStars)), flags: allSmall, logSize: logSizeOf(3), starBits: manyStarBits}
	if n, ok := s.decode(nim).Scaled(0); ok {
		sh.starBits = uint8(bits.Len64(uint64(n | 1)))
	}
	if !s.lessEqUpStars(u, upStar{}) {
		sh.flags |= 1
	}
	if s.lessEqUpStars(upStar{}, u) {
		sh.rightCut = 1
	}
	s.upStars = append(reserve(s.meter, s.upStars, 1), u)
	id := s.addShape(sh)
	s.upStarIndex.put(s.meter, integerKey(ups), integerKey(nim), word(id))
	return id
}

func (s *Store) xor(a, b word) word {
	if (a|b)&largeBit == 0 {
		return a ^ b
	}
	n := s.decode(a).Num()
	return s.encode(dyadic.NewBig(n.Xor(n, s.decode(b).Num()), 0))
}

// lessEqUpStars rests on this: k·↑ + ∗m is positive for every k ≥ 1, except for ↑∗.
func (s *Store) lessEqUpStars(g, h upStar) bool {
	switch ups := s.minus(h.ups, g.ups); ups {
	case 0:
		return g.nim == h.nim
	case one:
		return s.xor(g.nim, h.nim) != one
	default:
		return s.less(0, ups)
	}
}

// nearerStar replaces a number plus a nimber that is remote for a game with the given
// starBits by the least such nimber, which compares alike and has fewer options.
func (s *Store) nearerStar(g word, starBits uint8) word {
	sh := &s.shapes[g.shape()]
	if sh.upStar == 0 || sh.starBits <= starBits+1 || s.upStars[sh.upStar].ups != 0 {
		return g
	}
	return g.number() | s.Star(1<<max(starBits, 1)).w
}

// unfold lists the canonical options of an up-star.
func (s *Store) unfold(id uint32) {
	u := s.upStars[s.shapes[id].upStar]
	var left, right []word
	if u.ups == 0 {
		n, ok := s.decode(u.nim).Scaled(0)
		if !ok || n > maxUnfolded {
			work.Halt(errUnfold)
		}
		for i := range int(n) {
			s.meter.Tick()
			left = append(left, s.Star(i).w)
		}
		right = left
	} else {
		step := one
		if s.less(u.ups, 0) {
			step = -one
		}
		left, right = []word{0}, []word{word(s.upStarShape(s.minus(u.ups, step), s.xor(u.nim, one)))}
		if right[0] == 0 {
			left = append(left, s.Star(1).w) // ↑∗ is {0,∗|0}
		}
		if step < 0 {
			left, right = right, left
		}
	}
	s.storeOptions(&s.shapes[id], left, right)
}

// recogniseUpStar is the converse of unfold, on sorted canonical options.
func (s *Store) recogniseUpStar(left, right []word) (uint32, bool) {
	if left[0] != 0 && right[0] != 0 {
		return 0, false
	}
	if slices.Equal(left, right) {
		count := s.Int(len(left)).w
		for _, option := range left {
			if u, ok := s.asUpStar(option.shape()); !ok || option.number() != 0 || u.ups != 0 || !s.less(u.nim, count) {
				return 0, false
			}
		}
		return s.upStarShape(0, count), true
	}
	if id, ok := s.recogniseUps(left, right, one); ok {
		return id, true
	}
	return s.recogniseUps(right, left, -one)
}

// recogniseUps looks for a multiple of step ups, given the options of the player it favours.
func (s *Store) recogniseUps(own, other []word, step word) (uint32, bool) {
	if own[0] != 0 || len(other) != 1 || other[0].number() != 0 {
		return 0, false
	}
	if other[0] == 0 {
		if len(own) == 2 && own[1] == s.Star(1).w {
			return s.upStarShape(step, one), true
		}
		return 0, false
	}
	u, ok := s.asUpStar(other[0].shape())
	if !ok || len(own) != 1 || u.ups != 0 && s.less(u.ups, 0) != (step < 0) {
		return 0, false
	}
	return s.upStarShape(s.plus(u.ups, step), s.xor(u.nim, one)), true
}

// mex values an impartial form without comparing its options with one another.
func (s *Store) mex(left, right []Game) (Game, bool) {
	if len(left) < 4 || !slices.Equal(left, right) {
		return Game{}, false
	}
	present := make([]bool, len(left)+1)
	for _, option := range left {
		u, ok := s.asUpStar(option.w.shape())
		if !ok || u.ups != 0 || option.w.number() != 0 {
			return Game{}, false
		}
		if n, ok := s.decode(u.nim).Scaled(0); ok && n < int64(len(present)) {
			present[n] = true
		}
	}
	return s.Star(slices.Index(present, false)), true
}
