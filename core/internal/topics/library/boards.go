package library

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/show"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules/goban"
	"github.com/upstar-cgt/upstar/core/rules/hackenbush"
	"github.com/upstar-cgt/upstar/internal/card"
)

// maxPlayedParts keeps a game on one page.
const maxPlayedParts = 200

func boards() []eval.Function {
	return topic(eval.PositionTopic, eval.Function{
		Name: "hackenbush", Params: `"stalk" or "edges"`, Example: `hackenbush("0-1:B 1-2:R 2-0:G")`,
		Help: "Left cuts blue edges (B), Right red ones (R), and either player green ones (G). Give a stalk from the ground up, or edges between numbered vertices, of which 0 is the ground.",
		Run:  func(c *eval.Call) any { return eval.Must(hackenbush.Parse(c.Text(0))) },
	}, eval.Function{
		Name: "go", Params: `"board"`, Example: `go("XXXXXX|Xoo..O|XXXXXX")`,
		Help: "A Go endgame, as rows or as a forum diagram. X and O are immortal, x and o can be captured, and Black is Left. Nobody passes, suicide is illegal, and a prisoner is a point.",
		Run: func(c *eval.Call) any {
			position, notes, err := goban.Parse(c.Text(0))
			for _, note := range notes {
				c.Note(note)
			}
			return eval.Must(position, err)
		},
	})
}

func playing() []eval.Function {
	return topic("Playing", eval.Function{
		Name: "play", Params: "sum", Example: `play(domineering(3,3) + clobber("xoxo") + {3|1} + *2)`,
		Help: "Plays a sum of positions and games, as typed, against an opponent that never loses a won game.",
		Run: func(c *eval.Call) any {
			parts := play.Parts(c.Form(0))
			if len(parts) > maxPlayedParts {
				c.Fail(0, "this sum has more parts than the limit of %d that can be played", maxPlayedParts)
			}
			return &eval.Figure{Draw: func(shown *card.Card, q card.Query) {
				shown.Figures = append(shown.Figures, show.Play(c.Evaluator, parts, q))
			}}
		},
	}, eval.Function{
		Name: "winningMoves", Params: `sum, "L"`, Example: `winningMoves(nim(3,4) + {1|-1} + ^, "R")`,
		Help: `The first moves that win a sum for "L" or "R", in its parts as typed.`,
		Run: func(c *eval.Call) any {
			sum, side := c.Form(0), c.Side(1)
			parts, moves := play.Parts(sum), play.WinningMoves(c.Store, sum, side)
			list := c.NewList(len(moves))
			for _, move := range moves {
				list = append(list, show.ChoiceWords(parts, move))
			}
			return list
		},
	})
}
