package eval

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/work"
)

// A Statement is a line with its names resolved. It holds no values, so it outlives any evaluator.
type Statement struct {
	*syntax.Line
	Uses map[string]*Statement
	// Nearby holds names of the sheet that its unknown names may be misspellings of.
	Nearby []string
}

// An Evaluator computes statements on demand, and remembers their values for as long as its store lives.
type Evaluator struct {
	Store *game.Store
	meter *work.Meter
	table *Table
	known map[statementKey]*result
	place
}

// A place says where evaluation stands within one statement.
type place struct {
	at     syntax.Span // what an error would underline
	inside string      // the function being run, if any
	depth  int         // of calls to the sheet's own functions
	notes  []string
}

type statementKey struct {
	statement *Statement
	mode      mode
}

type result struct {
	value Value
	notes []string
	err   *syntax.Error
	calls map[string]*memoised // if the statement defines a function
}

// New returns an evaluator with an empty store.
func New(m *work.Meter, table *Table) *Evaluator {
	return &Evaluator{Store: game.NewStore(m), meter: m, table: table, known: map[statementKey]*result{}}
}

// Value returns the value of a statement that is not a function, with the notes that its
// evaluation made. It halts with a [*syntax.Error] if the statement is at fault.
func (ev *Evaluator) Value(st *Statement) (Value, []string) {
	r := ev.result(st, byValue)
	if r.err != nil {
		work.Halt(r.err)
	}
	return r.value, r.notes
}

// Evaluated reports whether the value of st is already known.
func (ev *Evaluator) Evaluated(st *Statement) bool { return ev.known[statementKey{st, byValue}] != nil }

// Expr returns the expression of a statement that is not a function.
func (ev *Evaluator) Expr(st *Statement) Expr { return Expr{ev, st.Body, frame{statement: st}} }

func (ev *Evaluator) result(st *Statement, m mode) *result {
	key := statementKey{st, m}
	if r := ev.known[key]; r != nil {
		return r
	}
	r := &result{err: st.Err}
	switch {
	case st.Err != nil:
	case st.Params != nil:
		r.calls = map[string]*memoised{}
	default:
		outer := ev.place
		ev.place = place{at: st.Body.Span}
		err := ev.meter.Do(func() { r.value = ev.eval(st.Body, frame{statement: st, top: true}, m) })
		inner := ev.place
		ev.place = outer
		if work.Transient(err) {
			work.Halt(err)
		}
		if r.notes = inner.notes; err != nil {
			r.err = inner.blame(err)
		}
	}
	ev.meter.Charge(256)
	ev.known[key] = r
	return r
}

func (p place) blame(err error) *syntax.Error {
	if p.inside != "" {
		return syntax.Errorf(p.at, "in %s: %v", p.inside, err)
	}
	return syntax.Errorf(p.at, "%v", err)
}

// used returns the result of a statement that another one names.
func (ev *Evaluator) used(st *Statement, m mode) *result {
	r := ev.result(st, m)
	if r.err != nil {
		Refuse("%s has no value, because the line that defines it has an error", st.Name)
	}
	return r
}

// Note adds a remark to the line being evaluated.
func (ev *Evaluator) Note(note string) {
	const maxNotes = 5
	if len(ev.notes) < maxNotes && !slices.Contains(ev.notes, note) {
		ev.notes = append(ev.notes, note)
	}
}

// Refusal runs f, and returns the fault in the question that halted it, if one did.
func (ev *Evaluator) Refusal(f func()) error {
	outer := ev.place
	err := ev.meter.Do(f)
	if work.Transient(err) {
		work.Halt(err)
	}
	ev.place = outer
	return err
}
