package eval

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

var functionKind = &value.Kind{Name: "function"}

// A Callable value is called as a built-in function is. A ruleset is one.
type Callable interface {
	value.Value
	Function() *Function
}

// A Builtin is a built-in function as a value.
type Builtin struct{ fn *Function }

func (Builtin) Kind() *value.Kind        { return functionKind }
func (b Builtin) Print(p *value.Printer) { p.WriteWords(b.fn.Name) }
func (b Builtin) Function() *Function    { return b.fn }

func (b Builtin) AppendKey(_ *value.Env, key []byte) []byte {
	return value.AppendText(key, "b", b.fn.Name)
}

// IsFunction reports whether v can be called.
func IsFunction(v value.Value) bool {
	switch v.(type) {
	case *closure, *definedFunction, Callable:
		return true
	}
	return false
}

// refuseUncalled says how to call a function whose name is all of a line, since there is nothing else to show.
func refuseUncalled(v value.Value) {
	switch f := v.(type) {
	case Builtin:
		value.Refuse("%s is a function: call it, as in %s", f.fn.Name, f.fn.Usage())
	case *definedFunction:
		value.Refuse("%s is a function: call it, as in %s", f.statement.Name, f.statement.usage())
	}
}

// Apply calls a function on plain values, and returns a plain value.
func (ev *Evaluator) Apply(f value.Value, args ...value.Value) value.Value {
	return ev.apply(f, args, ByValue, ByValue)
}

// apply calls a function in mode m, with arguments that were evaluated in the given mode.
func (ev *Evaluator) apply(f value.Value, args []value.Value, given, m Mode) value.Value {
	switch f := f.(type) {
	case *closure:
		return f.apply(ev, args, given, m)
	case *definedFunction:
		return f.apply(ev, args, given, m)
	case Builtin: // a Callable, but under WebAssembly it is slow to ask that
		return ev.applyBuiltin(f.fn, args, given, m)
	case Callable:
		return ev.applyBuiltin(f.Function(), args, given, m)
	}
	value.RefuseKind(f, "a function")
	return nil
}

// lowered returns arguments that were evaluated in the given mode, as their parameters need them.
func (ev *Evaluator) lowered(args []value.Value, given Mode, needs []Mode) []value.Value {
	if given == ByValue {
		return args
	}
	lowered := make([]value.Value, len(args))
	for i, arg := range args {
		if needs[i] == ByValue {
			arg = ev.Plain(arg)
		}
		lowered[i] = arg
	}
	return lowered
}

// callOfValue compiles a call whose function is known only when it is made.
func (s scope) callOfValue(n *syntax.Node, function code, kids []*syntax.Node, m Mode) code {
	ev, given := s.ev, max(m, s.forms)
	s.bound = true
	at := &callSite{at: s.site(n), scope: s, node: n, kids: kids, args: s.compileAll(kids, given), mode: m}
	return func(slots []value.Value) value.Value {
		f := function(slots)
		switch f := f.(type) {
		case *closure, *definedFunction:
		case Callable:
			return at.run(ev, f.Function(), slots, given)
		default:
			ev.point(s.site(n.Kids[0]))
			value.Refuse("this is a %s, not a function: to multiply, write ×", f.Kind().Name)
		}
		var room [4]value.Value
		args := room[:0]
		for _, arg := range at.args {
			args = append(args, arg(slots))
		}
		ev.point(at.at)
		return ev.apply(f, args, given, m)
	}
}
