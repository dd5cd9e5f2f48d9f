package library

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/show"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

func refuses(c *eval.Call) any {
	return c.Refusal(func() {
		if position, ok := c.Value(0).(rules.Position); ok {
			position.Value(c.Store)
		}
	}) != nil
}

func explanation(c *eval.Call) any {
	const deepest = 20
	e, depth := c.Arg(0), 2
	if c.Len() > 1 {
		depth = c.Int(1, 1, deepest, "levels of steps")
	}
	show.Why(c.Evaluator, e, card.Query{})
	return drawn(func(q card.Query) card.Figure { return show.Explanation(c.Evaluator, e, depth, q) })
}

func asTyped() []eval.Function {
	return topic("Working", eval.Function{
		Name: "explain", Params: "e or e, depth", Example: "explain({0,*,-1|1*,^})", Elsewhere: "why",
		Help: "The steps behind a canonical form, a comparison, an outcome, a thermograph, a bracket or an atomic weight. As text, steps are opened to a depth, which is 2 unless given.",
		Run:  explanation,
	}, eval.Function{
		Name: "endgame", Params: "sum", Example: "endgame({7|0} + {{20|3}|0} + {1|0})",
		Help: "The account of a sum: each part's mean and temperature, the exact result and best move for either player first, and what playing hottest first gets.",
		Run:  account,
	}, eval.Function{
		Name: "definitions", Params: "G", Example: "definitions(6 × {5|{4|0}})",
		Help: "A value in full, however long, as lines that name the subgames it shares. They read back as a sheet.",
		Run: func(c *eval.Call) any {
			text := show.Definitions(c.Evaluator, c.Value(0))
			return still(card.Figure{Alt: text, Table: show.Column(text)})
		},
	}, eval.Function{
		Name: "refuses", Params: "expression", Example: "refuses(bracket(1))",
		Help: "Whether evaluating an expression is an error.", Run: refuses,
	})
}
