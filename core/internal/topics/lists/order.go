package lists

import (
	"cmp"
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

func quickBest(side game.Side) func(a, b value.Value) value.Value {
	return func(a, b value.Value) value.Value {
		x, firstSmall := a.(value.Int)
		y, secondSmall := b.(value.Int)
		switch {
		case !firstSmall || !secondSmall:
			return nil
		case (x > y) == (side == game.Left):
			return a
		}
		return b
	}
}

// best makes max for Left and min for Right. Games are only partly ordered, so there may be no answer.
func best(side game.Side) func(*eval.Call) value.Value {
	return func(c *eval.Call) value.Value {
		list := c.Values()
		if c.Len() == 1 {
			if only, ok := c.Solve(c.Value(0)).(value.List); ok {
				list = only
			}
		}
		if len(list) == 0 {
			value.Refuse("an empty list has no greatest or least item")
		}
		winner := list[0]
		for _, item := range list {
			c.Meter.Tick()
			if !c.Compare(item, winner).WinsFirst(side.Opponent()) {
				winner = item
			}
		}
		for _, item := range list {
			if c.Compare(item, winner).WinsFirst(side) {
				value.Refuse("no item is %s all the others: games are only partly ordered", [...]string{"≥", "≤"}[side])
			}
		}
		return winner
	}
}

func sort(c *eval.Call) value.Value {
	type keyed struct{ key, item value.Value }
	items := c.List(0)
	sorted := c.NewList(len(items))
	pairs := make([]keyed, len(items))
	for i, item := range items {
		key := item
		if c.Len() > 1 {
			key = c.Apply(1, item)
		}
		pairs[i] = keyed{SortKey(c.Env, key), item}
	}
	slices.SortStableFunc(pairs, func(a, b keyed) int { return CompareKeys(c.Env, a.key, b.key) })
	for _, pair := range pairs {
		sorted = append(sorted, pair.item)
	}
	return sorted
}

// SortKey returns v solved, if it is a number, a string or a list of such, and otherwise refuses.
func SortKey(e *value.Env, v value.Value) value.Value {
	switch v := e.Solve(v).(type) {
	case value.Int, value.Number, value.Real, value.String:
		return v
	case value.List:
		e.Meter.Enter()
		keys := e.NewList(len(v))
		for _, item := range v {
			keys = append(keys, SortKey(e, item))
		}
		e.Meter.Leave()
		return keys
	}
	if value.IsGame(v) {
		value.Refuse("%s is no number, and games are only partly ordered: order them by a measure, as in sort(xs, temperature)", e.Label(e.Solve(v)))
	}
	value.Refuse("only numbers, strings and lists of them have an order, and this is a %s", v.Kind().Name)
	return nil
}

// CompareKeys orders two results of [SortKey]: strings by code point, and lists by their first items that differ.
func CompareKeys(e *value.Env, a, b value.Value) int {
	e.Meter.Tick()
	switch x := a.(type) {
	case value.Int:
		if y, ok := b.(value.Int); ok {
			return cmp.Compare(x, y)
		}
	case value.String:
		if y, ok := b.(value.String); ok {
			return cmp.Compare(x, y)
		}
	case value.List:
		if y, ok := b.(value.List); ok {
			e.Meter.Enter()
			defer e.Meter.Leave()
			return slices.CompareFunc(x, y, func(a, b value.Value) int { return CompareKeys(e, a, b) })
		}
	}
	if a.Kind().Rung == value.OffLadder || b.Kind().Rung == value.OffLadder {
		value.Refuse("%s and %s are of different kinds, so neither comes first", e.Label(a), e.Label(b))
	}
	signs := [...]int{game.LeftWins: 1, game.RightWins: -1}
	return signs[e.Compare(a, b)]
}
