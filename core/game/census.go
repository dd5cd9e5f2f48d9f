package game

import (
	"errors"
	"slices"

	"github.com/upstar-cgt/upstar/core/work"
)

// BornBy returns every game born by the given day, which is at most 3.
func (s *Store) BornBy(day int) []Game {
	if day > 3 {
		work.Halt(errors.New("the limit is day 3: the games born by day 4 are far too many to list"))
	}
	games := []Game{{}}
	for range day {
		sides := s.antichains(games)
		seen := map[Game]bool{}
		games = nil
		for _, left := range sides {
			for _, right := range sides {
				if g := s.Make(left, right); !seen[g] {
					seen[g] = true
					games = append(games, g)
				}
			}
		}
	}
	return games
}

// antichains returns every subset of games in which each two are confused.
func (s *Store) antichains(games []Game) [][]Game {
	sets := [][]Game{nil}
	for _, g := range games {
		for _, set := range sets {
			if !slices.ContainsFunc(set, func(h Game) bool { return s.Compare(g, h) != FirstWins }) {
				sets = append(sets, append(slices.Clone(set), g))
			}
		}
	}
	return sets
}
