package eval

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
)

// A frame is the scope of an expression.
type frame struct {
	statement *Statement
	locals    *local
	top       bool // spans here are spans of the line being evaluated
}

type local struct {
	name  string
	value Value
	mode  mode // in which the value was computed
	outer *local
}

func (f frame) with(name string, v Value, m mode) frame {
	f.locals = &local{name, v, m, f.locals}
	return f
}

// point makes n what an error would underline.
func (ev *Evaluator) point(n *syntax.Node, f frame) {
	if f.top {
		ev.at = n.Span
	}
}

// operand evaluates n, and points at it for the conversion that follows.
func (ev *Evaluator) operand(n *syntax.Node, f frame, m mode) Value {
	v := ev.eval(n, f, m)
	ev.point(n, f)
	return v
}

func (ev *Evaluator) eval(n *syntax.Node, f frame, m mode) Value {
	ev.meter.Enter()
	ev.point(n, f)
	v := ev.evalNode(n, f, m)
	ev.meter.Leave()
	return v
}

func (ev *Evaluator) evalNode(n *syntax.Node, f frame, m mode) Value {
	switch n.Kind {
	case syntax.Number:
		return ev.Normal(n.Value)
	case syntax.Text:
		return n.Text
	case syntax.Boolean:
		return n.Text == "true"
	case syntax.Name:
		return ev.name(n, f, m)
	case syntax.Call:
		return ev.call(n, f, m)
	case syntax.Ups, syntax.UpPower, syntax.UpChain, syntax.Star, syntax.Tiny:
		return ev.Normal(ev.infinitesimal(n, f))
	case syntax.Together:
		return ev.sum(n, f, byValue)
	case syntax.Braces, syntax.PlusMinus:
		return ev.braces(n, f, m)
	case syntax.Negate:
		return ev.negate(ev.operand(n.Kids[0], f, m), m)
	case syntax.Root:
		return ev.Normal(exact.Sqrt(ev.meter, ev.Real(ev.operand(n.Kids[0], f, byValue))))
	case syntax.Sum:
		return ev.sum(n, f, m)
	case syntax.Product:
		return ev.product(n, f, m)
	case syntax.Relation:
		return ev.relation(n, f)
	case syntax.Not:
		return !ev.condition(n.Kids[0], f)
	case syntax.And, syntax.Or:
		for _, kid := range n.Kids {
			if holds := ev.condition(kid, f); holds == (n.Kind == syntax.Or) {
				return holds
			}
		}
		return n.Kind == syntax.And
	case syntax.If:
		if ev.condition(n.Kids[0], f) {
			return ev.eval(n.Kids[1], f, m)
		}
		return ev.eval(n.Kids[2], f, m)
	case syntax.Range, syntax.List, syntax.Comprehension:
		return ev.list(n, f, m)
	case syntax.Index:
		return ev.index(n, f, m)
	case syntax.Fraction:
		return ev.fraction(n, f)
	}
	Refuse("%s", n.Text)
	return nil
}

func (ev *Evaluator) condition(n *syntax.Node, f frame) bool {
	v := ev.operand(n, f, byValue)
	holds, ok := v.(bool)
	if !ok {
		Refuse("true or false is needed here, and this is a %s: compare it with something, as in G > 0", Kind(v))
	}
	return holds
}

func (ev *Evaluator) infinitesimal(n *syntax.Node, f frame) game.Game {
	s := ev.Store
	switch n.Kind {
	case syntax.Ups:
		return s.UpStar(n.Value.Num(), new(big.Int))
	case syntax.Tiny:
		return atomic.Tiny(s, ev.Game(ev.operand(n.Kids[0], f, byValue)))
	case syntax.Star:
		order := ev.Integer(ev.operand(n.Kids[0], f, byValue))
		if order.Sign() < 0 {
			Refuse("a nimber's order is 0 or more; every nimber is its own negative")
		}
		return s.UpStar(new(big.Int), order)
	}
	power, up := n.Value.Num(), s.UpStar(big.NewInt(1), new(big.Int))
	if power.Sign() == 0 || power.Cmp(big.NewInt(syntax.MaxDepth)) > 0 {
		Refuse("a power of up runs from 1 to the nesting limit of 10,000")
	}
	if n.Kind == syntax.UpChain {
		return Must(atomic.PowTo(s, up, int(power.Int64())))
	}
	return Must(atomic.Pow(s, up, int(power.Int64())))
}

func (ev *Evaluator) braces(n *syntax.Node, f frame, m mode) Value {
	if m != asTyped {
		m = byValue
	}
	var options [2][]Value
	for i, kid := range n.Kids {
		side := game.Left
		if n.Kind == syntax.Braces && i >= n.Split {
			side = game.Right
		}
		options[side] = ev.appendOptions(options[side], ev.operand(kid, f, m))
	}
	ev.point(n, f)
	if n.Kind == syntax.PlusMinus {
		for _, option := range options[game.Left] {
			options[game.Right] = append(options[game.Right], ev.negate(option, m))
		}
	}
	if m == asTyped {
		return ev.typedBraces(options)
	}
	var games [2][]game.Game
	for side := range options {
		for _, option := range options[side] {
			games[side] = append(games[side], ev.Game(option))
		}
	}
	return ev.Normal(ev.Store.Make(games[game.Left], games[game.Right]))
}

// appendOptions adds a game, or every game in a list, to options.
func (ev *Evaluator) appendOptions(options []Value, v Value) []Value {
	list, ok := v.(List)
	if !ok {
		if !IsGame(v) {
			ev.Game(v) // refuses, with the reason
		}
		return ev.appendItem(options, v)
	}
	ev.meter.Enter()
	for _, item := range list {
		options = ev.appendOptions(options, item)
	}
	ev.meter.Leave()
	return options
}

func (ev *Evaluator) fraction(n *syntax.Node, f frame) Value {
	terms := make([]*big.Int, len(n.Kids))
	for i, kid := range n.Kids {
		if terms[i] = ev.Integer(ev.operand(kid, f, byValue)); i > 0 && terms[i].Sign() <= 0 {
			Refuse("the terms of a continued fraction after the semicolon are 1 or more")
		}
	}
	ev.point(n, f)
	switch n.Text {
	case "?":
		return exact.Prefix(terms)
	case "...":
		x, note, err := exact.Continued(terms)
		ev.Note(Must(note, err))
		return x
	}
	return ev.Normal(exact.Periodic(terms[:n.Split], terms[n.Split:]))
}

// smallInt returns v if it is an integer that fits an int.
func smallInt(v Value) (int, bool) {
	x, ok := v.(dyadic.Number)
	if !ok {
		return 0, false
	}
	n, ok := x.Scaled(0)
	return int(n), ok
}
