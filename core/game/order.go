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

func (s *Store) lessEq(g, h word) bool {
	if g.shape() == h.shape() {
		return !s.less(h, g)
	}
	g = s.minus(g, h.number())
	if v := s.quickLessEq(g.number(), &s.shapes[g.shape()], &s.shapes[h.shape()]); v != unsure {
		return v == holds
	}
	s.questions = s.questions[:0] // a halt may have left some
	return s.lessEqClose(g, h.shape())
}

// A question asks whether a game is ≤ a shape, where quickLessEq is unsure.
type question struct {
	game  word
	shape uint32
}

// lessEqClose answers a question by the definition: no left option of g is ≥ h, and no right
// option of h is ≤ g. It tries quickLessEq on every option before it goes deeper into any.
func (s *Store) lessEqClose(g word, h uint32) bool {
	if a, b := &s.shapes[g.shape()], &s.shapes[h]; a.upStar|b.upStar != 0 {
		if a.upStar != 0 && b.upStar != 0 {
			return s.lessEqUpStars(s.upStars[a.upStar], s.upStars[b.upStar])
		}
		aBits, bBits := a.starBits, b.starBits
		g, h = s.nearerStar(g, bBits), s.nearerStar(word(h), aBits).shape()
	}
	if e := s.order.entry(g, h); e.game == g && e.other == h {
		return e.holds
	}
	s.meter.Enter()
	first := len(s.questions)
	refuted := s.quicklyRefuted(g, h)
	for i := first; i < len(s.questions) && !refuted; i++ {
		refuted = s.lessEqClose(s.questions[i].game, s.questions[i].shape)
	}
	s.questions = s.questions[:first]
	s.meter.Leave()
	s.remember(&s.order, g, h, !refuted)
	return !refuted
}

// quicklyRefuted looks for an option that shows g not to be ≤ h, and pushes the questions that remain.
func (s *Store) quicklyRefuted(g word, h uint32) bool {
	left, _ := s.optionsOf(g.shape())
	_, right := s.optionsOf(h)
	shapes := s.shapes
	for _, option := range left {
		x := s.minus(0, s.plus(option.number(), g.number()))
		switch s.quickLessEq(x, &shapes[h], &shapes[option.shape()]) {
		case holds:
			return true
		case unsure:
			if option.shape() == h {
				return true
			}
			s.questions = append(s.questions, question{x | word(h), option.shape()})
		}
	}
	for _, option := range right {
		option = s.minus(option, g.number())
		switch s.quickLessEq(option.number(), &shapes[option.shape()], &shapes[g.shape()]) {
		case holds:
			return true
		case unsure:
			if option.shape() == g.shape() {
				return true
			}
			s.questions = append(s.questions, question{option, g.shape()})
		}
	}
	return false
}
