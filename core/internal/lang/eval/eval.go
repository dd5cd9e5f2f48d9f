// Package eval runs the trees that package syntax reads. It knows no function by name:
// the built-in ones are given to it as a [Table] of topics.
//
// A tree is first compiled to Go closures, in which every name has been looked up and every
// variable has a numbered slot. Compiling also works out which values must keep the form that
// they were typed in; see [Mode].
//
// Every fault halts the meter (see package work), and is placed at the span being evaluated.
package eval

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/work"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A Statement is a line with its names resolved. It holds no values, so it outlives any evaluator.
type Statement struct {
	*syntax.Line
	// Key is a digest of its text and of all that it uses, so statements with equal keys mean the same.
	Key  [16]byte
	Uses map[string]*Statement
	// Nearby holds names of the sheet that its unknown names may be misspellings of.
	Nearby []string
	// Forms is the greatest [Function.Forms] of the built-in functions that it can reach.
	Forms Mode
}

// An Evaluator computes statements on demand, and remembers their values for as long as its store lives.
type Evaluator struct {
	*value.Env
	Table *Table
	SoFar *SoFar
	// Searches belongs to package searching, which keeps in it what must outlive the evaluator.
	Searches any

	results  map[resultKey]*result
	routines map[routineKey]*routine
	compiling
	place

	// Room that is used again.
	key        []byte // of a call
	frames     spares[frame]
	gatherings spares[gathering]
	calls      spares[Call]
}

// SoFar lets long work say what it has finished, for the card of a line that it does not finish.
type SoFar struct {
	// Draw, if set, adds that to the card. It is called outside the meter, and must not halt.
	Draw func(c *card.Card)
}

// A place says where evaluation stands.
type place struct {
	statement *Statement  // the one whose value is being computed
	at        syntax.Span // what an error would underline in it
	inside    string      // the sheet's function that is running, if any
	depth     int         // of calls to the sheet's functions

	offers      []offer
	secondLooks int
	last        lastCall
}

// A site is a span of some statement.
type site struct {
	statement *Statement
	span      syntax.Span
}

// point makes a site what an error would underline, if it is in the line being computed.
func (ev *Evaluator) point(at site) {
	if at.statement == ev.statement {
		ev.at = at.span
	}
}

type resultKey struct {
	statement *Statement
	mode      Mode
}

type result struct {
	value  value.Value
	notes  []string
	offers []offer
	last   lastCall
	err    *syntax.Error
}

// New returns an evaluator with an empty store.
func New(m *work.Meter, table *Table) *Evaluator {
	return &Evaluator{Env: value.NewEnv(m), Table: table, SoFar: &SoFar{}, results: map[resultKey]*result{}, routines: map[routineKey]*routine{}}
}

// Value returns the value of a statement that is not a function, with the notes that its
// evaluation made. It halts with a [*syntax.Error] if the statement is at fault.
func (ev *Evaluator) Value(st *Statement) (value.Value, []string) {
	r := ev.result(st, ByValue)
	if r.err != nil {
		work.Halt(r.err)
	}
	return r.value, r.notes
}

// Evaluated reports whether the value of st is already known.
func (ev *Evaluator) Evaluated(st *Statement) bool { return ev.results[resultKey{st, ByValue}] != nil }

func (ev *Evaluator) result(st *Statement, m Mode) *result {
	if m == InParts && ev.Evaluated(st) {
		m = ByValue // the work that keeping the parts would save has been done
	}
	key := resultKey{st, m}
	if r := ev.results[key]; r != nil {
		return r
	}
	r := &result{err: st.Err}
	if st.Err == nil {
		r = ev.compute(st, m)
	}
	ev.Meter.Charge(256)
	ev.results[key] = r
	return r
}

func (ev *Evaluator) compute(st *Statement, m Mode) *result {
	outer, outerNotes, start := ev.place, ev.Notes, ev.Mark()
	defer func() { ev.place, ev.Notes = outer, outerNotes }()
	ev.place, ev.Notes = place{statement: st, at: st.Body.Span}, nil

	r := &result{}
	ev.Meter.Enter()
	err := ev.Meter.Catch(work.ErrRefused, func() {
		v := ev.Expr(st).run(m)
		if st.Name == "" && st.Body.Kind == syntax.Name {
			refuseUncalled(v)
		}
		r.value = v
	})
	ev.Meter.Leave()
	ev.Release(start, r.value)
	ev.Keep(start)
	r.notes, r.offers, r.last = ev.Notes, ev.offers, ev.last
	switch {
	case err != nil && ev.inside != "":
		r.err = syntax.Errorf(ev.at, "in %s: %v", ev.inside, err)
	case err != nil:
		r.err = syntax.Errorf(ev.at, "%v", err)
	}
	return r
}

// used returns the value of a statement that another one names.
func (ev *Evaluator) used(st *Statement, m Mode) value.Value {
	r := ev.result(st, m)
	if r.err != nil {
		refuseBroken(st)
	}
	if m == Unreduced && len(r.notes) > 0 {
		ev.passOnFormNotes(r.notes)
	}
	return r.value
}

func refuseBroken(st *Statement) {
	value.Refuse("%s has no value, because the line that defines it has an error", st.Name)
}

// Refusal runs f, and returns the fault in the question that halted it, if one did. Notes made by f are dropped.
func (ev *Evaluator) Refusal(f func()) error {
	outer, notes, soFar := ev.place, ev.Notes, *ev.SoFar
	defer func() { ev.place, ev.Notes, *ev.SoFar = outer, notes, soFar }()
	return ev.Meter.Catch(work.ErrRefused, f)
}

// Abandonable runs f, which a halt of the given kind ends quietly. Any other halt passes through.
func (ev *Evaluator) Abandonable(kind error, f func()) {
	outer := ev.place
	if ev.Meter.Catch(kind, f) != nil {
		ev.place = outer
	}
}

// Forget clears the traces of work that was halted outside any statement, as while a position was being solved.
func (ev *Evaluator) Forget() { ev.place, ev.Notes = place{}, nil }

// unaskedSteps bounds each fact that nobody asked for, to a fraction of a second.
const unaskedSteps = 1_000_000

// IfQuick runs f for a fact that nobody asked for, and gives up if it is slow or is refused.
func (ev *Evaluator) IfQuick(f func()) {
	ev.Meter.Try(unaskedSteps, func() { ev.Refusal(f) })
}
