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
	// A call is remembered under the key of its arguments, or under its small integers packed into a word.
	// It holds nil while it runs.
	byKey     map[string]value.Value
	byInteger map[uint64]value.Value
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
	r := &routine{
		routineKey: key, needs: make([]Mode, len(st.Params)),
		byKey: map[string]value.Value{}, byInteger: map[uint64]value.Value{},
	}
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

func (s scope) callOfDefined(n *syntax.Node, st *Statement, m Mode) code {
	ev, at := s.ev, s.site(n)
	if st.Err != nil || len(n.Kids) != len(st.Params) {
		return func([]value.Value) value.Value {
			ev.point(at)
			checkCall(st, len(n.Kids))
			return nil
		}
	}
	r := ev.routine(st, m, s.forms)
	s.bound = true
	args := make([]code, len(n.Kids))
	for i, kid := range n.Kids {
		args[i] = s.compile(kid, r.needs[i])
	}
	return func(slots []value.Value) value.Value {
		var room [4]value.Value
		values := room[:0]
		for _, arg := range args {
			values = append(values, arg(slots))
		}
		ev.point(at)
		return r.call(ev, values)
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

// callBytes is what a remembered call takes, apart from its key and its value.
const callBytes = 80

func (r *routine) call(ev *Evaluator, args []value.Value) value.Value {
	if word, ok := packed(args); ok {
		if known := r.byInteger[word]; known != nil {
			return known
		}
		return remember(ev, r, r.byInteger, word, args, callBytes)
	}
	key := ev.key[:0]
	ev.key = nil // making a key may call a function
	for _, arg := range args {
		key = arg.AppendKey(ev.Env, key)
	}
	ev.key = key
	if known := r.byKey[string(key)]; known != nil {
		return known
	}
	return remember(ev, r, r.byKey, string(key), args, callBytes+len(key))
}

// packed gives each argument an equal share of a word, if they are all integers that fit theirs.
func packed(args []value.Value) (word uint64, ok bool) {
	width := 62 / max(len(args), 1)
	for _, arg := range args {
		n, small := arg.(value.Int)
		shifted := uint64(n) + 1<<width/2
		if !small || shifted>>width != 0 {
			return 0, false
		}
		word = word<<width | shifted
	}
	return word, true
}

// remember runs a call whose value is not known.
func remember[K comparable](ev *Evaluator, r *routine, calls map[K]value.Value, key K, args []value.Value, bytes int) (v value.Value) {
	slots := make([]value.Value, r.slots)
	copy(slots, args)
	callText := func() string { return r.statement.Name + "(" + ev.Labels(slots[:len(r.needs)]) + ")" }
	ev.Meter.Charge(int64(bytes))
	before := len(calls)
	calls[key] = nil
	if len(calls) == before {
		value.Refuse("%s leads back to itself, so it would never end: for a game in which play can repeat, give its moves to ruleset(…)", callText())
	}
	defer func() {
		if v == nil {
			delete(calls, key)
		}
	}()
	start, outer := ev.Mark(), ev.inside
	result := ev.descend(r.statement.Name, r.body, slots)
	ev.inside = outer
	ev.Release(start, result)
	ev.Keep(start)
	if form, ok := result.(value.Form); ok {
		result = value.Form{Rules: play.Labelled(form.Rules, callText())}
	}
	calls[key] = result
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
	return r.call(ev, ev.lowered(args, given, r.needs))
}
