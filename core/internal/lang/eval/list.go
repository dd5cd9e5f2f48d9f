package eval

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

func (s scope) list(n *syntax.Node, m Mode) code {
	ev, items := s.ev, s.compileAll(n.Kids, m)
	return func(slots []value.Value) value.Value {
		list := ev.NewList(len(items))
		for _, item := range items {
			list = append(list, item(slots))
		}
		return list
	}
}

// ends compiles the two ends of a range, which are integers.
func (s scope) ends(n *syntax.Node) func(slots []value.Value) (from, to value.Value) {
	ev, at := s.ev, s.site(n)
	first, last := s.integer(n.Kids[0]), s.integer(n.Kids[1])
	return func(slots []value.Value) (from, to value.Value) {
		from, to = first(slots), last(slots)
		ev.point(at)
		return from, to
	}
}

// integer compiles an expression that must give an integer.
func (s scope) integer(n *syntax.Node) code {
	ev, at, run := s.ev, s.site(n), s.compile(n, ByValue)
	return func(slots []value.Value) value.Value {
		v := run(slots)
		if _, small := v.(value.Int); small {
			return v
		}
		ev.point(at)
		return ev.OfInteger(ev.AsInteger(v))
	}
}

// span returns the integers from one to another, without making them.
func (ev *Evaluator) span(from, to value.Value) *value.Family {
	count := new(big.Int).Sub(ev.AsInteger(to), ev.AsInteger(from))
	count.Add(count, big.NewInt(1))
	if count.Sign() < 0 {
		count.SetInt64(0)
	}
	member := func(i int64) value.Value {
		if first, small := from.(value.Int); small {
			return value.OfInt64(int64(first) + i)
		}
		return ev.Add(from, value.Int(i))
	}
	return &value.Family{Count: count, Member: member}
}

func (s scope) rangeList(n *syntax.Node) code {
	ev, ends := s.ev, s.ends(n)
	return func(slots []value.Value) value.Value { return ev.span(ends(slots)).Solve(ev.Env) }
}

func (s scope) index(n *syntax.Node, m Mode) code {
	ev, at := s.ev, s.site(n.Kids[1])
	whole, number := s.operand(n.Kids[0], m), s.compile(n.Kids[1], ByValue)
	return func(slots []value.Value) value.Value {
		items := ev.AsSequence(whole(slots))
		i := number(slots)
		ev.point(at)
		return items.At(ev.Env, ev.Place(items, i))
	}
}

// slice compiles xs[a..b], either of whose ends may be left out.
func (s scope) slice(n *syntax.Node, m Mode) code {
	ev, whole := s.ev, s.operand(n.Kids[0], m)
	var ends [2]code
	for i, kid := range n.Kids[1:] {
		if kid.Kind != syntax.Omitted {
			ends[i] = s.integer(kid)
		}
	}
	return func(slots []value.Value) value.Value {
		items := ev.AsSequence(whole(slots))
		length := value.Int(items.Len(ev.Env))
		from, to := value.Value(value.Int(1)), value.Value(length)
		if ends[0] != nil {
			from = ends[0](slots)
		}
		if ends[1] != nil {
			to = ends[1](slots)
		}
		first, firstSmall := from.(value.Int)
		last, lastSmall := to.(value.Int)
		switch {
		case firstSmall && lastSmall && first > last, !(firstSmall && lastSmall) && ev.AsInteger(from).Cmp(ev.AsInteger(to)) > 0:
			return items.Slice(ev.Env, 0, 0)
		case !firstSmall || first < 1 || first > length:
			ev.point(s.site(n.Kids[1]))
			value.RefusePlace(ev.Env, items, from)
		case !lastSmall || last > length:
			ev.point(s.site(n.Kids[2]))
			value.RefusePlace(ev.Env, items, to)
		}
		return items.Slice(ev.Env, int64(first)-1, int64(last))
	}
}
