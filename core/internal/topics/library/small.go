package library

import (
	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
)

// refusing makes a function of one game that may have no answer.
func refusing[T any](f func(*game.Store, game.Game) (T, error)) func(*eval.Call) any {
	return func(c *eval.Call) any {
		return eval.Convert(c, 0, func(v eval.Value) T { return eval.Must(f(c.Store, c.Evaluator.Game(v))) })
	}
}

func bracket(s *game.Store, g game.Game) ([]any, error) {
	low, high, err := atomic.Bracket(s, g)
	return []any{low, high}, err
}

func pow(c *eval.Call) any {
	if _, real := c.Value(0).(exact.Real); real {
		return power(c)
	}
	if _, number := c.Value(0).(dyadic.Number); number || c.Game(0).IsNumber() {
		return power(c)
	}
	return eval.Must(atomic.Pow(c.Store, c.Game(0), c.Int(1, 1, syntax.MaxDepth, "levels of nesting")))
}

func small() []eval.Function {
	return topic("Small games", eval.Function{
		Name: "up", Example: "3·up", Help: "↑, which is {0|∗}: the unit of the all-small games.", Run: upStar(1, 0),
	}, eval.Function{
		Name: "down", Example: "down + star", Help: "↓, the negative of up.", Run: upStar(-1, 0),
	}, eval.Function{
		Name: "star", Example: "star + star", Help: "∗, which is {0|0}.", Run: upStar(0, 1),
	}, eval.Function{
		Name: "bracket", Params: "G", Example: "bracket(^*)",
		Help: "The tightest [l, h] with l·↑ ≤ G ≤ h·↑, for an all-small G.", Run: refusing(bracket),
	}, eval.Function{
		Name: "atomicWeight", Params: "G", Example: "atomicWeight({^^|v})", Elsewhere: "aw uppitiness weight",
		Help: "How many ups G is worth, give or take what a remote star hides. It may be a fraction, a nimber or a switch.", Run: refusing(atomic.Weight),
	}, eval.Function{
		Name: "uptimal", Params: "G", Example: "uptimal(^^ + ^<2>)", Elsewhere: "UptimalExpansion",
		Help: `G in powers of up: "0.21" is 2·↑ + ↑². A digit outside 0 to 9 stands in brackets, and a nimber comes last.`, Run: refusing(atomic.Uptimal),
	}, eval.Function{
		Name: "tiny", Params: "G", Example: "tiny(2) < ^<5>",
		Help: "{0|{0|−G}}. For a positive number G it is positive, and below every power of up.", Run: ofGame(atomic.Tiny),
	}, eval.Function{
		Name: "miny", Params: "G", Example: "miny(2)", Help: "The negative of tiny(G).",
		Run: func(c *eval.Call) any { return c.Store.Neg(atomic.Tiny(c.Store, c.Game(0))) },
	}, eval.Function{
		Name: "pow", Params: "G, n", Example: "[pow(^, 2), pow(2, 70)]", Elsewhere: "power Exp",
		Help: "For a number, the arithmetic power. For a game {0|H} such as ↑, its nth power, which is infinitesimal beside the one before.", Run: pow,
	}, eval.Function{
		Name: "powTo", Params: "G, n", Example: "powTo(^, 3)", Help: "The sum of the first n powers of a game {0|H}.",
		Run: func(c *eval.Call) any {
			return eval.Must(atomic.PowTo(c.Store, c.Game(0), c.Int(1, 0, syntax.MaxDepth, "levels of nesting")))
		},
	}, eval.Function{
		Name: "companion", Params: "G", Example: "companion(^)",
		Help: "G changed so that whoever wins a position moving second may also move to 0.", Run: ofGame(atomic.Companion),
	})
}
