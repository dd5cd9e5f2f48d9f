package rules

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// Outcome says who wins the sum of parts and rest. It searches for a winning strategy,
// which reaches much larger boards than their values do.
func Outcome(s *game.Store, parts []Position, rest game.Game) game.Outcome {
	return game.OutcomeOf(WinsFirst(s, game.Left, parts, rest), WinsFirst(s, game.Right, parts, rest))
}

// WinsFirst reports whether side wins the sum of parts and rest by moving first.
// Positions from outside this module's rulesets count as their values.
func WinsFirst(s *game.Store, side game.Side, parts []Position, rest game.Game) bool {
	var searched []solver.Position
	for _, part := range parts {
		if known, ok := part.(solver.Position); ok {
			searched = append(searched, known)
		} else {
			rest = s.Add(rest, part.Value(s))
		}
	}
	return solver.WinsFirst(s, side, searched, rest)
}
