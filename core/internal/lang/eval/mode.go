package eval

import (
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
)

// A Mode says how much of what was typed an evaluation keeps. A parameter of a built-in function
// asks for one, and the request passes back through names, variables and calls to whatever gives
// that argument. So plain evaluation never builds a form.
type Mode uint8

// Each mode keeps all that the one before does.
const (
	// ByValue keeps only values and positions.
	ByValue Mode = iota
	// InParts keeps the parts of a sum that holds a position, so that no position is solved for it,
	// and of a long sum of games.
	InParts
	// AsTyped keeps the parts of every sum and the options of all braces. Under a variable, a sum of
	// numbers such as n − 1 is arithmetic.
	AsTyped
	// Unreduced is for a convention under which games of equal value differ. It makes a note
	// wherever it cannot avoid taking a value.
	Unreduced

	modes = Unreduced + 1
)

const (
	// maxTypedCopies is the most copies that are kept as separate parts; more count as one game.
	maxTypedCopies = 1000
	// formBytes is what one option or part of a form takes, with its share of the form's text.
	formBytes = 128
	// reducedNote starts each note that says where a form was lost.
	reducedNote = "Already reduced to its normal-play value, and played as that canonical form: "
)

// noteReduced says, under Unreduced, that what an expression gives has lost its form.
func (ev *Evaluator) noteReduced(expression string) {
	ev.Note(reducedNote + value.Shorten(expression) + ".")
}

// passOnFormNotes repeats, on the line being evaluated, what another line's notes say of lost forms.
func (ev *Evaluator) passOnFormNotes(notes []string) {
	for _, note := range notes {
		if strings.HasPrefix(note, reducedNote) {
			ev.Note(note)
		}
	}
}

func (ev *Evaluator) positions(values value.List) []rules.Position {
	ev.Hold(int64(len(values)) * formBytes)
	positions := make([]rules.Position, len(values))
	for i, v := range values {
		ev.Meter.Tick()
		positions[i] = ev.AsPosition(v)
	}
	return positions
}

// A sumRule is what a sum's surroundings say about keeping its parts.
type sumRule struct {
	mode Mode
	// arithmetic makes a sum of numbers alone one number.
	arithmetic bool
	// written is the sum as the line spells it.
	written func() string
}

// total adds terms, as a form if the rule keeps their parts.
func (ev *Evaluator) total(terms value.List, rule sumRule) value.Value {
	all := func(is func(value.Value) bool) bool {
		return !slices.ContainsFunc(terms, func(v value.Value) bool { return !is(v) })
	}
	switch {
	case rule.mode == ByValue || !all(value.IsGame):
	case rule.mode == InParts && !slices.ContainsFunc(terms, value.IsPlayable) && !ev.isLongSum(terms):
	case rule.arithmetic && all(value.IsNumber):
		if rule.mode == Unreduced && !all(isCount) {
			ev.noteReduced(rule.written())
		}
	default:
		return ev.typedSum(terms)
	}
	return ev.Sum(terms)
}

// isLongSum reports whether so many of the terms are slow to add that the canonical form may be out of reach.
func (ev *Evaluator) isLongSum(terms value.List) bool {
	const fewest = 8
	count := 0
	for _, term := range terms {
		if g, ok := term.(value.Game); ok && !ev.Store.IsSwitch(g.Game) && !ev.Store.IsInfinitesimal(g.Game.Shape()) {
			count++
		}
	}
	return count >= fewest && len(terms) <= maxTypedCopies
}

// isCount reports whether v is 0, 1, 2 and so on, whose sums have the same moves as their totals.
func isCount(v value.Value) bool {
	n, ok := v.(value.Int)
	return ok && n >= 0
}

func (ev *Evaluator) typedSum(terms value.List) value.Value {
	parts, count := ev.positions(terms), 0
	for _, part := range parts {
		count += len(play.Parts(part))
		if count > value.MaxItems {
			value.Refuse("this sum has more parts than the limit of %s items in a list", value.Grouped(value.MaxItems))
		}
	}
	ev.Hold(int64(count) * 16)
	return value.Form{Rules: play.Sum(parts...)}
}

// negate returns −v, as a form if v has moves of its own and the mode keeps them.
func (ev *Evaluator) negate(v value.Value, m Mode) value.Value {
	if p, ok := v.(value.Playable); ok && m != ByValue {
		return value.Form{Rules: play.Negative(p.Playable())}
	}
	return ev.Negate(v)
}

// multiply returns a × b. It keeps n × G as n parts, if the rule asks for that.
func (ev *Evaluator) multiply(a, b value.Value, rule sumRule) value.Value {
	count, copied := a, b
	if !value.IsInteger(count) {
		count, copied = b, a
	}
	keepsNumbers := rule.mode == Unreduced && !rule.arithmetic && !value.IsInteger(copied)
	switch {
	case rule.mode == ByValue || !value.IsGame(copied) || value.IsNumber(copied) && !keepsNumbers:
		return ev.Multiply(a, b)
	case rule.mode == InParts && !value.IsPlayable(copied):
		return ev.Multiply(a, b)
	}
	n, small := count.(value.Int)
	if !small || max(n, -n) > maxTypedCopies {
		if rule.mode == Unreduced && value.IsInteger(count) {
			value.Refuse("this passes the limit of %s copies that can be played as typed", value.Grouped(maxTypedCopies))
		}
		if rule.mode == Unreduced {
			ev.noteReduced(rule.written())
		}
		return ev.Multiply(a, b)
	}
	if n < 0 {
		n, copied = -n, ev.negate(copied, rule.mode)
	}
	return ev.typedSum(slices.Repeat(value.List{copied}, int(n)))
}
