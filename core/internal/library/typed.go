package library

import (
	"github.com/upstar-cgt/upstar/core/internal/eval"
	"github.com/upstar-cgt/upstar/core/internal/show"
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

func asTyped() []eval.Function {
	return topic("Working", eval.Function{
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
