// Package games is the topic of short games in general: order, canonical forms and products.
// The topics of hot and of small games build their functions and explanations on it.
package games

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/topics/cards"
	"github.com/upstar-cgt/upstar/core/thermo"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Topics returns the headings on order and structure.
func Topics() []eval.Topic { return []eval.Topic{order(), structure()} }

// Products returns the heading on products.
func Products() eval.Topic { return products() }

// Unary makes a function that takes a game to a game.
func Unary(f func(*game.Store, game.Game) game.Game) func(*eval.Call) value.Value {
	return func(c *eval.Call) value.Value { return c.OfGame(f(c.Store, c.Game(0))) }
}

// Binary makes a function that takes two games to a game.
func Binary(f func(s *game.Store, g, h game.Game) game.Game) func(*eval.Call) value.Value {
	return func(c *eval.Call) value.Value { return c.OfGame(f(c.Store, c.Game(0), c.Game(1))) }
}

// Test makes a function that says yes or no of a game.
func Test(f func(*game.Store, game.Game) bool) func(*eval.Call) value.Value {
	return func(c *eval.Call) value.Value { return value.Bool(f(c.Store, c.Game(0))) }
}

// NimberSize returns n, if g is ∗n.
func NimberSize(s *game.Store, g game.Game) (*big.Int, bool) {
	if !s.IsNimber(g) {
		return nil, false
	}
	_, _, nim, _ := s.AsUpStar(g)
	return nim, true
}

// Solved returns v if it is a short game with nothing left to solve, which is when its card gets its facts.
func Solved(on eval.Canvas, v value.Value) (game.Game, bool) {
	if _, ok := v.(value.Game); !ok && !value.IsNumber(v) {
		return game.Game{}, false
	}
	return on.AsGame(v), true
}

// draw says who wins a game, and what a number is.
func draw(v value.Value, on eval.Canvas) {
	g, ok := Solved(on, v)
	if !ok {
		return
	}
	on.Card.Outcome = cards.Outcome(on.Store, g)
	if on.Store.Outcome(g) == game.FirstWins {
		on.Card.Facts = append(on.Card.Facts, card.Fact{Label: "against 0", Term: "confused", Words: "confused with 0: neither above, below nor equal"})
	}
	if g.IsNumber() {
		on.Card.Facts = append(on.Card.Facts,
			card.Fact{Label: "scale", Term: "number", Words: "a number: nobody gains by moving"},
			card.Fact{Label: "temperature", Term: "cold", Value: value.NumberText(thermo.Temperature(on.Store, g)), Words: "cold"})
	}
}
