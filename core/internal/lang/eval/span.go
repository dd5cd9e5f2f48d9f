package eval

import "github.com/upstar-cgt/upstar/core/internal/lang/syntax"

// BoardCall returns where e stands, if it is itself a call of a built-in function that gives a board, which an edit may replace.
func (e Expr) BoardCall() (syntax.Span, bool) {
	fn := e.Function()
	return e.node.Span, e.node.Kind == syntax.Call && fn != nil && fn.GivesBoard
}
