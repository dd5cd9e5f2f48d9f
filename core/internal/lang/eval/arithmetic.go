package eval

import (
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// Each operator here first tries small integers, which are most of what a ruleset's loops compute with.

func (s scope) negative(n *syntax.Node, m Mode) code {
	ev, at, kid := s.ev, s.site(n.Kids[0]), s.compile(n.Kids[0], m)
	return func(slots []value.Value) value.Value {
		v := kid(slots)
		if small, ok := v.(value.Int); ok {
			return -small
		}
		ev.point(at)
		return ev.negate(v, m)
	}
}

func (s scope) root(n *syntax.Node) code {
	ev, kid := s.ev, s.operand(n.Kids[0], ByValue)
	return func(slots []value.Value) value.Value {
		return ev.OfReal(exact.Sqrt(ev.Meter, ev.AsReal(kid(slots))))
	}
}

func (s scope) sumRule(n *syntax.Node, m Mode) sumRule {
	arithmetic := s.variables != nil || s.bound
	if m == Unreduced {
		arithmetic = s.variables != nil && s.bound
	}
	return sumRule{mode: m, arithmetic: arithmetic, written: func() string { return s.written(n) }}
}

// A term is one operand of a sum.
type term struct {
	run code
	// at is the operand without the minus sign of a subtracted one.
	at         site
	subtracted bool
}

func (s scope) sum(n *syntax.Node, m Mode) code {
	ev, at, rule := s.ev, s.site(n), s.sumRule(n, m)
	terms := make([]term, len(n.Kids))
	for i, kid := range n.Kids {
		subtracted := kid.Kind == syntax.Negate
		if subtracted {
			kid = kid.Kids[0]
		}
		terms[i] = term{s.compile(kid, m), s.site(kid), subtracted}
	}
	signed := func(t term, v value.Value) value.Value {
		ev.point(t.at)
		if t.subtracted {
			return ev.negate(v, m)
		}
		if !value.IsGame(v) {
			value.CheckAddable(v)
		}
		return v
	}
	// finish goes on from the terms that have been evaluated.
	finish := func(values value.List, slots []value.Value) value.Value {
		for _, t := range terms[len(values):] {
			values = append(values, signed(t, t.run(slots)))
		}
		ev.point(at)
		return ev.total(values, rule)
	}
	if m > InParts {
		return func(slots []value.Value) value.Value { return finish(make(value.List, 0, len(terms)), slots) }
	}
	return func(slots []value.Value) value.Value {
		var total value.Int
		for i, t := range terms {
			v := t.run(slots)
			small, ok := v.(value.Int)
			if t.subtracted {
				small = -small
			}
			if next := total + small; ok && -value.IntLimit < next && next < value.IntLimit {
				total = next
				continue
			}
			values := make(value.List, i, len(terms))
			for j := range values {
				values[j] = value.Int(0)
			}
			if i > 0 {
				values[0] = total
			}
			return finish(append(values, signed(t, v)), slots)
		}
		return total
	}
}

// halfWord bounds the integers whose product is sure to be an Int.
const halfWord = 1 << 30

func (s scope) product(n *syntax.Node, m Mode) code {
	ev, rule, factors := s.ev, s.sumRule(n, m), s.compileAll(n.Kids, m)
	return func(slots []value.Value) value.Value {
		v := factors[0](slots)
		for i, op := range n.Ops {
			factor := factors[i+1](slots)
			a, aSmall := v.(value.Int)
			b, bSmall := factor.(value.Int)
			divides := op == "/"
			switch {
			case aSmall && bSmall && !divides && max(a, -a, b, -b) < halfWord:
				v = a * b
				continue
			case aSmall && bSmall && divides && b != 0 && a%b == 0:
				v = a / b
				continue
			}
			ev.point(site{s.statement, syntax.Span{Start: n.Start, End: n.Kids[i+1].End}})
			if divides {
				v = ev.Divide(v, factor)
			} else {
				v = ev.multiply(v, factor, rule)
			}
		}
		return v
	}
}
