package eval

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/rules"
)

// A Term is a position that a line adds or subtracts.
type Term struct {
	Position rules.Position
	Negated  bool
	// Call is where the line spells the position out, or nil if it only names it.
	Call *syntax.Span
	// Ruleset is the text before the call's arguments, such as dominoes or octal("0.77"), unless that is a built-in name.
	Ruleset string
}

// Terms returns the positions in the sum that e is, or e alone if it is one. It solves none of them,
// and passes over a term that is at fault.
func (e Expr) Terms() []Term { return e.appendTerms(nil, false) }

func (e Expr) appendTerms(terms []Term, negated bool) []Term {
	term := Term{Negated: negated}
	switch n := e.node; n.Kind {
	case syntax.Sum, syntax.Negate:
		e.Meter.Enter()
		for _, kid := range n.Kids {
			terms = e.part(kid).appendTerms(terms, negated != (n.Kind == syntax.Negate))
		}
		e.Meter.Leave()
		return terms
	case syntax.Call:
		term.Call = &n.Span
		if e.scope.statement.Uses[n.Text] != nil {
			term.Ruleset = n.Text
		}
	case syntax.Apply:
		term.Call, term.Ruleset = &n.Span, e.scope.written(n.Kids[0])
	default:
		if st := e.definition(); st == nil || !e.Evaluated(st) {
			return terms
		}
	}
	e.Refusal(func() {
		if term.Call != nil && !e.callsRuleset() {
			return
		}
		if p, ok := e.Value().(value.Position); ok {
			term.Position = p.Rules
			terms = append(terms, term)
		}
	})
	return terms
}

// callsRuleset reports whether the call that e is gives a board. It gives up on a function that is slow to find.
func (e Expr) callsRuleset() (is bool) {
	e.IfQuick(func() {
		fn := e.Function()
		if fn == nil {
			callee := &syntax.Node{Kind: syntax.Name, Span: e.node.NameAt, Text: e.node.Text}
			if e.node.Kind == syntax.Apply {
				callee = e.node.Kids[0]
			}
			if callable, ok := e.part(callee).Value().(Callable); ok {
				fn = callable.Function()
			}
		}
		is = fn != nil && fn.GivesBoard
	})
	return is
}
