package library

import (
	"github.com/upstar-cgt/upstar/core/internal/eval"
	"github.com/upstar-cgt/upstar/core/internal/show"
	"github.com/upstar-cgt/upstar/internal/card"
)

// maxDrawn is the most games that one figure can tell apart.
const maxDrawn = 40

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
			name, named := c.Arg(i).Name()
			if g.Label = c.Label(item); named && !isList {
				g.Label = name
			}
			games = append(games, g)
		}
	}
	if len(games) == 0 {
		eval.Refuse("there is nothing to draw: give at least one game")
	}
	return games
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
	})
}
