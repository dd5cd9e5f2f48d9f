package library

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/thermo"
)

func wall(side game.Side) func(*eval.Call) any {
	return func(c *eval.Call) any {
		g, t := c.Game(0), c.Number(1)
		if t.Cmp(dyadic.Int(-1)) < 0 {
			c.Fail(1, "a thermograph starts at t = −1: give a temperature of −1 or more")
		}
		return thermo.WallAt(c.Store, g, side, t)
	}
}

func cool(c *eval.Call) any {
	g, t := c.Game(0), c.Number(1)
	if t.Cmp(dyadic.Int(-1)) <= 0 {
		c.Fail(1, "cooling is defined for a temperature above −1")
	}
	return thermo.Cool(c.Store, g, t)
}

func byTemperature(c *eval.Call) any {
	temperature := func(v eval.Value) dyadic.Number { return thermo.Temperature(c.Store, c.Evaluator.Game(v)) }
	games := append(c.NewList(len(c.List(0))), c.List(0)...)
	for _, g := range games {
		temperature(g) // refuses what is not a game, even alone
	}
	slices.SortStableFunc(games, func(g, h eval.Value) int {
		c.Store.Meter().Tick()
		return temperature(h).Cmp(temperature(g))
	})
	return games
}

func hot() []eval.Function {
	return topic("Hot games", eval.Function{
		Name: "leftStop", Params: "G", Example: "leftStop({4|{2|0}})", Elsewhere: "Stop Stops",
		Help: "The number that play reaches when Left starts.", Run: ofSide(game.Left, (*game.Store).Stop),
	}, eval.Function{
		Name: "rightStop", Params: "G", Example: "rightStop({4|{2|0}})",
		Help: "The number that play reaches when Right starts.", Run: ofSide(game.Right, (*game.Store).Stop),
	}, eval.Function{
		Name: "mean", Params: "G", Example: "mean({4|{2|0}})", Elsewhere: "mast count",
		Help: "What each of many copies of G is worth. Go players call it the count.", Run: ofGame(thermo.Mean),
	}, eval.Function{
		Name: "temperature", Params: "G", Example: "temperature({4|{2|0}})", Elsewhere: "temp miai",
		Help: "How urgent a move in G is: the miai value. An integer has −1, and m/2ⁿ has −1/2ⁿ.", Run: ofGame(thermo.Temperature),
	}, eval.Function{
		Name: "leftWall", Params: "G, t", Example: "leftWall({4|{2|0}}, 1)",
		Help: "The left wall of the thermograph at a temperature t ≥ −1.", Run: wall(game.Left),
	}, eval.Function{
		Name: "rightWall", Params: "G, t", Example: "rightWall({4|{2|0}}, 5/4)",
		Help: "The right wall of the thermograph at a temperature t ≥ −1.", Run: wall(game.Right),
	}, eval.Function{
		Name: "cool", Params: "G, t", Example: "cool({5|1}, 2)",
		Help: "G with a tax of t > −1 on every move. Cooling by exactly the temperature keeps the infinitesimal.", Run: cool,
	}, eval.Function{
		Name: "chill", Params: "G", Example: "chill({3||2|0})", Help: "G cooled by 1.",
		Run: func(c *eval.Call) any { return thermo.Cool(c.Store, c.Game(0), dyadic.Int(1)) },
	}, eval.Function{
		Name: "freeze", Params: "G", Example: "freeze({4|{2|0}})",
		Help: "G cooled by its own temperature. A number stays as it is.", Run: ofGame(thermo.Freeze),
	}, eval.Function{
		Name: "heat", Params: "G, t", Example: "heat(3*, 2)",
		Help: "G with a reward of t, which may be any game, for every move. Numbers stay as they are.", Run: ofGames(thermo.Heat),
	}, eval.Function{
		Name: "overheat", Params: "G, s, t", Example: "overheat(1/2, 1*, 1)",
		Help: "Heating by t carried on down to the integers, where n becomes n copies of s.",
		Run:  func(c *eval.Call) any { return thermo.Overheat(c.Store, c.Game(0), c.Game(1), c.Game(2)) },
	}, eval.Function{
		Name: "reduced", Params: "G", Example: "reduced({2^|1*})", Alias: "ReducedCanonicalForm", Elsewhere: "Rcf",
		Help: "The reduced canonical form: the simplest game that differs from G by an infinitesimal.", Run: ofGame(thermo.Reduced),
	}, eval.Function{
		Name: "byTemperature", Params: "list", Example: "byTemperature([1/2, {1|0}, {6|0}])",
		Help: "The games of a list, hottest first.", Run: byTemperature,
	})
}
