package library

import (
	"github.com/upstar-cgt/upstar/core/internal/eval"
	"github.com/upstar-cgt/upstar/core/rules/domineering"
)

func positions() []eval.Function {
	return topic("Positions", eval.Function{
		Name: "domineering", Params: `rows, columns or "board"`, Example: `domineering("..#|...")`,
		Help: "Left places vertical dominoes and Right horizontal ones. On a board, . is free and # is filled.",
		Run: func(c *eval.Call) any {
			if c.Len() == 1 {
				return eval.Must(domineering.Parse(c.Text(0)))
			}
			return eval.Must(domineering.New(c.Int(0, 0, 1024), c.Int(1, 0, 1024)))
		},
	})
}
