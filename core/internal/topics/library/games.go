package library

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules"
)

// ofGame makes a function of one game.
func ofGame[T any](f func(*game.Store, game.Game) T) func(*eval.Call) any {
	return func(c *eval.Call) any { return f(c.Store, c.Game(0)) }
}

// ofGames makes a function of two games.
func ofGames(f func(s *game.Store, g, h game.Game) game.Game) func(*eval.Call) any {
	return func(c *eval.Call) any { return f(c.Store, c.Game(0), c.Game(1)) }
}

// ofSide makes a function of one game, seen from one side.
func ofSide[T any](side game.Side, f func(*game.Store, game.Game, game.Side) T) func(*eval.Call) any {
	return func(c *eval.Call) any { return f(c.Store, c.Game(0), side) }
}

func sorted(s *game.Store, games []game.Game) []game.Game {
	notation.Sort(s, games)
	return games
}

func order() []eval.Function {
	return topic("Order", eval.Function{
		Name: "outcome", Params: "G", Example: "outcome(^ + *)", Alias: "OutcomeClass", Elsewhere: "winner",
		Help: `Who wins: "L" for Left, "R" for Right, "N" for the next player or "P" for the previous one. It can be much quicker than the value of a position.`,
		Run:  func(c *eval.Call) any { return rules.Outcome(c.Store, c.Parts(0), game.Game{}).String() },
	}, eval.Function{
		Name: "compare", Params: "G, H", Example: "compare(^, *)",
		Help: `How G stands to H: "<", ">", "=", or "||" if they are confused.`,
		Run: func(c *eval.Call) any {
			signs := [...]string{game.SecondWins: "=", game.LeftWins: ">", game.RightWins: "<", game.FirstWins: "||"}
			return signs[c.Compare(c.Value(0), c.Value(1))]
		},
	})
}

func incentives(sides ...game.Side) func(*eval.Call) any {
	return func(c *eval.Call) any { return sorted(c.Store, c.Store.Incentives(c.Game(0), sides...)) }
}

func bornBy(c *eval.Call) any {
	return sorted(c.Store, c.Store.BornBy(c.Int(0, 0, 3, "days: more than 10²⁸ games are born by day 4")))
}

func structure() []eval.Function {
	return topic("Structure", eval.Function{
		Name: "canonical", Params: "G", Example: `canonical(domineering(2, 3))`, Alias: "CanonicalForm", Elsewhere: "value",
		Help: "The value of G alone, without its board or the form it was typed in.",
		Run:  func(c *eval.Call) any { return c.Game(0) },
	}, eval.Function{
		Name: "leftOptions", Params: "G", Example: "leftOptions(^*)", Elsewhere: "Options",
		Help: "Left's options in the canonical form.", Run: ofSide(game.Left, notation.Options),
	}, eval.Function{
		Name: "rightOptions", Params: "G", Example: "rightOptions(v*)",
		Help: "Right's options in the canonical form.", Run: ofSide(game.Right, notation.Options),
	}, eval.Function{
		Name: "birthday", Params: "G", Example: "birthday(3/4)",
		Help: "The height of the canonical form.", Run: ofGame((*game.Store).Birthday),
	}, eval.Function{
		Name: "leftIncentives", Params: "G", Example: "leftIncentives(^)",
		Help: "What Left's moves gain: each option less G, without the dominated ones.", Run: incentives(game.Left),
	}, eval.Function{
		Name: "rightIncentives", Params: "G", Example: "rightIncentives(^)",
		Help: "What Right's moves gain: G less each option, without the dominated ones.", Run: incentives(game.Right),
	}, eval.Function{
		Name: "incentives", Params: "G", Example: "incentives({5|1})",
		Help: "The incentives of both players together, without the dominated ones.", Run: incentives(game.Left, game.Right),
	}, eval.Function{
		Name: "bornBy", Params: "n", Example: "bornBy(2)",
		Help: "Every game whose birthday is at most n, for n up to 3.",
		Run:  bornBy,
	}, eval.Function{
		Name: "isNumber", Params: "G", Example: "isNumber({1|5})", Help: "Whether G is a number.",
		Run: func(c *eval.Call) any { return c.Game(0).IsNumber() },
	}, eval.Function{
		Name: "isInteger", Params: "G", Example: "isInteger({1|5})",
		Help: "Whether G is an integer.", Run: ofGame((*game.Store).IsInteger),
	}, eval.Function{
		Name: "isNimber", Params: "G", Example: "isNimber({0,*|0,*})",
		Help: "Whether G is 0, ∗, ∗2 or a later nimber.", Run: ofGame((*game.Store).IsNimber),
	}, eval.Function{
		Name: "isSwitch", Params: "G", Example: "isSwitch({5|1})",
		Help: "Whether G is {a|b} for numbers a > b.", Run: ofGame((*game.Store).IsSwitch),
	}, eval.Function{
		Name: "isInfinitesimal", Params: "G", Example: "isInfinitesimal(tiny(1))",
		Help: "Whether G lies between every negative and every positive number. That holds for 0.", Run: ofGame((*game.Store).IsInfinitesimal),
	}, eval.Function{
		Name: "isAllSmall", Params: "G", Example: "isAllSmall(^*)", Elsewhere: "IsDicotic",
		Help: "Whether, in every position of the canonical form, both players can move or neither can.", Run: ofGame((*game.Store).IsAllSmall),
	})
}

func products() []eval.Function {
	return topic("Products", eval.Function{
		Name: "norton", Params: "G, U", Example: "norton(1/2, ^)", Alias: "NortonProduct", Elsewhere: "NortonMultiply",
		Help: "The Norton multiple G·U, which extends whole numbers of copies of U to any game G.", Run: ofGames((*game.Store).Norton),
	}, eval.Function{
		Name: "ordinalSum", Params: "G, H", Example: "ordinalSum(*, 1)",
		Help: "G:H, on the canonical form of G. A move in G also removes H.", Run: ofGames((*game.Store).OrdinalSum),
	}, eval.Function{
		Name: "conwayProduct", Params: "G, H", Example: "conwayProduct(*2, *3)", Elsewhere: "NimProduct",
		Help: "The product of the canonical forms, by the formula that multiplies numbers.", Run: ofGames((*game.Store).ConwayProduct),
	})
}

func upStar(ups, nim int64) func(*eval.Call) any {
	return func(c *eval.Call) any { return c.Store.UpStar(big.NewInt(ups), big.NewInt(nim)) }
}
