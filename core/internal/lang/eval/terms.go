package eval

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/rules"
)

// PositionTopic is the topic of the functions that give a board without solving it.
const PositionTopic = "Positions"

// A Term is a position that a line adds or subtracts.
type Term struct {
	Position rules.Position
	Negated  bool
	// Call is where the line spells the position out, or nil if it only names it.
	Call *syntax.Span
}

// Terms returns the positions in the sum that e is, or e alone if it is one. It solves none of them,
// and passes over a term that is at fault.
func (e Expr) Terms() (terms []Term) {
	var gather func(e Expr, negated bool)
	gather = func(e Expr, negated bool) {
		term := Term{Negated: negated}
		switch n := e.node; n.Kind {
		case syntax.Sum, syntax.Negate:
			e.ev.meter.Enter()
			for _, kid := range n.Kids {
				gather(Expr{e.ev, kid, e.frame}, negated != (n.Kind == syntax.Negate))
			}
			e.ev.meter.Leave()
			return
		case syntax.Call:
			if name, _ := e.Operation(); name == "" || e.ev.table.Lookup(name).Topic != PositionTopic {
				return
			}
			term.Call = &n.Span
		default:
			if st := e.definition(); st == nil || !e.ev.Evaluated(st) {
				return
			}
		}
		e.ev.Refusal(func() { term.Position, _ = e.Value().(rules.Position) })
		if term.Position != nil {
			terms = append(terms, term)
		}
	}
	gather(e, false)
	return terms
}
