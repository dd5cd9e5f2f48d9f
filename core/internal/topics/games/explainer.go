package games

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
)

// An Explainer explains the games of one store.
type Explainer struct{ *game.Store }

// Text prints a game for a step.
func (x Explainer) Text(g game.Game) string {
	text, _ := notation.Style{Format: notation.Unicode, Limit: 120}.Game(x.Store, g)
	return text
}

func (x Explainer) positions(games []game.Game) []rules.Position {
	positions := make([]rules.Position, len(games))
	for i, g := range games {
		positions[i] = play.Canonical(x.Store, g)
	}
	return positions
}

// Braces writes a form whose options are values.
func (x Explainer) Braces(form [2][]game.Game) string {
	return play.Braces(x.positions(form[game.Left]), x.positions(form[game.Right])).String()
}
