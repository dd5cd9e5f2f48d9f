package endgame

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/topics/games"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A BoardAccount fills a card for a sum that holds a board with an account of its own, as a Go board has.
// It reports false if the sum holds none.
type BoardAccount func(ev *eval.Evaluator, c *card.Card, terms []rules.Position) bool

// Function returns the language's endgame.
func Function(ofBoard BoardAccount) eval.Function {
	return eval.Function{
		Name: "endgame", Takes: eval.Takes(eval.Form("sum", eval.AsTyped)), Explain: games.ExplainArgument,
		Example: "endgame({7|0} + {{20|3}|0} + {1|0})",
		Help:    "The account of a sum: each part's mean and temperature, the exact result and best move for either player first, and what playing hottest first gets.",
		Run: func(c *eval.Call) value.Value {
			terms := play.Parts(c.Form(0))
			var account card.Card
			if !ofBoard(c.Evaluator, &account, terms) {
				Fill(c.Evaluator, &account, PartsOf(c.Store, terms), Caveat{})
			}
			for _, note := range account.Notes {
				c.Note(note)
			}
			return &value.Figure{Draw: func(out *card.Card, _ card.Query) {
				out.Outcome, out.Facts, out.Figures = account.Outcome, account.Facts, account.Figures
			}}
		},
	}
}

// PartsOf names the terms of a sum. A board that falls into regions gives a part for each.
func PartsOf(s *game.Store, terms []rules.Position) (parts []rules.Part) {
	for _, term := range terms {
		if board, ok := term.(rules.Divisible); ok {
			if regions := board.Parts(s); len(regions) > 1 {
				parts = append(parts, regions...)
				continue
			}
		}
		parts = append(parts, rules.Part{Position: term, Name: value.Shorten(term.String())})
	}
	return parts
}
