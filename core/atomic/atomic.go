// Package atomic is the theory of small games: brackets against multiples of up,
// atomic weights, and the uptimals and tinies that lie below up.
//
// The functions here may halt, as the store's methods do.
package atomic

import (
	"errors"
	"math/big"

	"github.com/upstar-cgt/upstar/core/game"
)

func ups(s *game.Store, n *big.Int) game.Game { return s.UpStar(n, new(big.Int)) }

func up(s *game.Store) game.Game { return ups(s, big.NewInt(1)) }

// Bracket returns the tightest integers with low·↑ ≤ g ≤ high·↑, or says why g is not all-small.
func Bracket(s *game.Store, g game.Game) (low, high *big.Int, err error) {
	if !s.IsAllSmall(g) {
		reason := "somewhere in it one player can move and the other cannot"
		if !s.IsInfinitesimal(g) {
			reason = "it is not infinitesimal, so multiples of ↑ cannot hold it"
		}
		return nil, nil, errors.New("only an all-small game has a bracket, and this is not all-small: " + reason)
	}
	high = upsBelow(s, s.Neg(g))
	return upsBelow(s, g), high.Neg(high), nil
}

func upsBelow(s *game.Store, g game.Game) *big.Int {
	start := new(big.Int)
	if _, n, _, ok := s.AsUpStar(g); ok {
		start = n
	}
	return greatest(start, func(n *big.Int) bool { return s.LessEq(ups(s, n), g) })
}

// greatest returns the last integer at which holds is true, searching outward from start.
// It must be true up to some integer and false after it.
func greatest(start *big.Int, holds func(*big.Int) bool) *big.Int {
	n, step := new(big.Int).Set(start), big.NewInt(1)
	for ; !holds(n); step.Lsh(step, 1) {
		n.Sub(n, step)
	}
	for holds(new(big.Int).Add(n, step)) {
		step.Lsh(step, 1)
	}
	for step.Rsh(step, 1).Sign() > 0 {
		if next := new(big.Int).Add(n, step); holds(next) {
			n = next
		}
	}
	return n
}

type companions struct {
	game.Cache[game.Game, game.Game]
}

// Companion returns the game like g in which whoever wins a position moving second may also move to 0.
func Companion(s *game.Store, g game.Game) game.Game {
	if s.IsInteger(g) && g != (game.Game{}) {
		return g
	}
	return game.Memo[companions](s).Get(s, g, func() game.Game {
		var options [2][]game.Game
		for side := range game.Side(2) {
			for _, option := range s.Options(g, side) {
				options[side] = append(options[side], Companion(s, option))
			}
			if s.AtLeast(side, g, game.Game{}) {
				options[side] = append(options[side], game.Game{})
			}
		}
		return s.Make(options[game.Left], options[game.Right])
	})
}

// Tiny returns {0|{0|−g}}.
func Tiny(s *game.Store, g game.Game) game.Game {
	zero := []game.Game{{}}
	return s.Make(zero, []game.Game{s.Make(zero, []game.Game{s.Neg(g)})})
}
