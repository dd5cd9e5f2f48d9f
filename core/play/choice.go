package play

import (
	"errors"
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/work"
)

const (
	// valueSteps is how long values are sought, about half a second, before asking only who wins.
	valueSteps = 2_000_000
	// searchSteps is how long a search for who wins may take when an answer is not essential.
	searchSteps = 3_000_000
)

// A Turn is a sum, kept in its parts, and the side that must move in it.
type Turn struct {
	Parts []rules.Position
	Side  game.Side

	earlier *Turn // the turn before, if play could come back to it
}

// A Choice is a move in one part of a sum.
type Choice struct {
	rules.Move
	Part int
}

// Choices returns the legal moves, part by part. So that every game ends, it leaves out
// a move that would bring back an earlier turn: the same sum, with the same side to move.
func (t Turn) Choices(s *game.Store) []Choice {
	var choices []Choice
	for i, part := range t.Parts {
		for _, move := range part.Moves(s, t.Side) {
			c := Choice{move, i}
			if t.earlier == nil || !t.After(c).repeats() {
				choices = append(choices, c)
			}
		}
	}
	return choices
}

// After returns the opponent's turn after a choice. Every part keeps its place.
func (t Turn) After(c Choice) Turn {
	parts := slices.Clone(t.Parts)
	parts[c.Part] = c.To
	after := Turn{Parts: parts, Side: t.Side.Opponent()}
	if from := asKo(t.Parts[c.Part]); from != nil && from.InPlay() == asKo(c.To).InPlay() {
		after.earlier = &t
	}
	return after
}

// A Verdict says whether a player wins with best play.
type Verdict uint8

// Unknown means that the answer was out of reach, or that it depends on a ko.
const (
	Unknown Verdict = iota
	Wins
	Loses
)

// A Judgement is what is known of a choice.
type Judgement struct {
	Verdict Verdict // for the player who makes it
	// Value is that of the whole sum after the choice, if Valued.
	Value  game.Game
	Valued bool

	least *game.Game // the value if the mover loses every ko, when that is known
}

// Judge judges the choices of a turn, in a bounded amount of work: by their values where those
// are within reach, and otherwise by searching for who wins.
func (t Turn) Judge(s *game.Store, choices []Choice) []Judgement {
	judgements := t.judgeByValue(s, choices)
	s.Meter().Try(searchSteps, func() {
		for i, c := range choices {
			if j := &judgements[i]; j.least == nil {
				j.Verdict = t.search(s, c)
			}
		}
	})
	return judgements
}

// judgeByValue judges as many choices as it can in valueSteps.
func (t Turn) judgeByValue(s *game.Store, choices []Choice) []Judgement {
	judgements := make([]Judgement, len(choices))
	s.Meter().Try(valueSteps, func() {
		for i, c := range choices {
			answered(s, func() { judgements[i] = t.valued(s, c) })
		}
	})
	return judgements
}

func (t Turn) valued(s *game.Store, c Choice) Judgement {
	// The changed part is added last, so that every choice in it shares the sum of the others.
	others := slices.Delete(slices.Clone(t.Parts), c.Part, c.Part+1)
	after := &sum{append(others, c.To)}
	least := valueFor(s, after, t.Side.Opponent())
	most := valueFor(s, after, t.Side)
	j := Judgement{Value: least, Valued: least == most, least: &least}
	switch {
	case s.AtLeast(t.Side, least, game.Game{}):
		j.Verdict = Wins
	case !s.AtLeast(t.Side, most, game.Game{}):
		j.Verdict = Loses
	}
	return j
}

// search judges a choice without valuing the boards, for as long as that takes.
func (t Turn) search(s *game.Store, c Choice) Verdict {
	switch t.After(c).verdict(s) {
	case Wins:
		return Loses
	case Loses:
		return Wins
	}
	return Unknown
}

// verdict says whether the side to move wins.
func (t Turn) verdict(s *game.Store) (v Verdict) {
	var plain, loopy []rules.Position
	for _, part := range Parts(Sum(t.Parts...)) {
		if asKo(part) != nil {
			loopy = append(loopy, part)
		} else {
			plain = append(plain, part)
		}
	}
	answered(s, func() {
		least := valueFor(s, &sum{loopy}, t.Side.Opponent())
		most := valueFor(s, &sum{loopy}, t.Side)
		switch {
		case rules.WinsFirst(s, t.Side, plain, least):
			v = Wins
		case least == most || !rules.WinsFirst(s, t.Side, plain, most):
			v = Loses
		}
	})
	return v
}

// WinningMoves returns the moves with which side wins p, moving first, in its parts as they stand.
// It halts if that cannot be told of some move, because of a ko or a region too open to solve.
func WinningMoves(s *game.Store, p rules.Position, side game.Side) []Choice {
	t := Turn{Parts: Parts(p), Side: side}
	choices := t.Choices(s)
	var winning []Choice
	for i, j := range t.judgeByValue(s, choices) {
		if j.least == nil {
			j.Verdict = t.search(s, choices[i])
		}
		switch j.Verdict {
		case Wins:
			winning = append(winning, choices[i])
		case Unknown:
			work.Halt(errors.New("a ko, or a region too open to solve, decides whether it wins to " + choices[i].Words))
		}
	}
	return winning
}
