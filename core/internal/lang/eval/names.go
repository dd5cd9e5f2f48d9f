package eval

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
)

func (f frame) local(name string) *local {
	for l := f.locals; l != nil; l = l.outer {
		if l.name == name {
			return l
		}
	}
	return nil
}

// name looks among the variables, then the sheet's names, then the built-in ones,
// so a new built-in name never changes the meaning of an old sheet.
func (ev *Evaluator) name(n *syntax.Node, f frame, m mode) Value {
	if l := f.local(n.Text); l != nil {
		if m == byValue && l.mode != byValue {
			return ev.untyped(l.value)
		}
		return l.value
	}
	if st := f.statement.Uses[n.Text]; st != nil {
		if st.Params != nil {
			Refuse("%s is a function: call it, as in %[1]s(%s)", st.Name, strings.Join(st.Params, ", "))
		}
		return ev.used(st, m).value
	}
	fn := ev.table.Lookup(n.Text)
	switch {
	case fn == nil && n.Text == f.statement.Name:
		Refuse("%s is defined in terms of itself, which makes a loopy game: %s", n.Text, syntax.OutsideScope)
	case fn == nil:
		ev.unknown(n.Text, false, f)
	case fn.Params != "":
		Refuse("%s is a function: call it, as in %s", fn.Name, fn.Usage())
	}
	return ev.Normal(fn.Run(&Call{Evaluator: ev, node: n, frame: f}))
}

func (ev *Evaluator) call(n *syntax.Node, f frame, m mode) Value {
	st := f.statement.Uses[n.Text]
	if st != nil && (st.Params != nil || st.Err != nil) {
		return ev.callOwn(st, n, f, m)
	}
	fn := ev.table.Lookup(n.Text)
	if fn == nil || fn.Params == "" {
		if f.top {
			ev.at = n.NameAt
		}
		if fn != nil || st != nil || f.local(n.Text) != nil {
			Refuse("%s is not a function: to multiply, write ×", n.Text)
		}
		ev.unknown(n.Text, true, f)
	}
	if !fn.takes(len(n.Kids)) {
		Refuse("%s is given %s: write %s", fn.Name, arguments(len(n.Kids)), fn.Usage())
	}
	return ev.Normal(fn.Run(&Call{Evaluator: ev, node: n, frame: f, mode: m, args: make([]Value, len(n.Kids))}))
}

func arguments(n int) string {
	if n == 1 {
		return "1 argument"
	}
	return strconv.Itoa(n) + " arguments"
}

// A memoised call has no value while it is running.
type memoised struct {
	args  List // keeps alive what the key names by address
	value Value
}

// callOwn runs a function that the sheet defines.
func (ev *Evaluator) callOwn(st *Statement, n *syntax.Node, f frame, m mode) Value {
	calls := ev.used(st, m).calls
	if len(n.Kids) != len(st.Params) {
		Refuse("%s is given %s: write %[1]s(%[3]s)", st.Name, arguments(len(n.Kids)), strings.Join(st.Params, ", "))
	}
	args, inner := make(List, len(n.Kids)), frame{statement: st}
	for i, kid := range n.Kids {
		args[i] = ev.eval(kid, f, byValue)
		inner = inner.with(st.Params[i], args[i], byValue)
	}
	ev.point(n, f)
	key := string(ev.appendKey(nil, args))
	if known := calls[key]; known != nil {
		if known.value == nil {
			Refuse("%s leads back to itself, which makes a loopy game or an endless loop: %s", ev.callText(st, args), syntax.OutsideScope)
		}
		return known.value
	}
	if ev.depth > syntax.MaxDepth {
		Refuse("the recursion passes the limit of 10,000 deep: check that it has a case that ends it")
	}
	ev.meter.Charge(int64(128 + len(key) + len(args)*itemBytes))
	entry, outer := &memoised{args: args}, ev.inside
	calls[key] = entry
	defer func() {
		if entry.value == nil {
			delete(calls, key)
		}
	}()
	ev.depth, ev.inside = ev.depth+1, st.Name
	value := ev.eval(st.Body, inner, m)
	ev.depth, ev.inside = ev.depth-1, outer
	if form, ok := value.(typed); ok {
		value = typed{play.Labelled(form.Position, ev.callText(st, args))}
	}
	entry.value = value
	return value
}

// appendKey writes a text that only v has.
func (ev *Evaluator) appendKey(key []byte, v Value) []byte {
	if n, ok := smallInt(v); ok {
		return append(strconv.AppendInt(key, int64(n), 10), ',')
	}
	switch v := v.(type) {
	case List:
		ev.meter.Enter()
		key = append(key, '[')
		for _, item := range v {
			if key = ev.appendKey(key, item); len(key) > 64*MaxItems {
				Refuse("this argument, written out, passes the limit of 1,000,000 items in a list")
			}
		}
		ev.meter.Spend(len(v))
		ev.meter.Leave()
		return append(key, ']')
	case *Figure:
		return fmt.Appendf(key, "f%p,", v)
	case Object:
		return fmt.Appendf(key, "o%q,", v.Text(notation.ASCII))
	}
	return fmt.Appendf(key, "%c%q,", Kind(v)[0], fmt.Sprint(v))
}

func (ev *Evaluator) callText(st *Statement, args List) string {
	return st.Name + "(" + ev.briefItems(args) + ")"
}

func (ev *Evaluator) briefItems(items List) string {
	var texts []string
	for _, item := range items[:min(len(items), 12)] {
		texts = append(texts, ev.Label(item))
	}
	if len(items) > len(texts) {
		texts = append(texts, "…")
	}
	return strings.Join(texts, ", ")
}

// Label prints any value shortly, without solving a position.
func (ev *Evaluator) Label(v Value) string {
	switch v := v.(type) {
	case dyadic.Number, game.Game:
		return ev.Brief(ev.Game(v))
	case exact.Real:
		return brief(v.Unicode())
	case rules.Position:
		return brief(v.String())
	case string:
		return brief(syntax.Quote(v))
	case bool:
		return strconv.FormatBool(v)
	case List:
		for _, item := range v[:min(len(v), 12)] {
			if _, nested := item.(List); nested {
				return "[…]"
			}
		}
		return "[" + ev.briefItems(v) + "]"
	}
	return "a " + Kind(v)
}
