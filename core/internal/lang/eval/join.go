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

// A piece is one term of a join. Just one of its ways is set.
type piece struct {
	items []code
	slice sliceCode
	whole code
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
	return func(slots []value.Value) value.Value {
		var room struct {
			text    [64]byte
			lists   [4]value.List
			written [4]value.Value
		}
		// A list among the lists is nil where the next of the written items goes.
		text, lists, written := room.text[:0], room.lists[:0], room.written[:0]
		var first value.Value
		for i := range pieces {
			p, v, from, to := &pieces[i], value.EmptyList, int64(0), int64(-1)
			if p.whole != nil {
				v = p.whole(slots)
			} else if p.slice != nil {
				v, from, to = p.slice(slots)
			}
			if i == 0 {
				first = v
			}
			ev.admit(at, first, v)
			if whole, isText := v.(value.String); isText {
				if to >= 0 {
					whole = whole.Cut(from, to)
				}
				ev.point(at)
				value.CheckText(len(text) + len(whole))
				text = append(text, whole...)
				continue
			}
			if items := ev.itemsOf(v, from, to); len(items) > 0 {
				lists = append(lists, items)
			}
			for _, item := range p.items {
				lists, written = append(lists, nil), append(written, item(slots))
			}
		}
		ev.point(at)
		if _, isText := first.(value.String); isText {
			ev.HoldText(len(text))
			return value.String(text).Boxed()
		}
		return ev.joined(lists, written).Boxed()
	}
}

// admit refuses a piece of another kind than the first.
func (ev *Evaluator) admit(at site, first, v value.Value) {
	switch v.(type) {
	case value.String:
		if _, alike := first.(value.String); alike {
			return
		}
	case value.List:
		if _, alike := first.(value.List); alike {
			return
		}
	default:
		value.CheckAddable(v)
	}
	ev.point(at)
	if first, next := first.Kind().Name, v.Kind().Name; first != next {
		value.Refuse("a %s cannot be added to a %s", next, first)
	}
}

// itemsOf returns the items of v from one place up to another, or all of them if that is negative.
// What is no sequence has none: a later piece is one, and will be refused beside it.
func (ev *Evaluator) itemsOf(v value.Value, from, to int64) value.List {
	switch v := v.(type) {
	case value.List:
		if to >= 0 {
			return v[from:to]
		}
		return v
	case *value.Family:
		if to < 0 {
			to = v.Len(ev.Env)
		}
		return v.Slice(ev.Env, from, to).(value.List)
	}
	return nil
}

// joined returns some lists as one, with the next of the written items in place of each that is nil.
func (ev *Evaluator) joined(lists []value.List, written []value.Value) value.List {
	count := len(written)
	for _, list := range lists {
		count += len(list)
	}
	all := ev.NewList(count)
	for _, list := range lists {
		if list == nil {
			list, written = written[:1], written[1:]
		}
		all = appendFew(all, list)
	}
	return all
}
