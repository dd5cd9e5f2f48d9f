package eval

import (
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// Small integers are most of what a ruleset's loops compute with, and making a Value of one allocates.
// So arithmetic passes them unboxed.

// An intCode is a compiled expression that returns either a small integer and nil, or else 0 and its value.
type intCode func(slots []value.Value) (value.Int, value.Value)

func unbox(v value.Value) (value.Int, value.Value) {
	if n, ok := v.(value.Int); ok {
		return n, nil
	}
	return 0, v
}

func box(n value.Int, v value.Value) value.Value {
	if v != nil {
		return v
	}
	return n.Boxed()
}

func (run intCode) boxed() code {
	return func(slots []value.Value) value.Value { return box(run(slots)) }
}

// unboxed compiles an operand of arithmetic.
func (s scope) unboxed(n *syntax.Node, m Mode) intCode {
	if constant, isSmall := smallLiteral(n); isSmall {
		return func([]value.Value) (value.Int, value.Value) { return constant, nil }
	}
	if run := s.nestedArithmetic(n, m); run != nil {
		return run
	}
	run := s.compile(n, m)
	general := func(slots []value.Value) (value.Int, value.Value) { return unbox(run(slots)) }
	if n.Kind == syntax.Name { // any sum that is left is one whose form matters
		return s.withShortCut(n, general)
	}
	return general
}

func smallLiteral(n *syntax.Node) (_ value.Int, ok bool) {
	if n.Kind != syntax.Number || !n.Value.IsInt() || n.Value.Num().BitLen() >= 61 {
		return 0, false
	}
	return value.Int(n.Value.Num().Int64()), true
}

// withoutShift takes i + 1 or i − 1 apart. Any other node is itself, shifted by 0.
func withoutShift(n *syntax.Node) (_ *syntax.Node, shift value.Int) {
	if n.Kind != syntax.Sum || len(n.Kids) != 2 {
		return n, 0
	}
	second, sign := n.Kids[1], value.Int(1)
	if second.Kind == syntax.Negate {
		second, sign = second.Kids[0], -1
	}
	if size, isSmall := smallLiteral(second); isSmall {
		return n.Kids[0], sign * size
	}
	return n, 0
}

// withShortCut makes a variable, or one such as i − 1, take one call while it is a small integer. All else is left to general.
func (s scope) withShortCut(n *syntax.Node, general intCode) intCode {
	name, shift := withoutShift(n)
	v := s.variable(name.Text)
	if name.Kind != syntax.Name || v == nil || v.isLabel {
		return general
	}
	slot := v.slot
	return func(slots []value.Value) (value.Int, value.Value) {
		if small, ok := slots[slot].(value.Int); ok && -value.IntLimit < small+shift && small+shift < value.IntLimit {
			return small + shift, nil
		}
		return general(slots)
	}
}

// nestedArithmetic is arithmetic one level down, with the guard on the stack that compile would give it.
func (s scope) nestedArithmetic(n *syntax.Node, m Mode) intCode {
	meter := s.ev.Meter
	s.depth++
	meter.Enter()
	run := s.arithmetic(n, m)
	meter.Leave()
	if run == nil || s.depth%levelsPerEnter != 0 {
		return run
	}
	return func(slots []value.Value) (value.Int, value.Value) {
		meter.Enter()
		small, v := run(slots)
		meter.Leave()
		return small, v
	}
}

// arithmetic compiles the operators and functions that have a way with small integers. It returns nil for any other node.
func (s scope) arithmetic(n *syntax.Node, m Mode) intCode {
	switch {
	case n.Kind == syntax.Negate:
		return s.negative(n, m)
	case n.Kind == syntax.Product:
		return s.product(n, m)
	case n.Kind == syntax.Sum && m <= InParts && !isJoin(n):
		return s.withShortCut(n, s.integerSum(n, m))
	case n.Kind == syntax.Call && s.variable(n.Text) == nil:
		switch own, fn := s.statement.Uses[n.Text], s.ev.Table.Lookup(n.Text); {
		case own != nil && own.Params != nil:
			return s.callOfDefined(n, own, m)
		case own == nil && fn != nil && fn.OnInts != nil && len(n.Kids) == 2:
			return s.callOnInts(n, fn, m)
		}
	}
	return nil
}

func (s scope) negative(n *syntax.Node, m Mode) intCode {
	ev, at, kid := s.ev, s.site(n.Kids[0]), s.unboxed(n.Kids[0], m)
	return func(slots []value.Value) (value.Int, value.Value) {
		small, v := kid(slots)
		if v == nil {
			return -small, nil
		}
		ev.point(at)
		return unbox(ev.negate(v, m))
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
	run intCode
	// at is the operand, without the minus sign of a subtracted one.
	at         site
	subtracted bool
}

// An addition is a compiled sum.
type addition struct {
	ev    *Evaluator
	at    site
	rule  sumRule
	terms []term
}

func (s scope) addition(n *syntax.Node, m Mode) *addition {
	a := &addition{ev: s.ev, at: s.site(n), rule: s.sumRule(n, m)}
	for _, kid := range n.Kids {
		subtracted := kid.Kind == syntax.Negate
		if subtracted {
			kid = kid.Kids[0]
		}
		a.terms = append(a.terms, term{s.unboxed(kid, m), s.site(kid), subtracted})
	}
	return a
}

// signed returns the value of a term with its sign, or refuses it.
func (a *addition) signed(t term, v value.Value) value.Value {
	a.ev.point(t.at)
	if t.subtracted {
		return a.ev.negate(v, a.rule.mode)
	}
	if !value.IsGame(v) {
		value.CheckAddable(v)
	}
	return v
}

// finish adds the terms from a place on to the values of those before.
func (a *addition) finish(values value.List, from int, slots []value.Value) value.Value {
	for _, t := range a.terms[from:] {
		values = append(values, a.signed(t, box(t.run(slots))))
	}
	a.ev.point(a.at)
	return a.ev.total(values, a.rule)
}

// sum compiles a sum whose terms are all kept until its rule has seen them.
func (s scope) sum(n *syntax.Node, m Mode) code {
	a := s.addition(n, m)
	return func(slots []value.Value) value.Value { return a.finish(make(value.List, 0, len(a.terms)), 0, slots) }
}

// integerSum compiles a sum that adds small integers as they come.
func (s scope) integerSum(n *syntax.Node, m Mode) intCode {
	a := s.addition(n, m)
	return func(slots []value.Value) (value.Int, value.Value) {
		var total value.Int
		for i := range a.terms {
			t := &a.terms[i]
			small, v := t.run(slots)
			next := total + small
			if t.subtracted {
				next = total - small
			}
			if v == nil && -value.IntLimit < next && next < value.IntLimit {
				total = next
				continue
			}
			values := make(value.List, 0, len(a.terms))
			if i > 0 {
				values = append(values, total)
			}
			return unbox(a.finish(append(values, a.signed(*t, box(small, v))), i+1, slots))
		}
		return total, nil
	}
}

// halfWord bounds the integers whose product is sure to be an Int.
const halfWord = 1 << 30

func (s scope) product(n *syntax.Node, m Mode) intCode {
	ev, rule := s.ev, s.sumRule(n, m)
	first := s.unboxed(n.Kids[0], m)
	factors, divides := make([]intCode, len(n.Ops)), make([]bool, len(n.Ops))
	for i, op := range n.Ops {
		factors[i], divides[i] = s.unboxed(n.Kids[i+1], m), op == "/"
	}
	return func(slots []value.Value) (value.Int, value.Value) {
		a, product := first(slots)
		for i, next := range factors {
			b, factor := next(slots)
			small := product == nil && factor == nil
			switch {
			case small && !divides[i] && max(a, -a, b, -b) < halfWord:
				a *= b
				continue
			case small && divides[i] && b != 0 && a%b == 0:
				a /= b
				continue
			}
			ev.point(site{s.statement, syntax.Span{Start: n.Start, End: n.Kids[i+1].End}})
			if divides[i] {
				a, product = unbox(ev.Divide(box(a, product), box(b, factor)))
			} else {
				a, product = unbox(ev.multiply(box(a, product), box(b, factor), rule))
			}
		}
		return a, product
	}
}

// callOnInts compiles a call of a built-in function that has a way with two small integers.
func (s scope) callOnInts(n *syntax.Node, fn *Function, m Mode) intCode {
	ev, first, second := s.ev, s.unboxed(n.Kids[0], ByValue), s.unboxed(n.Kids[1], ByValue)
	at := &callSite{at: s.site(n), scope: s, node: n, kids: n.Kids, mode: m}
	params, onInts := fn.signature(2), fn.OnInts
	return func(slots []value.Value) (value.Int, value.Value) {
		a, x := first(slots)
		b, y := second(slots)
		if x == nil && y == nil {
			if result, ok := onInts(a, b); ok {
				return result, nil
			}
		}
		c := ev.newCall(at, slots, ByValue)
		c.values = append(c.room[:0], box(a, x), box(b, y))
		return unbox(c.finish(fn, params, false))
	}
}
