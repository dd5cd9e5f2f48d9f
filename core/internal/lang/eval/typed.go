package eval

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
)

// A mode says how much of what was typed an evaluation keeps. Only the functions that
// need more than the value ask for it, so plain evaluation never builds a form.
type mode uint8

const (
	byValue mode = iota
	inParts      // a sum that holds a position keeps its parts, and no position is solved for it
	asTyped      // every sum keeps its parts, and braces keep every option
)

// A typed value is a form or a sum that a mode other than byValue has kept.
type typed struct{ rules.Position }

// maxTypedCopies is the most copies that are kept as separate parts; more count as one game.
const maxTypedCopies = 1000

// formBytes is what one option or part of a form takes, with its share of the form's text.
const formBytes = 128

func isPosition(v Value) bool {
	_, ok := v.(rules.Position)
	return ok
}

func isNumber(v Value) bool {
	_, ok := v.(dyadic.Number)
	return ok
}

// Form returns a game or a position as something to move in, or refuses.
func (ev *Evaluator) Form(v Value) rules.Position {
	switch v := v.(type) {
	case typed:
		return v.Position
	case rules.Position:
		return v
	}
	return play.Canonical(ev.Store, ev.Game(v))
}

func (ev *Evaluator) forms(values []Value) []rules.Position {
	ev.meter.Charge(int64(len(values)) * formBytes)
	forms := make([]rules.Position, len(values))
	for i, v := range values {
		ev.meter.Tick()
		forms[i] = ev.Form(v)
	}
	return forms
}

func (ev *Evaluator) typedBraces(options [2][]Value) Value {
	return typed{play.Braces(ev.forms(options[game.Left]), ev.forms(options[game.Right]))}
}

// keepsParts leaves out sums of reals, and sums of numbers under a variable, such as n − 1, which are arithmetic.
func keepsParts(terms List, f frame, m mode) bool {
	switch {
	case m == byValue || slices.ContainsFunc(terms, isReal):
		return false
	case m == inParts:
		return slices.ContainsFunc(terms, isPosition)
	}
	return f.locals == nil || slices.ContainsFunc(terms, func(v Value) bool { return !isNumber(v) })
}

func (ev *Evaluator) typedSum(terms List) Value {
	forms, count := ev.forms(terms), 0
	for _, form := range forms {
		count += len(play.Parts(form))
		if count > MaxItems {
			Refuse("this sum has more parts than the limit of 1,000,000 items in a list")
		}
	}
	ev.meter.Charge(int64(count) * 16)
	return typed{play.Sum(forms...)}
}

// typedCopies keeps n × G as n parts, if the mode asks for that.
func (ev *Evaluator) typedCopies(a, b Value, m mode) (Value, bool) {
	if !isNumber(a) {
		a, b = b, a
	}
	n, ok := smallInt(a)
	if m == byValue || !ok || max(n, -n) > maxTypedCopies || !IsGame(b) || isNumber(b) || m == inParts && !isPosition(b) {
		return nil, false
	}
	if n < 0 {
		n, b = -n, ev.negate(b, m)
	}
	return ev.typedSum(slices.Repeat(List{b}, n)), true
}

// untyped replaces the forms in v by their values.
func (ev *Evaluator) untyped(v Value) Value {
	switch v := v.(type) {
	case typed:
		return ev.Normal(v.Value(ev.Store))
	case List:
		ev.meter.Enter()
		defer ev.meter.Leave()
		list := ev.NewList(len(v))
		for _, item := range v {
			list = append(list, ev.untyped(item))
		}
		return list
	}
	return v
}
