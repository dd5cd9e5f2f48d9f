// Package eval evaluates the trees that package syntax reads. It knows the operators and
// the kinds of value; the named functions are given to it as a table.
//
// Every fault halts the meter (see package work), and is placed at the span being evaluated.
package eval

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/work"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A Value is a dyadic.Number, a game.Game that is not a number, an exact.Real that is not
// dyadic, a rules.Position, a bool, a string, a [List], a [*Figure] or an [Object].
type Value any

// A List is immutable, and holds at most [MaxItems].
type List []Value

// A Figure adds its facts and drawings to a card, as a query sets its controls.
// The function that makes one checks its arguments first, so that refuses can tell.
type Figure struct {
	Draw func(c *card.Card, q card.Query)
}

// An Object is a value that only some functions understand, such as a two-pile ruleset.
type Object interface {
	// Kind names what it is, as a result's kind.
	Kind() string
	// Text is an expression that gives it, and no other.
	Text(notation.Format) string
}

const (
	// MaxItems is the limit on a list.
	MaxItems = 1_000_000
	// MaxBits is the length of the longest number of 100,000 digits.
	MaxBits = 332_193
	// itemBytes is what a list's item takes when it is a number.
	itemBytes = 48
)

var (
	// ErrDigits refuses a number past the limit.
	ErrDigits = errors.New("this number would pass the limit of 100,000 digits")
	errItems  = errors.New("this list would pass the limit of 1,000,000 items")
)

// Refuse halts with a message.
func Refuse(format string, args ...any) { work.Halt(fmt.Errorf(format, args...)) }

// Must returns v, or halts with err.
func Must[T any](v T, err error) T {
	if err != nil {
		work.Halt(err)
	}
	return v
}

// Kind names the kind of v, as results do.
func Kind(v Value) string {
	switch v := v.(type) {
	case dyadic.Number, game.Game, typed:
		return "game"
	case exact.Real:
		return "real"
	case rules.Position:
		return "position"
	case bool:
		return "boolean"
	case string:
		return "string"
	case List:
		return "list"
	case Object:
		return v.Kind()
	}
	return "figure"
}

// Normal returns v as a [Value]. It also takes an int, a *big.Int, a *big.Rat, any game.Game or
// exact.Real, a []game.Game, and a list that holds these.
func (ev *Evaluator) Normal(v any) Value {
	switch v := v.(type) {
	case int:
		return dyadic.Int(int64(v))
	case *big.Int:
		return ev.checked(dyadic.NewBig(v, 0))
	case *big.Rat:
		if x, ok := dyadic.FromRat(v); ok {
			return ev.checked(x)
		}
		checkDigits(v)
		return exact.FromRat(v)
	case dyadic.Number:
		return ev.checked(v)
	case exact.Real:
		if r, ok := v.Rat(); ok {
			return ev.Normal(r)
		}
	case game.Game:
		if v.IsNumber() {
			return ev.checked(ev.Store.Stop(v, game.Left))
		}
	case []game.Game:
		list := ev.NewList(len(v))
		for _, g := range v {
			list = append(list, ev.Normal(g))
		}
		return list
	case []any:
		list := ev.NewList(len(v))
		for _, item := range v {
			list = append(list, ev.Normal(item))
		}
		return list
	}
	return v
}

func (ev *Evaluator) checked(x dyadic.Number) dyadic.Number {
	if bits := x.Bits(); bits > 64 {
		ev.meter.Spend(bits / 16)
		ev.meter.Charge(int64(bits / 8))
		if bits >= MaxBits {
			checkDigits(x.Rat())
		}
	}
	return x
}

func checkDigits(r *big.Rat) {
	if max(r.Num().BitLen(), r.Denom().BitLen()) < MaxBits {
		return
	}
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(syntax.MaxDigits), nil)
	if r.Num().CmpAbs(limit) >= 0 || r.Denom().Cmp(limit) >= 0 {
		work.Halt(ErrDigits)
	}
}

// NewList returns an empty list with room for n items, within the limits.
func (ev *Evaluator) NewList(n int) List {
	if n > MaxItems {
		work.Halt(errItems)
	}
	ev.meter.Spend(n)
	ev.meter.Charge(int64(n) * itemBytes)
	return make(List, 0, n)
}

// IsGame reports whether v counts as a game.
func IsGame(v Value) bool {
	switch v.(type) {
	case dyadic.Number, game.Game, rules.Position:
		return true
	}
	return false
}

// Game returns v as a game, or refuses.
func (ev *Evaluator) Game(v Value) game.Game {
	switch v := v.(type) {
	case game.Game:
		return v
	case dyadic.Number:
		return ev.Store.Number(v)
	case rules.Position:
		return v.Value(ev.Store)
	case exact.Real:
		Refuse("%s is not a short game: the numbers among games are the fractions whose denominator is a power of 2, such as 3/8", brief(v.Unicode()))
	}
	Refuse("a game is needed here, and this is a %s", Kind(v))
	return game.Game{}
}

// Number returns v as a dyadic number, or refuses.
func (ev *Evaluator) Number(v Value) dyadic.Number {
	if x, ok := v.(dyadic.Number); ok {
		return x
	}
	if _, real := v.(exact.Real); !real && !IsGame(v) {
		Refuse("a number is needed here, and this is a %s", Kind(v))
	}
	g := ev.Game(v)
	if !g.IsNumber() {
		Refuse("a number is needed here, and %s is a game that is not one", ev.Brief(g))
	}
	return ev.Store.Stop(g, game.Left)
}

// Integer returns v as an integer, or refuses.
func (ev *Evaluator) Integer(v Value) *big.Int {
	if x, real := v.(exact.Real); real {
		Refuse("a whole number is needed here, not %s", brief(x.Unicode()))
	}
	x := ev.Number(v)
	if !x.IsInt() {
		Refuse("a whole number is needed here, not %s", brief(x.String()))
	}
	return x.Num()
}

// Real returns v as a real number, or refuses.
func (ev *Evaluator) Real(v Value) exact.Real {
	if x, ok := v.(exact.Real); ok {
		return x
	}
	return exact.FromRat(ev.Number(v).Rat())
}

// List returns v as a list, or refuses.
func (ev *Evaluator) List(v Value) List {
	list, ok := v.(List)
	if !ok {
		Refuse("a list is needed here, such as [1, 2] or 1..5, and this is a %s", Kind(v))
	}
	return list
}

// briefLimit is the length of a value quoted in a message or used as a label.
const briefLimit = 60

// Brief prints g in unicode, shortly enough for a message or a label.
func (ev *Evaluator) Brief(g game.Game) string {
	text, _ := notation.Style{Format: notation.Unicode, Limit: briefLimit}.Game(ev.Store, g)
	return brief(text)
}

func brief(text string) string {
	if runes := []rune(text); len(runes) > briefLimit {
		return string(runes[:briefLimit]) + "…"
	}
	return text
}
