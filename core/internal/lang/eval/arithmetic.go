package eval

import (
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/play"
)

func isReal(v Value) bool {
	_, ok := v.(exact.Real)
	return ok
}

// settled replaces a position by its value.
func (ev *Evaluator) settled(v Value) Value {
	if _, number := v.(dyadic.Number); number || isReal(v) {
		return v
	}
	return ev.Normal(ev.Game(v))
}

func (ev *Evaluator) negate(v Value, m mode) Value {
	switch x := v.(type) {
	case dyadic.Number:
		return ev.checked(x.Neg())
	case exact.Real:
		return exact.Neg(x)
	}
	if m != byValue && isPosition(v) {
		return typed{play.Negative(ev.Form(v))}
	}
	return ev.Normal(ev.Store.Neg(ev.Game(v)))
}

func (ev *Evaluator) sum(n *syntax.Node, f frame, m mode) Value {
	terms := make(List, len(n.Kids))
	for i, kid := range n.Kids {
		if terms[i] = ev.operand(kid, f, m); !IsGame(terms[i]) && !isReal(terms[i]) {
			Refuse("games and numbers can be added, and this is a %s", Kind(terms[i]))
		}
	}
	ev.point(n, f)
	return ev.total(terms, f, m)
}

func (ev *Evaluator) total(terms List, f frame, m mode) Value {
	if keepsParts(terms, f, m) {
		return ev.typedSum(terms)
	}
	var total Value = dyadic.Number{}
	var switches []game.Game
	for _, term := range terms {
		ev.meter.Tick()
		term = ev.settled(term)
		if g, ok := term.(game.Game); ok && ev.Store.IsSwitch(g) {
			switches = append(switches, g)
		} else {
			total = ev.add(total, term)
		}
	}
	if switches == nil {
		return total
	}
	return ev.add(total, ev.Normal(addSwitches(ev.Store, switches)))
}

func (ev *Evaluator) add(a, b Value) Value {
	x, aNumber := a.(dyadic.Number)
	y, bNumber := b.(dyadic.Number)
	switch {
	case aNumber && bNumber:
		return ev.checked(x.Add(y))
	case (aNumber || isReal(a)) && (bNumber || isReal(b)):
		return ev.Normal(exact.Add(ev.meter, ev.Real(a), ev.Real(b)))
	}
	return ev.Normal(ev.Store.Add(ev.Game(a), ev.Game(b)))
}

func (ev *Evaluator) product(n *syntax.Node, f frame, m mode) Value {
	v := ev.eval(n.Kids[0], f, m)
	for i, op := range n.Ops {
		factor := ev.eval(n.Kids[i+1], f, m)
		if f.top {
			ev.at = syntax.Span{Start: n.Start, End: n.Kids[i+1].End}
		}
		if op == "/" {
			v = ev.divide(ev.settled(v), ev.settled(factor))
		} else if copies, ok := ev.typedCopies(v, factor, m); ok {
			v = copies
		} else {
			v = ev.multiply(ev.settled(v), ev.settled(factor))
		}
	}
	return v
}

func (ev *Evaluator) multiply(a, b Value) Value {
	if _, ok := a.(game.Game); ok {
		a, b = b, a
	}
	x, aNumber := a.(dyadic.Number)
	switch b := b.(type) {
	case game.Game:
		if _, both := a.(game.Game); both {
			Refuse("two games have no plain product: write conwayProduct(G, H) or norton(G, U)")
		}
		if !aNumber || !x.IsInt() {
			Refuse("only a whole number of copies of a game can be taken: for a fraction, write norton(x, G)")
		}
		return ev.Normal(ev.Store.Times(x.Num(), b))
	case dyadic.Number:
		if aNumber {
			return ev.checked(x.Mul(b))
		}
	}
	return ev.Normal(exact.Mul(ev.meter, ev.Real(a), ev.Real(b)))
}

func (ev *Evaluator) divide(a, b Value) Value {
	_, aGame := a.(game.Game)
	_, bGame := b.(game.Game)
	if aGame || bGame {
		Refuse("only numbers can be divided: for half of a game G, write norton(1/2, G)")
	}
	if y, ok := b.(dyadic.Number); ok && y.Sign() == 0 {
		Refuse("a number cannot be divided by zero")
	}
	return ev.Normal(exact.Quo(ev.meter, ev.Real(a), ev.Real(b)))
}
