package eval

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/rules"
)

// An Expr is an expression in its scope, for what depends on how a thing was written.
type Expr struct {
	ev    *Evaluator
	node  *syntax.Node
	frame frame
}

// Value evaluates e.
func (e Expr) Value() Value { return e.ev.operand(e.node, e.frame, byValue) }

// Form returns e as it was typed, or refuses if it is not a game.
func (e Expr) Form() rules.Position { return e.ev.Form(e.ev.operand(e.node, e.frame, asTyped)) }

// Name returns the name that e is, if it is one of the sheet's.
func (e Expr) Name() (string, bool) {
	return e.node.Text, e.definition() != nil
}

// Written returns e as its line spells it, unless it may use a name that only means something there.
func (e Expr) Written() (string, bool) {
	return string(e.frame.statement.Source[e.node.Start:e.node.End]), e.frame.locals == nil
}

func (e Expr) definition() *Statement {
	if e.node.Kind != syntax.Name || e.frame.local(e.node.Text) != nil {
		return nil
	}
	if st := e.frame.statement.Uses[e.node.Text]; st != nil && st.Err == nil && st.Params == nil {
		return st
	}
	return nil
}

// Operation looks through names for what is done last in e: a built-in function by its name,
// a lone relation by its symbol, or "and", "or" or "not". Anything else gives "".
func (e Expr) Operation() (name string, operands []Expr) {
	e = e.resolved()
	switch n := e.node; n.Kind {
	case syntax.Call:
		own := e.frame.statement.Uses[n.Text]
		if fn := e.ev.table.Lookup(n.Text); fn != nil && fn.takes(len(n.Kids)) && (own == nil || own.Params == nil) {
			name = fn.Name
		}
	case syntax.Relation:
		if len(n.Ops) == 1 {
			name = n.Ops[0]
		}
	case syntax.And:
		name = "and"
	case syntax.Or:
		name = "or"
	case syntax.Not:
		name = "not"
	}
	if name != "" {
		for _, kid := range e.node.Kids {
			operands = append(operands, Expr{e.ev, kid, e.frame})
		}
	}
	return name, operands
}

// IsSum reports whether e, looking through names, is written as a sum or as copies.
func (e Expr) IsSum() bool {
	op, _ := e.Operation()
	kind := e.resolved().node.Kind
	return op == "sum" || kind == syntax.Sum || kind == syntax.Product
}

func (e Expr) resolved() Expr {
	for st := e.definition(); st != nil; st = e.definition() {
		e = e.ev.Expr(st)
	}
	return e
}
