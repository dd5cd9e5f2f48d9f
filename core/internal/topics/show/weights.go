package show

import (
	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

// SumOfWeights adds, for an expression that is a sum of infinitesimals, the parts' atomic
// weights, their total, and whether the two-ahead rule decides the game.
func SumOfWeights(ev *eval.Evaluator, c *card.Card, e eval.Expr) {
	v := e.Value()
	if !eval.IsGame(v) || !e.IsSum() || !ev.Store.IsInfinitesimal(ev.Game(v)) {
		return
	}
	unasked(ev, func() {
		if parts := play.Parts(e.Form()); len(parts) > 1 && len(parts) <= 100 {
			c.Figures = append(c.Figures, weights(ev, parts, ev.Game(v)))
		}
	})
}

func weights(ev *eval.Evaluator, parts []rules.Position, sum game.Game) card.Figure {
	s := ev.Store
	table := &card.Table{Head: []string{"part", "atomic weight"}}
	var total game.Game
	for _, part := range parts {
		weight := eval.Must(atomic.Weight(s, part.Value(s)))
		total = s.Add(total, weight)
		table.Rows = append(table.Rows, []string{ev.Label(part), ev.Brief(weight)})
	}
	table.Rows = append(table.Rows, []string{"total", ev.Brief(total)})
	figure := tableFigure("The parts' weights", table)
	switch {
	case s.LessEq(s.Int(2), total):
		figure.Caption = "The total is at least 2, so the two-ahead rule decides it: Left wins, whoever starts."
	case s.LessEq(total, s.Int(-2)):
		figure.Caption = "The total is at most −2, so the two-ahead rule decides it: Right wins, whoever starts."
	default:
		figure.Caption = "The two-ahead rule leaves it open, so the outcome comes from comparison with 0. " + outcome(s, sum).Words() + "."
	}
	figure.Alt += "\n" + figure.Caption
	return figure
}
