package library

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
)

// items returns the arguments, or the items of the only one if that is a list.
func items(c *eval.Call) eval.List {
	if list, ok := c.Value(0).(eval.List); ok && c.Len() == 1 {
		return list
	}
	list := make(eval.List, c.Len())
	for i := range list {
		list[i] = c.Value(i)
	}
	return list
}

// best makes max for Left and min for Right. Games are only partly ordered, so there may be no answer.
func best(side game.Side) func(*eval.Call) any {
	return func(c *eval.Call) any {
		list := items(c)
		if len(list) == 0 {
			eval.Refuse("an empty list has no greatest or least item")
		}
		winner := list[0]
		for _, item := range list {
			if c.Store.Meter().Tick(); !c.Compare(item, winner).WinsFirst(side.Opponent()) {
				winner = item
			}
		}
		for _, item := range list {
			if c.Compare(item, winner).WinsFirst(side) {
				eval.Refuse("no item is %s all the others: games are only partly ordered", [...]string{"≥", "≤"}[side])
			}
		}
		return winner
	}
}

func lists() []eval.Function {
	return topic("Lists", eval.Function{
		Name: "len", Params: "list", Example: "len(bornBy(2))", Help: "How many items a list has.", Elsewhere: "Length Size",
		Run: func(c *eval.Call) any { return len(c.List(0)) },
	}, eval.Function{
		Name: "sum", Params: "list", Example: "sum([±n for n in 1..4])", Help: "The sum of a list of games or numbers.",
		Run: func(c *eval.Call) any { return c.Total(0) },
	}, eval.Function{
		Name: "min", Params: "list or a, b, …", Example: "min([1/2, ^, 3])",
		Help: "The item that is ≤ all the others, if there is one.", Run: best(game.Right),
	}, eval.Function{
		Name: "max", Params: "list or a, b, …", Example: "max(*, ^^, 0)",
		Help: "The item that is ≥ all the others, if there is one.", Run: best(game.Left),
	})
}
