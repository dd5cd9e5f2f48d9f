package explain

import (
	"fmt"
	"math/big"
	"unicode"

	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
)

// Bracket explains the bracket of g by the comparisons that pass and fail at each end.
func (x Explainer) Bracket(g game.Game) Step {
	low, high, err := atomic.Bracket(x.Store, g)
	if err != nil {
		return Step{Text: x.text(g) + " has no bracket", Reason: sentence(err), Term: "all-small"}
	}
	count := func(n *big.Int) string { return x.text(x.Times(n, x.Int(1))) }
	end := func(verdict, reason string, n *big.Int, beyond int64) Step {
		n = new(big.Int).Add(n, big.NewInt(beyond))
		step := x.comparison(g, x.UpStar(n, new(big.Int)))
		step.Text, step.Reason = fmt.Sprintf("%s·↑ %s: %s", count(n), verdict, step.Text), reason+step.Reason
		return step
	}
	return Step{
		Text: fmt.Sprintf("%s has the bracket [%s, %s]", x.text(g), count(low), count(high)), Term: "bracket",
		Steps: func() []Step {
			return []Step{
				end("is a lower bound", "", low, 0), end("is not", "So the lower end is tight. ", low, 1),
				end("is an upper bound", "", high, 0), end("is not", "So the upper end is tight. ", high, -1),
			}
		},
	}
}

func sentence(err error) string {
	text := []rune(err.Error())
	return string(unicode.ToUpper(text[0])) + string(text[1:]) + "."
}

// Weight explains the atomic weight of g: the recursion, and which case applied.
func (x Explainer) Weight(g game.Game) Step {
	w, err := atomic.Weight(x.Store, g)
	if err != nil {
		return Step{Text: x.text(g) + " has no atomic weight", Reason: sentence(err), Term: "atomic weight"}
	}
	step := Step{Text: x.text(g) + " has atomic weight " + x.text(w), Term: "atomic weight"}
	switch {
	case x.IsNimber(g):
		step.Reason = "Every nimber weighs 0."
	case x.IsAllSmall(g):
		step.Steps = func() []Step { return x.calculus(g, w) }
	default:
		step.Reason = "It is not all-small, so the weight is checked against the definition: taking that many ups away leaves less than ↑ plus a remote star, either way."
		step.Steps = func() []Step {
			rest := x.Sub(g, x.Norton(w, x.UpStar(big.NewInt(1), new(big.Int))))
			margin := x.Add(x.UpStar(big.NewInt(1), new(big.Int)), x.RemoteStar(rest))
			return []Step{
				{Text: fmt.Sprintf("%s less %s·↑ is %s", x.text(g), x.text(w), x.text(rest))},
				x.comparison(rest, margin), x.comparison(rest, x.Neg(margin)),
			}
		}
	}
	return step
}

func (x Explainer) calculus(g, w game.Game) []Step {
	var form [2][]game.Game
	var options []Step
	for side := range game.Side(2) {
		for _, option := range notation.Options(x.Store, g, side) {
			step := x.Weight(option)
			step.Text, step.Side = side.String()+"'s option "+step.Text, letter(side)
			weight, _ := atomic.Weight(x.Store, option)
			form[side], options = append(form[side], x.Sub(weight, x.Signed(side, x.Int(2)))), append(options, step)
		}
	}
	trial := x.Make(form[game.Left], form[game.Right])
	steps := append(Folded("Options", options), Step{
		Text: "The trial weight is " + x.braces(form) + " = " + x.text(trial), Reason: "Take 2 from the weights of Left's options, and add 2 to those of Right's.",
		Steps: func() []Step { return x.simplify(form) },
	})
	if !x.IsInteger(trial) {
		return append(steps, Step{Text: "That is not an integer, so it is the weight"})
	}
	star := x.RemoteStar(g)
	versus := x.comparison(g, star)
	versus.Text, versus.Term = "That is an integer, so a remote star decides: "+versus.Text, "remote star"
	var rule string
	switch x.Compare(g, star) {
	case game.LeftWins:
		rule = "Above a remote star, the weight is the greatest integer that is ⧏ each of Right's adjusted weights."
	case game.RightWins:
		rule = "Below a remote star, the weight is the least integer that is ⧐ each of Left's adjusted weights."
	default:
		rule = "Confused with a remote star, the weight is 0."
	}
	return append(steps, versus, Step{Text: "The weight is " + x.text(w), Reason: rule})
}
