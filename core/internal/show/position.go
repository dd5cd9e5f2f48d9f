package show

import (
	"github.com/upstar-cgt/upstar/core/internal/eval"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

// fillPosition adds a position's board. It comes before the value, which may halt.
func fillPosition(_ *eval.Evaluator, c *card.Card, p rules.Position, _ card.Query) {
	if grid, ok := p.(rules.Grid); ok {
		c.Figures = append(c.Figures, card.Figure{Alt: p.String(), Board: &card.Board{Ruleset: grid.Ruleset(), Rows: grid.Rows()}})
	}
}
