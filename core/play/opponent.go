package play

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// Best returns the index of the choice to make, and the verdict on it. There must be a choice.
//
// It is a winning choice if there is one, and among those of one verdict the one with the best stop.
// Where values are out of reach it searches for who wins: until it knows or, in a hurry,
// for a bounded time. The verdict is Loses only if every choice is known to lose.
func (t Turn) Best(s *game.Store, choices []Choice, hurry bool) (int, Verdict) {
	judgements := t.judgeByValue(s, choices)
	search := func() {
		if slices.ContainsFunc(judgements, func(j Judgement) bool { return j.Verdict == Wins }) {
			return
		}
		for _, i := range t.byMobility(s, choices, judgements) {
			judgements[i].Verdict = t.search(s, choices[i])
			if judgements[i].Verdict == Wins {
				return
			}
		}
	}
	if hurry {
		s.Meter().Try(searchSteps, search)
	} else {
		search()
	}
	best := t.soonestOut(s, choices, judgements, t.strongest(s, judgements))
	return best, judgements[best].Verdict
}

func (t Turn) strongest(s *game.Store, judgements []Judgement) (best int) {
	for i, j := range judgements {
		if j.beats(s, t.Side, judgements[best]) {
			best = i
		}
	}
	return best
}

// byMobility lists the choices that have no value, first those that leave the opponent
// fewest moves and the mover most, since they are the likeliest to win.
func (t Turn) byMobility(s *game.Store, choices []Choice, judgements []Judgement) []int {
	var open []int
	for i, j := range judgements {
		if j.least == nil {
			open = append(open, i)
		}
	}
	advantage := make([]int, len(choices))
	s.Meter().Try(valueSteps/4, func() {
		for _, i := range open {
			advantage[i] = len(choices[i].To.Moves(s, t.Side)) - len(choices[i].To.Moves(s, t.Side.Opponent()))
		}
	})
	slices.SortStableFunc(open, func(a, b int) int { return advantage[b] - advantage[a] })
	return open
}

// beats orders two choices of side: by verdict, then by the stop with the opponent to move, then by value.
func (j Judgement) beats(s *game.Store, side game.Side, other Judgement) bool {
	if j.Verdict != other.Verdict {
		return j.Verdict == Wins || other.Verdict == Loses
	}
	if j.least == nil || other.least == nil {
		return j.least != nil
	}
	stop, otherStop := s.Stop(*j.least, side.Opponent()), s.Stop(*other.least, side.Opponent())
	if order := stop.Cmp(otherStop); order != 0 {
		return (order > 0) == (side == game.Left)
	}
	return *j.least != *other.least && s.AtLeast(side, *j.least, *other.least)
}

// ThrownAway looks back over the turns of a finished game, in the last of which the loser has no move.
// It returns the last turn that the loser could have won, and a choice that would have won it, with Wins.
// The verdict is Loses if there was no such turn, and Unknown if a bounded search cannot tell.
func ThrownAway(s *game.Store, turns []Turn) (turn int, better Choice, v Verdict) {
	for turn = len(turns) - 3; turn >= 0; turn -= 2 {
		choices := turns[turn].Choices(s)
		if best, v := turns[turn].Best(s, choices, true); v != Loses {
			return turn, choices[best], v
		}
	}
	return 0, Choice{}, Loses
}
