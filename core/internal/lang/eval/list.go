package eval

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/work"
)

func (ev *Evaluator) list(n *syntax.Node, f frame, m mode) List {
	switch n.Kind {
	case syntax.Range:
		return ev.span(n, f)
	case syntax.Comprehension:
		return ev.comprehend(List{}, n, n.Kids[1:], f, m)
	}
	list := ev.NewList(len(n.Kids))
	for _, kid := range n.Kids {
		list = append(list, ev.eval(kid, f, m))
	}
	return list
}

func (ev *Evaluator) span(n *syntax.Node, f frame) List {
	from := ev.Integer(ev.operand(n.Kids[0], f, byValue))
	gaps := new(big.Int).Sub(ev.Integer(ev.operand(n.Kids[1], f, byValue)), from)
	ev.point(n, f)
	switch {
	case gaps.Sign() < 0:
		return List{}
	case gaps.Cmp(big.NewInt(MaxItems)) >= 0:
		work.Halt(errItems)
	}
	list := ev.NewList(int(gaps.Int64()) + 1)
	for x := dyadic.NewBig(from, 0); len(list) < cap(list); x = x.Add(dyadic.Int(1)) {
		list = append(list, ev.checked(x))
	}
	return list
}

func (ev *Evaluator) appendItem(list []Value, item Value) []Value {
	if len(list) >= MaxItems {
		work.Halt(errItems)
	}
	ev.meter.Tick()
	return append(list, item)
}

func (ev *Evaluator) comprehend(list List, n *syntax.Node, clauses []*syntax.Node, f frame, m mode) List {
	ev.meter.Enter()
	switch {
	case len(clauses) == 0:
		item := ev.eval(n.Kids[0], f, m)
		ev.point(n, f)
		ev.meter.Charge(itemBytes)
		list = ev.appendItem(list, item)
	case clauses[0].Kind == syntax.Filter:
		if ev.condition(clauses[0].Kids[0], f) {
			list = ev.comprehend(list, n, clauses[1:], f, m)
		}
	default:
		source := clauses[0].Kids[0]
		items := ev.List(ev.operand(source, f, m))
		for _, item := range items {
			list = ev.comprehend(list, n, clauses[1:], f.with(clauses[0].Text, item, m), m)
		}
		if source.Kind == syntax.Range { // nothing else holds it, and inner loops make many
			ev.meter.Charge(-int64(len(items)) * itemBytes)
		}
	}
	ev.meter.Leave()
	return list
}

func (ev *Evaluator) index(n *syntax.Node, f frame, m mode) Value {
	list := ev.List(ev.operand(n.Kids[0], f, m))
	i := ev.Integer(ev.operand(n.Kids[1], f, byValue))
	switch {
	case len(list) == 0:
		Refuse("this list is empty, so it has no item %s", brief(i.String()))
	case i.Sign() <= 0 || i.Cmp(big.NewInt(int64(len(list)))) > 0:
		Refuse("this list has items 1 to %d, and no item %s", len(list), brief(i.String()))
	}
	return list[i.Int64()-1]
}
