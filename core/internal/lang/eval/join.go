package eval

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// A move is usually made by joining slices, as in s[..i-1] + "." + s[i+1..]. So such a sum
// is compiled to copy its pieces straight into the result, with no value made for any of them.

// isJoin reports whether a sum is plainly of lists or of strings.
func isJoin(n *syntax.Node) bool {
	isPiece := func(kid *syntax.Node) bool {
		return kid.Kind == syntax.Slice || kid.Kind == syntax.List || kid.Kind == syntax.Text
	}
	isNegative := func(kid *syntax.Node) bool { return kid.Kind == syntax.Negate }
	return slices.ContainsFunc(n.Kids, isPiece) && !slices.ContainsFunc(n.Kids, isNegative)
}

// A gathering is a list that is being made, on the evaluator's stack of items, so that it is allocated only once.
type gathering struct{ start, end int }

func (ev *Evaluator) gather() gathering { return gathering{len(ev.items), len(ev.items)} }

func (g *gathering) add(ev *Evaluator, items ...value.Value) {
	value.CheckItems(int64(g.end - g.start + len(items)))
	ev.items = ev.items[:g.end] // above the end is only what a halt left
	for i := range items {      // for the usual few, this is quicker than copying them at once
		ev.items = append(ev.items, items[i])
	}
	g.end = len(ev.items)
}

func (g *gathering) list(ev *Evaluator) value.List {
	const mostKept = 1 << 12
	list := append(ev.NewList(g.end-g.start), ev.items[g.start:g.end]...)
	ev.items = ev.items[:g.start]
	if g.start == 0 && cap(ev.items) > mostKept {
		ev.items = nil
	}
	return list
}

// A piece is one term of a join. Just one of its ways is set.
type piece struct {
	items []code
	slice sliceCode
	whole code
}

// A joining is a join in progress, of strings or of lists as its first piece decides.
type joining struct {
	first value.Value
	list  gathering
}

func (s scope) join(n *syntax.Node, m Mode) code {
	ev, at := s.ev, s.site(n)
	pieces := make([]piece, len(n.Kids))
	for i, kid := range n.Kids {
		switch kid.Kind {
		case syntax.List:
			pieces[i].items = s.deeper().compileAll(kid.Kids, m)
		case syntax.Slice:
			pieces[i].slice = s.deeper().sliceEnds(kid, m)
		default:
			pieces[i].whole = s.operand(kid, m)
		}
	}
	var emptyList value.Value = value.List{}
	return func(slots []value.Value) value.Value {
		var room [64]byte
		j, text := joining{list: ev.gather()}, room[:0]
		for i := range pieces {
			switch p := &pieces[i]; {
			case p.whole != nil:
				v := p.whole(slots)
				value.CheckAddable(v)
				j.admit(ev, at, v)
				text = j.add(ev, text, v, 0, -1)
			case p.slice != nil:
				v, from, to := p.slice(slots)
				j.admit(ev, at, v)
				text = j.add(ev, text, v, from, to)
			default:
				j.admit(ev, at, emptyList)
				for _, item := range p.items {
					j.list.add(ev, item(slots))
				}
			}
		}
		ev.point(at)
		if _, isText := j.first.(value.String); isText {
			ev.HoldText(len(text))
			return value.String(text)
		}
		return j.list.list(ev)
	}
}

// admit refuses a piece of another kind than the first.
func (j *joining) admit(ev *Evaluator, at site, v value.Value) {
	ev.point(at)
	if j.first == nil {
		j.first = v
	} else if first, next := j.first.Kind().Name, v.Kind().Name; first != next {
		value.Refuse("a %s cannot be added to a %s", next, first)
	}
}

// add takes the items of v from one place up to another, or all of them if that is negative.
// What is no sequence is passed over, since a later piece is one, and will be refused beside it.
func (j *joining) add(ev *Evaluator, text []byte, v value.Value, from, to int64) []byte {
	switch v := v.(type) {
	case value.String:
		if to >= 0 {
			v = v.Cut(from, to)
		}
		value.CheckText(len(text) + len(v))
		return append(text, v...)
	case value.List:
		if to >= 0 {
			v = v[from:to]
		}
		j.list.add(ev, v...)
	case *value.Family:
		if to < 0 {
			to = v.Len(ev.Env)
		}
		j.list.add(ev, v.Slice(ev.Env, from, to).(value.List)...)
	}
	return text
}
