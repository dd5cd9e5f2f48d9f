package library

import (
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/show"
	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	// maxDrawn is the most games that one figure can tell apart.
	maxDrawn = 40
	// maxPoints is the most points or rows that a page can draw without stalling.
	maxPoints = 10_000
)

// drawable returns the first argument, as a list of rows or points.
func drawable(c *eval.Call) eval.List {
	switch n := len(c.List(0)); {
	case n == 0:
		c.Fail(0, "this list is empty, so there is nothing to draw")
	case n > maxPoints:
		c.Fail(0, "a figure holds at most the limit of %s rows", eval.Grouped(maxPoints))
	}
	return c.List(0)
}

// labelled returns the games among the arguments, lists included, each under its name or its value.
func labelled(c *eval.Call) (games []show.Labelled) {
	for i := range c.Len() {
		list, isList := c.Value(i).(eval.List)
		if !isList {
			list = eval.List{c.Value(i)}
		}
		if len(games)+len(list) > maxDrawn {
			c.Fail(i, "one figure holds at most the limit of %d games", maxDrawn)
		}
		for _, item := range list {
			g := eval.Convert(c, i, func(eval.Value) show.Labelled { return show.Labelled{Game: c.Evaluator.Game(item)} })
			if g.Label = c.Label(item); !isList {
				g.Label = clearerLabel(c.Arg(i), g.Label)
			}
			games = append(games, g)
		}
	}
	if len(games) == 0 {
		eval.Refuse("there is nothing to draw: give at least one game")
	}
	return games
}

// clearerLabel prefers a name to the value, and a short expression to a value that is too long to take in.
func clearerLabel(e eval.Expr, value string) string {
	const longest = 18
	if name, named := e.Name(); named {
		return name
	}
	if written, ok := e.Written(); ok && utf8.RuneCountInString(value) > longest && utf8.RuneCountInString(written) <= longest {
		return written
	}
	return value
}

// drawn is a figure that a query can change.
func drawn(draw func(q card.Query) card.Figure) *eval.Figure {
	return &eval.Figure{Draw: func(c *card.Card, q card.Query) { c.Figures = append(c.Figures, draw(q)) }}
}

// still is a figure with no controls.
func still(figure card.Figure) *eval.Figure {
	return drawn(func(card.Query) card.Figure { return figure })
}

func figures() []eval.Function {
	return topic("Figures", eval.Function{
		Name: "thermograph", Params: "G, …", Example: "thermograph({4|{2|0}}, {5|1})",
		Help: "The thermographs of games, on one pair of axes.",
		Run: func(c *eval.Call) any {
			games := labelled(c)
			return drawn(func(q card.Query) card.Figure { return show.Thermograph(c.Evaluator, games, q) })
		},
	}, eval.Function{
		Name: "confusion", Params: "G, …", Example: "confusion({7|-1}, {6|0}, {5|1}, {4|{2|0}})",
		Help: "The numbers that each game is confused with, over one number line.",
		Run:  func(c *eval.Call) any { return still(show.Confusion(c.Evaluator, labelled(c))) },
	}, eval.Function{
		Name: "brackets", Params: "G, …", Example: "brackets(*, ^*, ^^*, *2)",
		Help: "All-small games between the multiples of up that hold them, with their atomic weights.",
		Run:  func(c *eval.Call) any { return still(show.Brackets(c.Evaluator, labelled(c))) },
	}, eval.Function{
		Name: "copies", Params: "G, n", Example: "copies({5|{4|0}}, 12)",
		Help: "The stops of k copies of G for k up to n, about the line k·mean, with the bound that the temperature gives.",
		Run: func(c *eval.Call) any {
			return still(show.Copies(c.Evaluator, c.Game(0), c.Int(1, 1, maxPoints, "copies in a figure")))
		},
	}, eval.Function{
		Name: "tree", Params: "G", Example: "tree({4|{2|0}} + *)", Elsewhere: "Explorer",
		Help: "The game tree of G as it was typed, with Left's moves going down to the left. A big one starts folded.",
		Run: func(c *eval.Call) any {
			form := c.Form(0)
			return drawn(func(q card.Query) card.Figure { return show.Tree(c.Evaluator, form, q) })
		},
	}, eval.Function{
		Name: "table", Params: "rows", Example: `table([["n", "value"], [1, domineering(2, 1)], [2, domineering(2, 2)]])`,
		Help: "A list of rows as a table. A first row of strings is its heading.",
		Run:  func(c *eval.Call) any { return still(show.Table(c.Evaluator, drawable(c))) },
	}, eval.Function{
		Name: "plot", Params: "list", Example: "plot([[n, temperature(domineering(2, n))] for n in 1..12])",
		Help: "Numbers against their places in a list, or rows [x, y, …] with a series for each y.",
		Run:  func(c *eval.Call) any { return still(show.Plot(c.Evaluator, drawable(c))) },
	})
}
