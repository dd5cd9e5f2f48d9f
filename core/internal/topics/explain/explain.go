// Package explain gives the steps behind an answer. A step's own steps are computed only
// when it is opened, so an explanation of any depth costs just what is read of it.
package explain

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
)

// A Step is a statement and its reason.
type Step struct {
	Text, Reason string
	// Term names the definition that the reason rests on.
	Term string
	// Side is "L" or "R" if the step is about one player.
	Side string
	// Steps returns the steps that support it. It is nil if there are none.
	Steps func() []Step
	// form holds each side's options after a step that simplifies a form, so that the steps can be replayed.
	form *[2][]game.Game
}

// An Explainer explains the games of one store.
type Explainer struct{ *game.Store }

// screenful is the most steps that are shown side by side.
const screenful = 10

// Folded gathers a long run of steps into a few that open, each named by what it holds.
func Folded(what string, steps []Step) []Step {
	if len(steps) <= screenful {
		return steps
	}
	size := screenful
	for len(steps) > size*screenful {
		size *= screenful
	}
	var folds []Step
	for from := 0; from < len(steps); from += size {
		run := steps[from:min(from+size, len(steps))]
		folds = append(folds, Step{
			Text:  fmt.Sprintf("%s %d to %d of %d", what, from+1, from+len(run), len(steps)),
			Steps: func() []Step { return Folded(what, run) },
		})
	}
	return folds
}

func (x Explainer) text(g game.Game) string {
	text, _ := notation.Style{Format: notation.Unicode, Limit: 120}.Game(x.Store, g)
	return text
}

func number(n dyadic.Number) string { return notation.Style{Format: notation.Unicode}.Number(n) }

func letter(side game.Side) string { return side.String()[:1] }

func (x Explainer) positions(games []game.Game) []rules.Position {
	positions := make([]rules.Position, len(games))
	for i, g := range games {
		positions[i] = play.Canonical(x.Store, g)
	}
	return positions
}

// braces writes a form whose options are values.
func (x Explainer) braces(form [2][]game.Game) string {
	return play.Braces(x.positions(form[game.Left]), x.positions(form[game.Right])).String()
}

// Game explains all that a card shows of p: its value, who wins, and its thermograph or its ups.
func (x Explainer) Game(p rules.Position) Step {
	step, g := x.Value(p), p.Value(x.Store)
	simplify := step.Steps
	step.Steps = func() []Step {
		steps := append(simplify(), x.Outcome(p))
		switch {
		case g.IsNumber():
		case !x.IsInfinitesimal(g.Shape()):
			steps = append(steps, x.Thermograph(g))
		case x.IsAllSmall(g.Shape()):
			steps = append(steps, x.Bracket(g.Shape()), x.Weight(g.Shape()))
		default:
			steps = append(steps, x.Weight(g.Shape()))
		}
		return steps
	}
	return step
}
