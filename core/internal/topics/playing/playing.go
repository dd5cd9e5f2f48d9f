// Package playing is the topic of moves: a game against the machine, winning moves and game trees.
package playing

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/topics/games"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

// maxPlayedParts keeps a game on one page.
const maxPlayedParts = 200

// Topic returns the heading on play.
func Topic() eval.Topic {
	return eval.Topic{Name: "Playing", Functions: []eval.Function{{
		Name: "play", Takes: eval.Takes(eval.Form("sum", eval.AsTyped)), Explain: games.ExplainArgument,
		Example: `play(domineering(3,3) + clobber("xoxo") + {3|1} + *2)`,
		Help:    "Plays a sum of positions and games, as typed, against an opponent that never loses a won game.",
		Run:     func(c *eval.Call) value.Value { return Play(c, c.Form(0), nil) },
	}, {
		Name: "winningMoves", Takes: eval.Takes(eval.Form("sum", eval.AsTyped), eval.Side(`"L"`)),
		Explain: games.ExplainWinningMoves,
		Example: `winningMoves(nim(3,4) + {1|-1} + ^, "R")`,
		Help:    `The first moves that win a sum for "L" or "R", in its parts as typed.`,
		Run: func(c *eval.Call) value.Value {
			sum, side := c.Form(0), c.Side(1)
			noteSampling(c, play.Parts(sum))
			return InWords(c.Env, play.Parts(sum), play.WinningMoves(c.Store, sum, side))
		},
	}, {
		Name: "tree", Takes: eval.Takes(eval.Form("G", eval.AsTyped)), Explain: games.ExplainArgument,
		Example: "tree({4|{2|0}} + *)", Elsewhere: "Explorer",
		Help: "The game tree of G as it was typed, with Left's moves going down to the left. A big one starts folded.",
		Run: func(c *eval.Call) value.Value {
			form := c.Form(0)
			return value.Drawn(func(q card.Query) card.Figure { return tree(c.Evaluator, form, q) })
		},
	}}}
}

// Play returns the game that a call's first argument gives. The convention is as for [Figure].
func Play(c *eval.Call, sum rules.Position, convention *Convention) value.Value {
	parts := play.Parts(sum)
	if len(parts) > maxPlayedParts {
		c.Fail(0, "this sum has more parts than the limit of %d that can be played", maxPlayedParts)
	}
	noteSampling(c, parts)
	return &value.Figure{Draw: func(shown *card.Card, q card.Query) {
		shown.Figures = append(shown.Figures, Figure(c.Evaluator, parts, convention, q))
	}}
}

// InWords lists some moves in a sum.
func InWords(e *value.Env, parts []rules.Position, moves []play.Choice) value.List {
	list := e.NewList(len(moves))
	for _, move := range moves {
		list = append(list, value.String(choiceWords(parts, move)))
	}
	return list
}

// A sampled position may have too many moves to list.
type sampled interface{ Sampled() bool }

func noteSampling(c *eval.Call, parts []rules.Position) {
	for _, part := range parts {
		if of, negated := play.Negated(part); negated {
			part = of
		}
		if p, ok := part.(sampled); ok && p.Sampled() {
			c.Note("A heap here has too many moves to list. Those that cut it near its end are listed: by the period, they reach every value that any move does.")
		}
	}
}
