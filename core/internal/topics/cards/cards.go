// Package cards holds what the cards of several topics share: axes, bars, tables and labels.
package cards

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/internal/card"
)

// MaxPoints is the most points or rows that a page can draw without stalling.
const MaxPoints = 10_000

// Letter returns "L" or "R".
func Letter(side game.Side) string { return side.String()[:1] }

// Outcome says who wins g.
func Outcome(s *game.Store, g game.Game) card.Outcome { return card.Outcome(s.Outcome(g).String()) }
