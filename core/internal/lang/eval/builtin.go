package eval

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// A callSite is a compiled call of a built-in function. One made by [Evaluator.Apply] has no node.
type callSite struct {
	at    site
	scope scope
	node  *syntax.Node
	kids  []*syntax.Node
	args  []code
	mode  Mode
}

func (s scope) callOfBuiltin(n *syntax.Node, fn *Function, m Mode) code {
	ev := s.ev
	at := &callSite{at: s.site(n), scope: s, node: n, kids: n.Kids, mode: m}
	params, ok := fn.signatureFor(len(n.Kids))
	if !ok {
		return func([]value.Value) value.Value {
			ev.point(at.at)
			refuseCount(fn.Name, len(n.Kids), fn.Usage())
			return nil
		}
	}
	var given Mode
	for i, kid := range n.Kids {
		param := params.at(i)
		mode := param.modeIn(m, s.forms)
		given = max(given, mode)
		at.args = append(at.args, s.argument(kid, param, mode))
	}
	return func(slots []value.Value) value.Value { return at.call(ev, fn, params, slots, given, false) }
}

// call makes the call. See [Call.finish] for oneMode.
func (at *callSite) call(ev *Evaluator, fn *Function, params Signature, slots []value.Value, given Mode, oneMode bool) value.Value {
	if fn.Quick == nil || given != ByValue || len(at.args) != 1 {
		return at.start(ev, slots, given).finish(fn, params, oneMode)
	}
	arg := at.args[0](slots)
	if v := fn.Quick(arg); v != nil {
		return v
	}
	c := at.start(ev, slots, given)
	c.values[0] = arg
	return c.finish(fn, params, oneMode)
}

func (s scope) argument(n *syntax.Node, param *Param, m Mode) code {
	if param.Mode != ByValue {
		s.bound = false
	}
	bare := n.Kind == syntax.Name || n.Kind == syntax.Call && n.NameAt.End == n.End
	switch {
	case param.isText && bare && s.variable(n.Text) == nil && s.statement.Uses[n.Text] == nil && s.ev.Table.Lookup(n.Text) == nil:
		return s.refusal(n.Span, "%s is not defined: if this is a board or other text, put it in quotes", value.Shorten(n.Text))
	case param.streamed:
		return s.stream(n, m)
	}
	return s.compile(n, m)
}

// start begins a call whose arguments are evaluated in the given mode, at most.
func (at *callSite) start(ev *Evaluator, slots []value.Value, given Mode) *Call {
	c := ev.newCall(at, slots, given)
	if len(at.args) <= len(c.room) {
		c.values = c.room[:len(at.args)]
	} else {
		c.values = make([]value.Value, len(at.args))
	}
	return c
}

// run calls a function that was not known when all the arguments were compiled, in the given mode.
func (at *callSite) run(ev *Evaluator, fn *Function, slots []value.Value, given Mode) value.Value {
	ev.point(at.at)
	return at.call(ev, fn, fn.signature(len(at.args)), slots, given, true)
}

func (ev *Evaluator) applyBuiltin(fn *Function, args []value.Value, given, m Mode) value.Value {
	if fn.Quick != nil && len(args) == 1 && given == ByValue {
		if v := fn.Quick(args[0]); v != nil {
			return v
		}
	}
	params := fn.signature(len(args))
	for i := range params {
		if params[i].lazy {
			value.Refuse("%s needs its argument written out: in place of %[1]s, write x -> %[1]s(x)", fn.Name)
		}
	}
	c := ev.newCall(nil, nil, given)
	if c.unwritten == nil {
		c.unwritten = new(callSite)
	}
	c.site = c.unwritten
	c.site.at, c.site.mode = site{ev.statement, ev.at}, m
	c.values = appendFew(c.room[:0], args)
	return c.finish(fn, params, true)
}

func (fn *Function) signature(count int) Signature {
	params, ok := fn.signatureFor(count)
	if !ok {
		refuseCount(fn.Name, count, fn.Usage())
	}
	return params
}

// finish evaluates and checks the arguments, runs the function, and ends the call. If the arguments
// all come in one mode, those whose parameters need no form are first made plain.
func (c *Call) finish(fn *Function, params Signature, oneMode bool) value.Value {
	if fn.extensions != nil && len(c.values) > 0 {
		fn = fn.extended(c.Evaluator, c.Value(0), len(c.values))
		var ok bool
		if params, ok = fn.Takes.For(len(c.values)); !ok {
			refuseCount(fn.Name, len(c.values), fn.Usage())
		}
	}
	m, reduces := c.site.mode, false
	for i := range c.values {
		param := params.at(i)
		if param.lazy {
			continue
		}
		v := c.values[i]
		if v == nil {
			v = c.site.args[i](c.slots)
		}
		c.pointAt(i)
		plain := param.modeIn(m, c.given) == ByValue
		if oneMode && plain && c.given != ByValue {
			v = c.Plain(v)
		}
		reduces = reduces || m == Unreduced && plain && value.IsGame(v) && !value.IsNumber(v)
		if param.Check != nil {
			v = param.Check(c.Evaluator, v)
		}
		c.values[i] = v
	}
	c.point(c.site.at)
	v := fn.Run(c)
	if c.statement != nil && c.site.node == c.statement.Body {
		c.recordLast(fn)
	}
	if reduces && value.IsGame(v) && !value.IsPlayable(v) {
		c.noteReduced(fn.Name + "(…)")
	}
	if m == ByValue && c.given != ByValue {
		v = c.Plain(v)
	}
	c.end(v)
	return v
}
