package show

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/notation"
)

// Falsehood says what a false statement's sides came to.
func Falsehood(ev *eval.Evaluator, e eval.Expr) string {
	const limit = 200
	text := func(e eval.Expr) string {
		text, _ := write(ev, e.Value(), notation.Style{Limit: limit}, limit)
		return text
	}
	switch op, operands := e.Operation(); op {
	case "and":
		for _, operand := range operands {
			if operand.Value() == false {
				return Falsehood(ev, operand)
			}
		}
	case "==", "!=", "<", "<=", ">", ">=", "<>", "⧏", "⧐", "in":
		return "false: it comes to " + text(operands[0]) + " " + op + " " + text(operands[1])
	}
	return "false"
}
