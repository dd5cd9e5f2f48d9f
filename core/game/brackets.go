package game

// A shape's brackets record how it compares with sixty reference games, u·↑ + ∗m for |u| ≤ 7 and m < 4.
// Order is transitive, so the brackets of two shapes settle most comparisons that their stops leave open.
//
// Each mask has four bits for every u, one for each m, with the least u lowest.
type brackets struct {
	// atMost has the reference games T for which the shape is ≤ its left stop + T.
	atMost uint64
	// atLeast has those for which it is ≥ its right stop + T.
	atLeast uint64
}

const (
	mostUps    = 7
	nimberRow  = 4 * mostUps // where the bits of u = 0 begin
	references = 1<<(4*(2*mostUps+1)) - 1
)

// A verdict is what quickLessEq can tell.
type verdict uint8

const (
	unsure verdict = iota
	holds
	fails
)

// quickLessEq asks whether x + a ≤ b, for a number x, by their stops and brackets. It is never
// unsure if either is a number, since 0 is a reference game.
func (s *Store) quickLessEq(x word, a, b *shape) verdict {
	low := b.rightCut.number()
	if s.less(x, low) {
		return holds
	}
	stop := s.plus(a.rightCut.number(), x)
	switch {
	case s.less(0, x), s.less(low, stop),
		x == 0 && b.atMost&^a.atMost != 0,
		stop == low && a.atLeast&^b.atLeast != 0:
		return fails
	case x == low && a.atMost&b.atLeast != 0:
		return holds
	}
	return unsure
}

// bracketsOf returns the brackets of {left | right}, which is no number and has these stops.
//
// G ≤ T unless a left option of G is ≥ T or a right option of T is ≤ G. Only an option whose own
// stop gives G its stop comes near enough for the first, and only a G with equal stops for the second.
func (s *Store) bracketsOf(left, right []word, leftStop, rightStop word) brackets {
	g := brackets{references, references}
	for _, option := range left {
		if sh := &s.shapes[option.shape()]; s.plus(sh.rightCut.number(), option.number()) == leftStop {
			g.atMost &^= sh.atLeast
		}
	}
	for _, option := range right {
		if option.number() == rightStop {
			g.atLeast &^= s.shapes[option.shape()].atMost
		}
	}
	if leftStop != rightStop {
		return g
	}

	// The options of a nimber are the smaller nimbers.
	const zero, star = 1 << nimberRow, 2 << nimberRow
	for nimber := uint64(zero); nimber < zero<<3; nimber <<= 1 {
		greater := zero<<4 - nimber<<1
		if g.atLeast&nimber != 0 {
			g.atMost &^= greater
		}
		if g.atMost&nimber != 0 {
			g.atLeast &^= greater
		}
	}
	// For u > 0, u·↑ + ∗m is {0 | (u−1)·↑ + ∗(m xor 1)}, and ↑∗ has ∗ as a left option too.
	const negative, positive = zero - 1, references &^ (zero<<4 - 1)
	if g.atMost&zero != 0 {
		g.atLeast &^= positive
	}
	if g.atLeast&zero != 0 {
		g.atMost &^= negative
	}
	g.atLeast &^= g.atMost & star << 4
	g.atMost &^= g.atLeast & star >> 4
	g.atMost &^= plusStar(g.atLeast) << 4 & positive
	g.atLeast &^= plusStar(g.atMost) >> 4 & negative
	return g
}

// plusStar adds ∗ to each reference game of a mask.
func plusStar(mask uint64) uint64 {
	const even = 0x5555555555555555
	return mask&even<<1 | mask>>1&even
}

// bracketsOfUpStar compares u with the reference games within an up of it. The rest lie plainly to one side.
func (s *Store) bracketsOfUpStar(u upStar) (g brackets) {
	for ups := word(-mostUps); ups <= mostUps; ups++ {
		row := uint64(1) << (nimberRow + 4*ups)
		switch {
		case s.less(u.ups, (ups-1)*one):
			g.atMost |= 15 * row
		case s.less((ups+1)*one, u.ups):
			g.atLeast |= 15 * row
		default:
			for nim := range word(4) {
				reference := upStar{ups * one, nim * one}
				if s.lessEqUpStars(u, reference) {
					g.atMost |= row << nim
				}
				if s.lessEqUpStars(reference, u) {
					g.atLeast |= row << nim
				}
			}
		}
	}
	return g
}
