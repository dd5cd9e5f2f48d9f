package games

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/explain"
	"github.com/upstar-cgt/upstar/core/internal/topics/cards"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

func (x Explainer) outcomeOf(p rules.Position) game.Outcome {
	return rules.Outcome(x.Store, play.Parts(p), game.Game{})
}

// Outcome explains who wins p, with the winning move or the answer to each move.
func (x Explainer) Outcome(p rules.Position) explain.Step {
	return explain.Step{Text: card.Outcome(x.outcomeOf(p).String()).Words(), Term: "outcome", Steps: func() []explain.Step { return x.bothStarts(p) }}
}

// Comparison explains how g stands to h, by playing their difference.
func (x Explainer) Comparison(g, h rules.Position) explain.Step {
	difference := g
	if h.String() != "0" {
		difference = play.Sum(g, play.Negative(h))
	}
	o := x.outcomeOf(difference)
	signs := [...]string{game.SecondWins: " = ", game.LeftWins: " > ", game.RightWins: " < ", game.FirstWins: " ∥ "}
	step := explain.Step{
		Text: g.String() + signs[o] + h.String(), Term: "outcome", Steps: func() []explain.Step { return x.bothStarts(difference) },
		Reason: "The difference is " + difference.String() + ". " + card.Outcome(o.String()).Words() + ".",
	}
	if o == game.FirstWins {
		step.Term = "confused"
	}
	return step
}

func (x Explainer) ValueComparison(g, h game.Game) explain.Step {
	return x.Comparison(play.Canonical(x.Store, g), play.Canonical(x.Store, h))
}

func (x Explainer) bothStarts(p rules.Position) (steps []explain.Step) {
	for side := range game.Side(2) {
		step := explain.Step{Side: cards.Letter(side)}
		if move, wins := x.winningMove(p, side); wins {
			step.Text = fmt.Sprintf("%s, starting in %s, wins: %s", side, p, move.Words)
			x.lost(&step, move.To, side.Opponent())
		} else {
			step.Text = fmt.Sprintf("%s, starting in %s, loses", side, p)
			x.lost(&step, p, side)
		}
		steps = append(steps, step)
	}
	return steps
}

func (x Explainer) winningMove(p rules.Position, side game.Side) (rules.Move, bool) {
	if rules.WinsFirst(x.Store, side, play.Parts(p), game.Game{}) {
		for _, move := range p.Moves(x.Store, side) {
			if !rules.WinsFirst(x.Store, side.Opponent(), play.Parts(move.To), game.Game{}) {
				return move, true
			}
		}
	}
	return rules.Move{}, false
}

// lost completes a step that ends with side to move in p, and losing.
func (x Explainer) lost(step *explain.Step, p rules.Position, side game.Side) {
	moves := p.Moves(x.Store, side)
	if len(moves) == 0 {
		step.Reason = fmt.Sprintf("%s has no move in %s.", side, p)
		return
	}
	step.Reason = fmt.Sprintf("%s has an answer to each of %s's moves in %s.", side.Opponent(), side, p)
	step.Steps = func() []explain.Step {
		steps := make([]explain.Step, len(moves))
		for i, move := range moves {
			answer, _ := x.winningMove(move.To, side.Opponent())
			steps[i] = explain.Step{Text: fmt.Sprintf("%s: %s. %s answers: %s", side, move.Words, side.Opponent(), answer.Words), Side: cards.Letter(side)}
			x.lost(&steps[i], answer.To, side)
		}
		return explain.Folded("Moves", steps)
	}
}
