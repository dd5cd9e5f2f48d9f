package library

import (
	"github.com/upstar-cgt/upstar/core/beatty"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/lab"
)

func ruleset(c *eval.Call, i int) *beatty.Ruleset {
	r, ok := c.Value(i).(lab.Ruleset)
	if !ok {
		c.Fail(i, "a two-pile ruleset is needed here, such as wythoff(1) or beattyRules(phi), and this is a %s", eval.Kind(c.Value(i)))
	}
	return r.Ruleset
}

func moveList(c *eval.Call, i int) []beatty.Piles {
	return eval.Convert(c, i, func(v eval.Value) (moves []beatty.Piles) {
		for _, item := range c.Evaluator.List(v) {
			move, _ := item.(eval.List)
			if len(move) != 2 {
				eval.Refuse("each move is a list of two whole numbers, as in [[1, 2], [0, 3]]")
			}
			moves = append(moves, beatty.Piles{X: c.Evaluator.Integer(move[0]), Y: c.Evaluator.Integer(move[1])})
		}
		return moves
	})
}

func builds(build func(c *eval.Call) *beatty.Ruleset) func(*eval.Call) any {
	return func(c *eval.Call) any { return lab.Ruleset{Ruleset: build(c)} }
}

func pPositions(c *eval.Call) any {
	var cells []any
	for x, y := range ruleset(c, 0).Solve(c.Store.Meter(), boardSide(c, 1)).Cells() {
		if cells = append(cells, []any{x, y}); len(cells) > eval.MaxItems {
			break // too many, which making the list will say
		}
	}
	return cells
}

func verify(c *eval.Call) any {
	rules, pairs, side := ruleset(c, 0), alpha(c, 1), boardSide(c, 2)
	fault := rules.Verify(c.Store.Meter(), pairs, side)
	c.Note(lab.Verdict(fault, side))
	return fault == nil
}

func winningMove(c *eval.Call) any {
	if to, ok := ruleset(c, 0).WinningMove(c.Store.Meter(), twoPiles(c, 1)); ok {
		return []any{to.X, to.Y}
	}
	return []any{}
}

func piles(c *eval.Call) any {
	pile := func(i int) int {
		if n := c.Integer(i); n.Sign() > 0 && (!n.IsInt64() || n.Int64() >= beatty.MaxSide) {
			c.Fail(i, "this needs a board past the limit of side 10,000; winningMove takes larger piles")
		}
		return c.Int(i, 0, beatty.MaxSide, "for the side of a board")
	}
	return lab.Position{Rules: ruleset(c, 0), X: pile(1), Y: pile(2)}
}

func beattyRulesets() []eval.Function {
	return topic("Two-pile rulesets", eval.Function{
		Name: "wythoff", Params: "t", Example: "wythoff(2)",
		Help: "t-Wythoff: take from one pile, or from both in amounts that differ by less than t. Its P-positions are the pairs of [1;(t)].",
		Run:  builds(func(c *eval.Call) *beatty.Ruleset { return beatty.Wythoff(c.Store.Meter(), c.Integer(0)) }),
	}, eval.Function{
		Name: "ducheneRigo", Params: "k", Example: "ducheneRigo(3)",
		Help: "The variant of Wythoff's game whose P-positions are the pairs of [1;(1,k)].",
		Run:  builds(func(c *eval.Call) *beatty.Ruleset { return beatty.DucheneRigo(c.Store.Meter(), c.Integer(0)) }),
	}, eval.Function{
		Name: "beattyRules", Params: "α", Example: "beattyRules([1;2,3,4,...])",
		Help: "An explicit ruleset whose P-positions are the pairs of α. Its card says which parts are published and which were derived for this project.",
		Run:  builds(func(c *eval.Call) *beatty.Ruleset { return alpha(c, 0).Explicit(c.Store.Meter()) }),
	}, eval.Function{
		Name: "wedgeRules", Params: "α", Example: "wedgeRules(e - 1)",
		Help: "A ruleset with many moves and no special cases whose P-positions are the pairs of α, derived for this project.",
		Run:  builds(func(c *eval.Call) *beatty.Ruleset { return alpha(c, 0).Wedge() }),
	}, eval.Function{
		Name: "isMTW", Params: "α", Example: "isMTW(3 - sqrt(2))",
		Help: "Whether finitely many changes to some t-Wythoff make the pairs of α its P-positions. A note gives the reason.",
		Run: func(c *eval.Call) any {
			is, reason := alpha(c, 0).IsMTW()
			c.Note(reason + ".")
			return is
		},
	}, eval.Function{
		Name: "mtw", Params: "α", Example: "mtw(sqrt(7) - 1)",
		Help: "t-Wythoff with the finitely many changes that make the pairs of α its P-positions, on the whole infinite board.",
		Run:  builds(func(c *eval.Call) *beatty.Ruleset { return alpha(c, 0).MTW(c.Store.Meter()) }),
	}, eval.Function{
		Name: "pairMoves", Params: "α", Example: "pairMoves(phi)", Help: "The ruleset whose moves are the pairs of α.",
		Run: builds(func(c *eval.Call) *beatty.Ruleset { return alpha(c, 0).PairMoves() }),
	}, eval.Function{
		Name: "starOperator", Params: "R", Example: "starOperator(pairMoves(phi))",
		Help: "The ruleset whose moves are the P-positions of R, other than (0, 0).",
		Run:  builds(func(c *eval.Call) *beatty.Ruleset { return ruleset(c, 0).Star() }),
	}, eval.Function{
		Name: "subtraction", Params: "moves", Example: "subtraction([[0, 1], [2, 3]])",
		Help: "The ruleset with just these moves. A move [x, y] takes x from either pile and y from the other.",
		Run:  builds(func(c *eval.Call) *beatty.Ruleset { return beatty.Subtraction(c.Store.Meter(), moveList(c, 0)) }),
	}, eval.Function{
		Name: "modify", Params: "R, added, removed", Example: "modify(wythoff(1), [[5, 6]], [[2, 2]])",
		Help: "R with one list of moves added and another removed.",
		Run: builds(func(c *eval.Call) *beatty.Ruleset {
			return ruleset(c, 0).Modify(c.Store.Meter(), moveList(c, 1), moveList(c, 2))
		}),
	}, eval.Function{
		Name: "isMove", Params: "R, x, y", Example: "isMove(wythoff(2), 4, 5)", Help: "Whether R lets you take x from one pile and y from the other.",
		Run: func(c *eval.Call) any { return ruleset(c, 0).IsMove(c.Store.Meter(), twoPiles(c, 1)) },
	}, eval.Function{
		Name: "pPositions", Params: "R, N", Example: "pPositions(wythoff(1), 14)", Run: pPositions,
		Help: "The positions [x, y] with x ≤ y < N that whoever moves from them loses, in order.",
	}, eval.Function{
		Name: "verify", Params: "R, α, N", Example: "verify(wythoff(1), sqrt(3), 100)", Run: verify,
		Help: "Whether R's P-positions on the board of side N are the pairs of α. A note gives the first wrong cell. It says nothing beyond that board.",
	}, eval.Function{
		Name: "winningMove", Params: "R, x, y", Example: "winningMove(wythoff(1), 1e20, 1e20 + 12345)", Run: winningMove,
		Help: "The piles after a winning move, or [] if there is none. A ruleset built for an α, but for a star, takes piles of any size.",
	}, eval.Function{
		Name: "piles", Params: "R, x, y", Example: "piles(wythoff(1), 4, 9) + *3", Run: piles,
		Help: "Two piles under the ruleset R: a position, worth a nimber, that can be played in any sum.",
	})
}
