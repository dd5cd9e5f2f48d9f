package game

import "slices"

// This file adds a large nimber to a small game. The usual way would form the sum with every smaller
// nimber, and compare those option by option. Here they stay pairs: X + ∗j ≤ Y + ∗k exactly when
// X − Y ≤ ∗(j xor k), which is a small question. Only the options that survive are added up.

const (
	leastLargeNimber = 16
	// smallStarBits keeps the nimbers within a small game, and within its differences, from being large.
	smallStarBits = 3
)

// A starred is the sum of a game and ∗nim, not yet added up.
type starred struct {
	game word
	nim  int
}

// asStarred returns g + h as a pair, if g is small and h is a large nimber.
func (s *Store) asStarred(g, h uint32) (starred, bool) {
	nim, ok := s.AsNimber(Game{word(h)})
	small := s.shapes[g].starBits <= smallStarBits && treeSize(s.shapes[g].logSize) <= 2*uint64(nim)
	return starred{word(g), nim}, ok && nim >= leastLargeNimber && small
}

func (s *Store) starredAtLeast(side Side, a, b starred) bool {
	s.meter.Tick()
	if a.game == b.game {
		return a.nim == b.nim
	}
	return s.atLeast(side, s.add(a.game, s.neg(b.game)), s.Star(a.nim^b.nim).w)
}

// starredOptions lists the moves in the game first, since they tend to dominate.
func (s *Store) starredOptions(a starred, side Side) (options []starred) {
	if a.game.shape() != 0 || a.nim == 0 {
		for _, option := range s.Options(Game{a.game}, side) {
			options = append(options, starred{option.w, a.nim})
		}
	}
	for nim := range a.nim {
		options = append(options, starred{a.game, nim})
	}
	return options
}

// pushStarredOptions pushes the options of side in the canonical form of a sum.
func (s *Store) pushStarredOptions(side Side, sum starred) {
	var kept []starred
	pending, seen := s.starredOptions(sum, side), map[starred]bool{}
	for i := 0; i < len(pending); i++ {
		option := pending[i]
		if slices.ContainsFunc(kept, func(other starred) bool { return s.starredAtLeast(side, other, option) }) {
			continue
		}
		replies := s.starredOptions(option, side.Opponent())
		through := slices.IndexFunc(replies, func(reply starred) bool { return s.starredAtLeast(side, sum, reply) })
		if through < 0 {
			kept = slices.DeleteFunc(kept, func(other starred) bool { return s.starredAtLeast(side, option, other) })
			kept = append(kept, option)
			continue
		}
		for _, next := range s.starredOptions(replies[through], side) {
			s.meter.Tick()
			if !seen[next] {
				seen[next] = true
				pending = append(pending, next)
			}
		}
	}
	for _, option := range kept {
		value := s.add(option.game, s.Star(option.nim).w)
		s.stack = append(s.stack, value)
	}
}
