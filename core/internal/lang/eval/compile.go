package eval

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// A code is a compiled expression. Its slots hold the variables of the function or line that it is in.
type code func(slots []value.Value) value.Value

// A variable is a parameter, or a name that for or where binds.
type variable struct {
	name string
	slot int
	// need is the greatest mode in which the variable is read, and so the mode of whatever gives
	// it a value. A function's copy of a variable from outside it shares the original's.
	need *Mode
	// isParameter says that calls may already have been compiled for a lesser need.
	isParameter bool
	// isLabel says that it names a position of a graph, and so has no value.
	isLabel bool
	outer   *variable
}

// A scope is what an expression is compiled in.
type scope struct {
	ev        *Evaluator
	statement *Statement
	variables *variable
	// slots counts the slots of the function or line so far.
	slots *int
	// forms is the mode for the arguments of a function that is known only when it is called.
	forms Mode
	// bound says that the expression gives a variable its value, so n − 1 is arithmetic in every mode.
	bound bool
	depth int
}

func (ev *Evaluator) scopeOf(st *Statement, forms Mode) scope {
	return scope{ev: ev, statement: st, slots: new(int), forms: max(forms, st.Forms)}
}

// declare returns the scope with one more variable.
func (s scope) declare(name string, need *Mode) scope {
	s.variables = &variable{name: name, slot: *s.slots, need: need, outer: s.variables}
	*s.slots++
	return s
}

func (s scope) variable(name string) *variable {
	for v := s.variables; v != nil; v = v.outer {
		if v.name == name {
			return v
		}
	}
	return nil
}

func (s scope) site(n *syntax.Node) site { return site{s.statement, n.Span} }

func (s scope) written(n *syntax.Node) string { return string(s.statement.Source[n.Start:n.End]) }

// compiling is the state of the one compilation that is under way. Compiling evaluates nothing, so none nest.
type compiling struct {
	// fresh lists the routines that it has met for the first time.
	fresh []*routine
	// raised says that some parameter has been found to need a greater mode.
	raised bool
}

// compile runs build, and compiles the routines that it calls. A call is compiled for what its routine's
// parameters are known to need, so all is done again until nothing more is learnt.
func (ev *Evaluator) compile(build func()) {
	defer func() {
		for _, r := range ev.fresh { // halted part of the way
			delete(ev.routines, r.routineKey)
		}
		ev.compiling = compiling{}
	}()
	for again := true; again; again = ev.raised {
		ev.raised = false
		build()
		for i := 0; i < len(ev.fresh); i++ {
			ev.fresh[i].compile(ev)
		}
	}
	ev.fresh = nil
}

// levelsPerEnter is how many levels of a tree count as one for the meter, which guards the stack.
const levelsPerEnter = 4

func (s scope) compile(n *syntax.Node, m Mode) code {
	meter := s.ev.Meter
	s.depth++
	meter.Enter()
	run := s.compileNode(n, m)
	meter.Leave()
	if s.depth%levelsPerEnter != 0 || len(n.Kids) == 0 {
		return run
	}
	return func(slots []value.Value) value.Value {
		meter.Enter()
		v := run(slots)
		meter.Leave()
		return v
	}
}

// deeper returns the scope for the parts of a node that is compiled together with its parent.
func (s scope) deeper() scope {
	if (s.depth+1)%levelsPerEnter != 0 { // so that the level which guards the stack is not skipped
		s.depth++
	}
	return s
}

func (s scope) compileAll(nodes []*syntax.Node, m Mode) []code {
	codes := make([]code, len(nodes))
	for i, n := range nodes {
		codes[i] = s.compile(n, m)
	}
	return codes
}

func (s scope) compileNode(n *syntax.Node, m Mode) code {
	if run := s.arithmetic(n, m); run != nil {
		return run.boxed()
	}
	switch n.Kind {
	case syntax.Number:
		return s.number(n)
	case syntax.Text:
		return constant(value.String(n.Text))
	case syntax.Boolean:
		return constant(value.Bool(n.Text == "true"))
	case syntax.Name:
		return s.name(n, m)
	case syntax.Call:
		return s.call(n, m)
	case syntax.Constant:
		return s.builtinValue(s.ev.Table.Lookup(n.Text), n)
	case syntax.Apply:
		return s.callOfValue(n, s.compile(n.Kids[0], m), n.Kids[1:], m)
	case syntax.Lambda:
		return s.lambda(n, m)
	case syntax.Where:
		return s.where(n, m)
	case syntax.Ups, syntax.UpPower, syntax.UpChain:
		return s.ups(n)
	case syntax.Star:
		return s.star(n)
	case syntax.Tiny:
		return s.tiny(n)
	case syntax.Together:
		return s.together(n, m)
	case syntax.Braces, syntax.PlusMinus:
		return s.braces(n, m)
	case syntax.Fraction:
		return s.continuedFraction(n)
	case syntax.Root:
		return s.root(n)
	case syntax.Sum:
		if isJoin(n) {
			return s.join(n, m)
		}
		return s.sum(n, m)
	case syntax.Relation, syntax.Not, syntax.And, syntax.Or:
		holds := s.condition(n)
		return func(slots []value.Value) value.Value { return value.Bool(holds(slots)) }
	case syntax.If:
		return s.conditional(n, m)
	case syntax.Range:
		return s.rangeList(n)
	case syntax.List:
		return s.list(n, m)
	case syntax.Comprehension:
		return s.comprehension(n, m)
	case syntax.Index:
		return s.index(n, m)
	case syntax.Slice:
		return s.slice(n, m)
	case syntax.Bad:
		return s.refusal(n.Span, "%s", n.Text)
	}
	panic("eval: a kind of node with no compiler")
}

func constant(v value.Value) code { return func([]value.Value) value.Value { return v } }

// refusal is an expression that is at fault if it is ever evaluated.
func (s scope) refusal(at syntax.Span, format string, args ...any) code {
	return func([]value.Value) value.Value {
		s.ev.point(site{s.statement, at})
		value.Refuse(format, args...)
		return nil
	}
}

// operand compiles n so that a refusal of its value underlines it.
func (s scope) operand(n *syntax.Node, m Mode) code {
	ev, at, run := s.ev, s.site(n), s.compile(n, m)
	return func(slots []value.Value) value.Value {
		v := run(slots)
		ev.point(at)
		return v
	}
}
