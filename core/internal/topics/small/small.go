// Package small is the topic of infinitesimals: ups, brackets, atomic weights, uptimals and tinies.
package small

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/topics/cards"
	"github.com/upstar-cgt/upstar/core/internal/topics/games"
	"github.com/upstar-cgt/upstar/core/internal/topics/numbers"
)

func upStar(ups, nim int64) func(*eval.Call) value.Value {
	return func(c *eval.Call) value.Value { return c.OfGame(c.Store.UpStar(big.NewInt(ups), big.NewInt(nim))) }
}

// check blames the first argument for an error, if there is one.
func check(c *eval.Call, err error) {
	if err != nil {
		c.Fail(0, "%w", err)
	}
}

func bracket(c *eval.Call) value.Value {
	low, high, err := atomic.Bracket(c.Store, c.Game(0))
	check(c, err)
	return value.List{c.OfInteger(low), c.OfInteger(high)}
}

func atomicWeight(c *eval.Call) value.Value {
	weight, err := atomic.Weight(c.Store, c.Game(0))
	check(c, err)
	return c.OfGame(weight)
}

func uptimal(c *eval.Call) value.Value {
	digits, err := atomic.Uptimal(c.Store, c.Game(0))
	check(c, err)
	return value.String(digits)
}

func pow(c *eval.Call) value.Value {
	if base := c.Value(0); value.IsReal(base) || value.IsNumber(base) || c.Game(0).IsNumber() {
		return numbers.Power(c)
	}
	if value.IsNumber(c.Value(1)) && !value.IsInteger(c.Value(1)) {
		return c.OfGame(value.Must(atomic.PowFraction(c.Store, c.Game(0), fractionalPower(c, 1))))
	}
	return c.OfGame(value.Must(atomic.Pow(c.Store, c.Game(0), c.Int(1, 1, syntax.MaxDepth, "levels of nesting"))))
}

func powTo(c *eval.Call) value.Value {
	if !c.Number(1).IsInt() {
		return c.OfGame(value.Must(atomic.PowToFraction(c.Store, c.Game(0), fractionalPower(c, 0))))
	}
	return c.OfGame(value.Must(atomic.PowTo(c.Store, c.Game(0), c.Int(1, 0, syntax.MaxDepth, "levels of nesting"))))
}

// fractionalPower returns the exponent, which is the second argument. Each of its binary places nests the result once more.
func fractionalPower(c *eval.Call, least int64) dyadic.Number {
	x := c.Number(1)
	if x.Cmp(dyadic.Int(least)) < 0 {
		c.Fail(1, "this power must be %d or more", least)
	}
	if x.Cmp(dyadic.Int(int64(syntax.MaxDepth-x.Exp()))) > 0 {
		c.Fail(1, "this passes the limit of 10,000 levels of nesting")
	}
	return x
}

// Topic returns the heading on small games.
func Topic() eval.Topic {
	return eval.Topic{Name: "Small games", Terms: terms(), Draw: draw, Aspects: aspects, Functions: []eval.Function{{
		Name: "up", Example: "3·up", Help: "↑, which is {0|∗}: the unit of the all-small games.", Run: upStar(1, 0),
	}, {
		Name: "down", Example: "down + star", Help: "↓, the negative of up.", Run: upStar(-1, 0),
	}, {
		Name: "star", Example: "star + star", Help: "∗, which is {0|0}.", Run: upStar(0, 1),
	}, {
		Name: "bracket", Takes: eval.Takes(eval.Game("G")), Explain: explainBrackets,
		Measures: "bracket",
		Example:  "bracket(^*)",
		Help:     "The tightest [l, h] with l·↑ ≤ G ≤ h·↑, for an all-small G.", Run: bracket,
	}, {
		Name: "atomicWeight", Takes: eval.Takes(eval.Game("G")), Explain: explainWeight,
		Measures: "atomic weight",
		Example:  "atomicWeight({^^|v})", Elsewhere: "aw uppitiness weight",
		Help: "How many ups G is worth, give or take what a remote star hides. It may be a fraction, a nimber or a switch.", Run: atomicWeight,
	}, {
		Name: "uptimal", Takes: eval.Takes(eval.Game("G")),
		Measures: "uptimal",
		Example:  "uptimal(^^ + ^<2>)", Elsewhere: "UptimalExpansion",
		Help: `G in powers of up: "0.21" is 2·↑ + ↑². A digit outside 0 to 9 stands in brackets, and a nimber comes last.`, Run: uptimal,
	}, {
		Name: "tiny", Takes: eval.Takes(eval.Game("G")), Explain: games.ExplainResult,
		GivesGame: true,
		Example:   "tiny(2) < ^<5>",
		Help:      "{0|{0|−G}}. For a positive number G it is positive, and below every power of up.", Run: games.Unary(atomic.Tiny),
	}, {
		Name: "miny", Takes: eval.Takes(eval.Game("G")), Explain: games.ExplainResult,
		GivesGame: true,
		Example:   "miny(2)", Help: "The negative of tiny(G).",
		Run: func(c *eval.Call) value.Value { return c.OfGame(c.Store.Neg(atomic.Tiny(c.Store, c.Game(0)))) },
	}, {
		Name: "pow", Takes: eval.Takes(eval.Any("G"), eval.Any("n")),
		Example: "[pow(^, 2), pow(2, 70)]", Elsewhere: "power Exp",
		Help: "For a number, the arithmetic power. For a game {0|H} such as ↑, its nth power, which is infinitesimal beside the one before; n may then be a fraction above 1.", Run: pow,
	}, {
		Name: "powTo", Takes: eval.Takes(eval.Game("G"), eval.Number("n")),
		GivesGame: true,
		Example:   "powTo(^, 3)", Help: "The sum of the first n powers of a game {0|H}. A fraction gives a game between two such sums.", Run: powTo,
	}, {
		Name: "companion", Takes: eval.Takes(eval.Game("G")),
		GivesGame: true,
		Example:   "companion(^)",
		Help:      "G changed so that whoever wins a position moving second may also move to 0.", Run: games.Unary(atomic.Companion),
	}, {
		Name: "brackets", Takes: eval.Takes(eval.Any("G").Many()), Explain: explainBrackets,
		Example: "brackets(*, ^*, ^^*, *2)",
		Help:    "All-small games between the multiples of up that hold them, with their atomic weights.",
		Run:     func(c *eval.Call) value.Value { return value.Still(brackets(c.Evaluator, cards.LabelledGames(c))) },
	}}}
}
