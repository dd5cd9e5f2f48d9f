package eval

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/notation"
)

// relation reads a < b < c as a < b and b < c.
func (ev *Evaluator) relation(n *syntax.Node, f frame) bool {
	a := ev.eval(n.Kids[0], f, byValue)
	for i, op := range n.Ops {
		b := ev.eval(n.Kids[i+1], f, byValue)
		ev.point(n, f)
		if !ev.holds(a, op, b) {
			return false
		}
		a = b
	}
	return true
}

func (ev *Evaluator) holds(a Value, op string, b Value) bool {
	switch op {
	case "==", "!=":
		return ev.equal(a, b, true) == (op == "==")
	case "in", "not in":
		return slices.ContainsFunc(ev.List(b), func(item Value) bool { return ev.equal(a, item, false) }) == (op == "in")
	}
	order := ev.Compare(a, b)
	switch op {
	case "<":
		return order == game.RightWins
	case ">":
		return order == game.LeftWins
	case "<=":
		return !order.WinsFirst(game.Left)
	case ">=":
		return !order.WinsFirst(game.Right)
	case "⧏":
		return order.WinsFirst(game.Right)
	case "⧐":
		return order.WinsFirst(game.Left)
	}
	return order == game.FirstWins
}

// Compare returns the outcome of a − b, for two games or two reals.
func (ev *Evaluator) Compare(a, b Value) game.Outcome {
	a, b = ev.settled(a), ev.settled(b)
	x, aNumber := a.(dyadic.Number)
	y, bNumber := b.(dyadic.Number)
	var sign int
	switch {
	case aNumber && bNumber:
		ev.meter.Spend(max(x.Bits(), y.Bits()) / 512)
		sign = x.Cmp(y)
	case (aNumber || isReal(a)) && (bNumber || isReal(b)):
		sign = exact.Cmp(ev.meter, ev.Real(a), ev.Real(b))
	default:
		return ev.Store.Compare(ev.Game(a), ev.Game(b))
	}
	return game.OutcomeOf(sign > 0, sign < 0)
}

// equal compares any two values. If strict, values of different kinds are refused rather than unequal.
func (ev *Evaluator) equal(a, b Value, strict bool) bool {
	ev.meter.Enter()
	defer ev.meter.Leave()
	switch {
	case (IsGame(a) || isReal(a)) && (IsGame(b) || isReal(b)):
		a, b = ev.settled(a), ev.settled(b)
		g, aGame := a.(game.Game)
		h, bGame := b.(game.Game)
		if aGame && bGame || (aGame || bGame) && !strict {
			return g == h
		}
		return ev.Compare(a, b) == game.SecondWins
	case Kind(a) != Kind(b):
		if strict {
			Refuse("a %s cannot be compared with a %s", Kind(a), Kind(b))
		}
		return false
	}
	switch a := a.(type) {
	case List:
		return slices.EqualFunc(a, b.(List), func(x, y Value) bool { return ev.equal(x, y, strict) })
	case bool, string:
		return a == b
	case Object:
		if a.Text(notation.ASCII) == b.(Object).Text(notation.ASCII) {
			return true
		}
	}
	Refuse("there is no test of whether one %s equals another", Kind(a))
	return false
}
