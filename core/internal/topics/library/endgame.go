package library

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/show"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/rules/goban"
	"github.com/upstar-cgt/upstar/internal/card"
)

// account is endgame. A board that falls into regions gives a part for each.
func account(c *eval.Call) any {
	var parts []rules.Part
	var goBoard *goban.Position // the first, which is drawn
	for _, term := range play.Parts(c.Form(0)) {
		if board, ok := term.(goban.Position); ok && goBoard == nil {
			goBoard = &board
			continue
		}
		if board, ok := term.(rules.Divisible); ok {
			if regions := board.Parts(c.Store); len(regions) > 1 {
				parts = append(parts, regions...)
				continue
			}
		}
		parts = append(parts, rules.Part{Position: term, Name: c.Label(term)})
	}
	var reckoned card.Card
	if goBoard != nil {
		show.GoEndgame(c.Evaluator, &reckoned, *goBoard, parts)
	} else {
		show.Endgame(c.Evaluator, &reckoned, parts)
	}
	return &eval.Figure{Draw: func(out *card.Card, _ card.Query) {
		out.Outcome, out.Facts, out.Figures = reckoned.Outcome, reckoned.Facts, reckoned.Figures
	}}
}
