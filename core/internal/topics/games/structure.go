package games

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/explain"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/topics/cards"
	"github.com/upstar-cgt/upstar/core/notation"
)

// readOff explains an answer that can be read from the canonical form of the argument, by a rule.
func readOff(rule string) func(eval.Expr) explain.Step {
	return func(call eval.Expr) explain.Step {
		x, form := Explainer{call.Store}, call.Operands()[0].Form()
		g := form.Value(call.Store)
		options := [2][]game.Game{notation.Options(x.Store, g, game.Left), notation.Options(x.Store, g, game.Right)}
		return explain.Step{
			Text:   fmt.Sprintf("%s(%s) is %s", call.Function().Name, x.Text(g), call.Label(call.Value())),
			Reason: "Its canonical form is " + x.Braces(options) + ". " + rule,
			Steps:  x.Value(form).Steps,
		}
	}
}

// ByOptions explains a game that is made from the options of g. For each of them, image gives the new option and its step.
func (x Explainer) ByOptions(g game.Game, image func(option game.Game, side game.Side) (game.Game, explain.Step)) []explain.Step {
	var form [2][]game.Game
	var steps []explain.Step
	for side := range game.Side(2) {
		for _, option := range notation.Options(x.Store, g, side) {
			made, step := image(option, side)
			step.Side = cards.Letter(side)
			form[side], steps = append(form[side], made), append(steps, step)
		}
	}
	steps = append(explain.Folded("Options", steps), explain.Step{Text: "The new options make " + x.Braces(form), Form: &form})
	return append(steps, x.Simplify(form)...)
}

func explainBirthday(call eval.Expr) explain.Step {
	return ExplainEach(call, call.Operands(), Explainer{call.Store}.birthday)
}

func (x Explainer) birthday(g game.Game) explain.Step {
	step := explain.Step{Text: fmt.Sprintf("%s has birthday %s", x.Text(g), value.Shorten(x.Birthday(g).String()))}
	if g == (game.Game{}) {
		step.Reason = "It has no options."
		return step
	}
	step.Reason = "It is born one day after the last of the options in its canonical form."
	step.Steps = func() (steps []explain.Step) {
		for side := range game.Side(2) {
			for _, option := range notation.Options(x.Store, g, side) {
				inner := x.birthday(option)
				inner.Side = cards.Letter(side)
				steps = append(steps, inner)
			}
		}
		return explain.Folded("Options", steps)
	}
	return step
}

func explainIncentives(sides ...game.Side) func(eval.Expr) explain.Step {
	return func(call eval.Expr) explain.Step {
		x := Explainer{call.Store}
		return ExplainEach(call, call.Operands(), func(g game.Game) explain.Step {
			step := explain.Step{Text: "The incentives are " + call.Label(call.Value()), Reason: "Each is what a move gains. One that is ≤ another is left out."}
			var gains []explain.Step
			for _, side := range sides {
				for _, option := range notation.Options(x.Store, g, side) {
					gain := x.addition(x.Signed(side, option), x.Signed(side.Opponent(), g))
					gain.Text, gain.Side = fmt.Sprintf("%s's move to %s gains %s", side, x.Text(option), gain.Text), cards.Letter(side)
					gains = append(gains, gain)
				}
			}
			if gains != nil {
				step.Steps = func() []explain.Step { return explain.Folded("Moves", gains) }
			}
			return step
		})
	}
}

// ExplainWinningMoves explains each first move of a player in a sum, by whether the opponent can then win.
func ExplainWinningMoves(call eval.Expr) explain.Step {
	x, p := Explainer{call.Store}, call.Operands()[0].Form()
	side := game.Side(eval.Side("").Check(call.Evaluator, call.Operands()[1].Value()).(value.Int))
	moves := p.Moves(x.Store, side)
	if len(moves) == 0 {
		return explain.Step{Text: fmt.Sprintf("%s has no move in %s", side, p)}
	}
	step := explain.Step{Text: fmt.Sprintf("%s's moves in %s", side, p), Reason: fmt.Sprintf("A move wins if %s, who moves next, then loses.", side.Opponent())}
	step.Steps = func() (steps []explain.Step) {
		for _, move := range moves {
			line := explain.Step{Text: "Wins: " + move.Words, Side: cards.Letter(side)}
			if answer, refuted := x.winningMove(move.To, side.Opponent()); refuted {
				line.Text = fmt.Sprintf("Loses: %s. %s answers: %s", move.Words, side.Opponent(), answer.Words)
				x.lost(&line, answer.To, side)
			} else {
				x.lost(&line, move.To, side.Opponent())
			}
			steps = append(steps, line)
		}
		return explain.Folded("Moves", steps)
	}
	return step
}
