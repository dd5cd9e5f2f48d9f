package eval

import (
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/play"
)

// A routine is a function that the sheet defines, compiled for one mode, with the calls that it remembers.
type routine struct {
	routineKey
	// needs holds the mode of each parameter.
	needs []Mode
	body  code
	slots int
	memo  memo
}

type routineKey struct {
	statement   *Statement
	mode, forms Mode
}

// routine returns a function's routine, which is ready when the compilation under way ends.
func (ev *Evaluator) routine(st *Statement, m, forms Mode) *routine {
	key := routineKey{st, m, max(forms, st.Forms)}
	if r := ev.routines[key]; r != nil {
		return r
	}
	ev.Meter.Charge(512)
	r := &routine{routineKey: key, needs: make([]Mode, len(st.Params))}
	ev.routines[key] = r
	ev.fresh = append(ev.fresh, r)
	return r
}

func (r *routine) compile(ev *Evaluator) {
	s := ev.scopeOf(r.statement, r.forms)
	for i, name := range r.statement.Params {
		s = s.declare(name, &r.needs[i])
		s.variables.isParameter = true
	}
	r.body = s.compile(r.statement.Body, r.mode)
	r.slots = *s.slots
}

func (s scope) callOfDefined(n *syntax.Node, st *Statement, m Mode) intCode {
	ev, at := s.ev, s.site(n)
	if st.Err != nil || len(n.Kids) != len(st.Params) {
		return func([]value.Value) (value.Int, value.Value) {
			ev.point(at)
			checkCall(st, len(n.Kids))
			return 0, nil
		}
	}
	r := ev.routine(st, m, s.forms)
	s.bound = true
	codes := make([]intCode, len(n.Kids))
	for i, kid := range n.Kids {
		codes[i] = s.unboxed(kid, r.needs[i])
	}
	return func(slots []value.Value) (value.Int, value.Value) {
		var room [4]argument
		args := room[:0]
		for _, run := range codes {
			small, v := run(slots)
			args = append(args, argument{small, v})
		}
		ev.point(at)
		return r.call(ev, args)
	}
}

// checkCall refuses a call of the sheet's function that cannot be made.
func checkCall(st *Statement, count int) {
	if st.Err != nil {
		refuseBroken(st)
	}
	if count != len(st.Params) {
		refuseCount(st.Name, count, st.usage())
	}
}

func (st *Statement) usage() string { return st.Name + "(" + strings.Join(st.Params, ", ") + ")" }

func refuseCount(name string, count int, usage string) {
	given := strconv.Itoa(count) + " arguments"
	if count == 1 {
		given = "1 argument"
	}
	value.Refuse("%s is given %s: write %s", name, given, usage)
}

func (r *routine) call(ev *Evaluator, args []argument) (value.Int, value.Value) {
	call := r.memo.find(ev, args)
	switch known := r.memo.answers[call]; known.state {
	case isSmall:
		return known.number, nil
	case isValue:
		return 0, r.memo.values[known.number]
	case running:
		value.Refuse("%s leads back to itself, so it would never end: for a game in which play can repeat, give its moves to ruleset(…)", r.callText(ev, args))
	}
	return unbox(r.run(ev, call, args))
}

func (r *routine) callText(ev *Evaluator, args []argument) string {
	values := make(value.List, len(args))
	for i, arg := range args {
		values[i] = box(arg.small, arg.value)
	}
	return r.statement.Name + "(" + ev.Labels(values) + ")"
}

// run makes a call whose answer is not known.
func (r *routine) run(ev *Evaluator, call int, args []argument) value.Value {
	memo := &r.memo
	before := memo.answers[call].state
	memo.answers[call].state = running
	defer func() {
		if memo.answers[call].state == running { // it has halted
			memo.answers[call].state = before
		}
	}()
	f := ev.newFrame(r.slots)
	for i, arg := range args {
		f.slots[i] = box(arg.small, arg.value)
	}
	start, outer, steps := ev.Mark(), ev.inside, ev.Meter.Steps()
	result := ev.descend(r.statement.Name, r.body, f.slots)
	ev.inside = outer
	ev.endFrame(f)
	ev.Release(start, result)
	if memo.passOver(call, before, result, ev.Meter.Steps()-steps) {
		return result
	}
	ev.Keep(start)
	if form, ok := result.(value.Form); ok {
		result = value.Form{Rules: play.Labelled(form.Rules, r.callText(ev, args))}
	}
	memo.keep(call, result)
	return result
}

// descend runs the body of a function. An error is blamed on the named function, if there is one.
func (ev *Evaluator) descend(name string, body code, slots []value.Value) value.Value {
	if ev.depth > syntax.MaxDepth {
		value.Refuse("the recursion passes the limit of 10,000 deep: check that it has a case that ends it")
	}
	if name != "" {
		ev.inside = name
	}
	ev.depth++
	ev.Meter.Enter()
	v := body(slots)
	ev.Meter.Leave()
	ev.depth--
	return v
}

// A definedFunction is a function of the sheet's, as a value.
type definedFunction struct {
	statement *Statement
	forms     Mode
	routines  [modes]*routine
}

func (*definedFunction) Kind() *value.Kind { return functionKind }

func (f *definedFunction) Print(p *value.Printer) { p.WriteWords(f.statement.Name) }

func (f *definedFunction) AppendKey(_ *value.Env, key []byte) []byte {
	return append(append(key, 'd'), f.statement.Key[:]...)
}

func (f *definedFunction) apply(ev *Evaluator, args []value.Value, given, m Mode) value.Value {
	checkCall(f.statement, len(args))
	if f.routines[m] == nil {
		var r *routine
		ev.compile(func() { r = ev.routine(f.statement, m, f.forms) })
		f.routines[m] = r
	}
	r := f.routines[m]
	var room [4]argument
	boxed := room[:0]
	for _, arg := range ev.lowered(args, given, r.needs) {
		boxed = append(boxed, argument{value: arg})
	}
	return box(r.call(ev, boxed))
}
