package lists

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

func minOfInts(a, b value.Int) (value.Int, bool) { return min(a, b), true }
func maxOfInts(a, b value.Int) (value.Int, bool) { return max(a, b), true }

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
	if c.Len() == 1 {
		if sorted, ok := sortIntegers(c, items); ok {
			return sorted
		}
	}
	sorted := c.NewList(len(items))
	pairs := make([]keyed, len(items))
	for i, item := range items {
		key := item
		if c.Len() > 1 {
			key = c.Apply(1, item)
		}
		pairs[i] = keyed{c.SortKey(key), item}
	}
	slices.SortStableFunc(pairs, func(a, b keyed) int { return c.CompareKeys(a.key, b.key) })
	for _, pair := range pairs {
		sorted = append(sorted, pair.item)
	}
	return sorted
}

// sortIntegers sorts a list of small integers, such as heaps, and reports false for any other.
func sortIntegers(c *eval.Call, items value.List) (sorted value.List, ok bool) {
	var room [32]int
	numbers := room[:0]
	for _, item := range items {
		n, small := item.(value.Int)
		if !small {
			return nil, false
		}
		numbers = append(numbers, int(n))
	}
	c.Meter.Spend(len(numbers))
	slices.Sort(numbers)
	sorted = c.NewList(len(numbers))
	for _, n := range numbers {
		sorted = append(sorted, value.Int(n).Boxed())
	}
	return sorted, true
}
