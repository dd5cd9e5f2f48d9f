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
	if fn.Quick == nil || given != ByValue || len(at.args) != 1 {
		return func(slots []value.Value) value.Value {
			c := at.start(ev, slots, given)
			return c.finish(fn, params, false)
		}
	}
	return func(slots []value.Value) value.Value {
		arg := at.args[0](slots)
		if n, ok := fn.Quick(arg); ok {
			return n.Boxed()
		}
		c := at.start(ev, slots, given)
		c.values[0] = arg
		return c.finish(fn, params, false)
	}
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
	c := &Call{Evaluator: ev, site: at, slots: slots, given: given}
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
	return at.start(ev, slots, given).finish(fn, fn.signature(len(at.args)), true)
}

func (ev *Evaluator) applyBuiltin(fn *Function, args []value.Value, given, m Mode) value.Value {
	params := fn.signature(len(args))
	for _, param := range params {
		if param.lazy {
			value.Refuse("%s needs its argument written out: in place of %[1]s, write x -> %[1]s(x)", fn.Name)
		}
	}
	a := ev.spare
	ev.spare = nil
	if a == nil {
		a = new(application)
	}
	a.site = callSite{at: site{ev.statement, ev.at}, mode: m}
	a.call = Call{Evaluator: ev, site: &a.site, given: given}
	a.call.values = append(a.call.room[:0], args...)
	v := a.call.finish(fn, params, true)
	switch v.(type) {
	case value.Int, value.Bool, value.Game, value.Position: // unlike a figure, these keep no hold on the call
		ev.spare = a
	}
	return v
}

// An application is a call of a function that is given as a value. A search makes millions, so one is used again.
type application struct {
	call Call
	site callSite
}

func (fn *Function) signature(count int) Signature {
	params, ok := fn.signatureFor(count)
	if !ok {
		refuseCount(fn.Name, count, fn.Usage())
	}
	return params
}

// finish evaluates and checks the arguments, and runs the function. If they all come in one mode,
// those whose parameters need no form are first made plain.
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
		return c.Plain(v)
	}
	return v
}
