package game

// LessEq reports whether g ≤ h.
func (s *Store) LessEq(g, h Game) bool { return s.lessEq(g.w, h.w) }

// Compare returns the outcome of g − h, without forming it.
func (s *Store) Compare(g, h Game) Outcome {
	return OutcomeOf(!s.lessEq(g.w, h.w), !s.lessEq(h.w, g.w))
}

// Outcome says who wins g.
func (s *Store) Outcome(g Game) Outcome { return s.Compare(g, Game{}) }

// AtLeast reports whether g is at least as good as h for side.
func (s *Store) AtLeast(side Side, g, h Game) bool { return s.atLeast(side, g.w, h.w) }

func (s *Store) atLeast(side Side, g, h word) bool {
	if side == Left {
		return s.lessEq(h, g)
	}
	return s.lessEq(g, h)
}

// lessEq tries the cuts first. They decide it if a number fits between the games, or fits
// on one side of h and not of g; one of these is always so when either game is a number.
func (s *Store) lessEq(g, h word) bool {
	if g.shape() == h.shape() {
		return !s.less(h, g)
	}
	g = s.minus(g, h.number())
	a, b := &s.shapes[g.shape()], &s.shapes[h.shape()]
	leftCut := g.number() | a.leftCut()
	switch {
	case s.less(b.leftCut(), leftCut):
		return false
	case s.less(leftCut, b.rightCut):
		return true
	case s.less(b.rightCut, s.plus(a.rightCut, g.number())):
		return false
	}
	if a.upStar != 0 || b.upStar != 0 {
		if a.upStar != 0 && b.upStar != 0 {
			return s.lessEqUpStars(s.upStars[a.upStar], s.upStars[b.upStar])
		}
		aBits, bBits := a.starBits, b.starBits
		return s.lessEqByOptions(s.nearerStar(g, bBits), s.nearerStar(h, aBits).shape())
	}
	return s.lessEqByOptions(g, h.shape())
}

// lessEqByOptions is the definition: no left option of g is ≥ h, and no right option of h is ≤ g.
func (s *Store) lessEqByOptions(g word, h uint32) bool {
	if e := s.order.entry(g, h); e.game == g && e.other == h {
		return e.holds
	}
	s.meter.Enter()
	holds := true
	left, _ := s.optionsOf(g.shape())
	for _, option := range left {
		if s.lessEq(word(h), s.plus(option, g.number())) {
			holds = false
			break
		}
	}
	if holds {
		_, right := s.optionsOf(h)
		for _, option := range right {
			if s.lessEq(option, g) {
				holds = false
				break
			}
		}
	}
	s.meter.Leave()
	s.rememberOrder(g, h, holds)
	return holds
}
