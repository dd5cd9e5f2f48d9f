// Package position treats a position as its moves and a key, and so as a node in one graph
// that serves every ruleset and every convention of play.
//
// A [rules.Position] needs nothing more to be a node. The interfaces here make it a faster one.
// [Value] is normal play over the [Graph]; an evaluator for another convention keeps its own
// table by [Node], and asks the graph for options and components under that convention.
package position

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/rules"
)

// A Convention says who wins when play ends, and whether it has to end.
type Convention uint8

const (
	// Normal play ends, and whoever cannot move loses.
	Normal Convention = iota
	// Misere play ends, and whoever cannot move wins.
	Misere
	// Loopy play is normal play that may go on for ever.
	Loopy

	conventions = iota
)

// A Keyed position gives its own key. It must if its text can be cut short, or leaves out anything that affects play.
type Keyed interface {
	// Key is as for the function [Key]. It starts with something that names the ruleset.
	Key(s *game.Store) string
}

// Key returns a text that two positions of one store share only if they have the same game tree.
// Positions with the same tree may still have different keys.
func Key(s *game.Store, p rules.Position) string {
	if keyed, ok := p.(Keyed); ok {
		return keyed.Key(s)
	}
	return fmt.Sprintf("%T %v", p, p)
}

// Compound returns the key of a position that is made of others in some way, such as "sum".
// It is short, however deeply they nest.
func Compound(s *game.Store, way string, keys ...string) string {
	var text strings.Builder
	for _, key := range keys {
		text.WriteString(strconv.Itoa(len(key)))
		text.WriteByte(':')
		text.WriteString(key)
	}
	s.Meter().Spend(1 + text.Len()/32)
	return way + "#" + strconv.Itoa(game.Memo[compounds](s).number(s, text.String()))
}

type compounds struct{ numbers map[string]int }

func (c *compounds) number(s *game.Store, text string) int {
	number, ok := c.numbers[text]
	if !ok {
		s.Meter().Charge(int64(len(text)) + 64)
		if c.numbers == nil {
			c.numbers = map[string]int{}
		}
		number = len(c.numbers)
		c.numbers[text] = number
	}
	return number
}

// A Wordless position can list where its moves lead without the cost of describing them.
type Wordless interface {
	// Options returns the To of each of the position's Moves, in the same order.
	Options(s *game.Store, side game.Side) []rules.Position
}

// Options returns the positions that side can move to, one for each move.
func Options(s *game.Store, p rules.Position, side game.Side) []rules.Position {
	if wordless, ok := p.(Wordless); ok {
		return wordless.Options(s, side)
	}
	moves := p.Moves(s, side)
	options := make([]rules.Position, len(moves))
	for i, move := range moves {
		options[i] = move.To
	}
	return options
}

// A Decomposable position can be split, or replaced by one that stands for all its mirror images.
type Decomposable interface {
	// Components returns positions whose sum may stand for this one, in any sum, under the convention.
	// They are not split again. Under [Misere] and [Loopy] their sum has the same game tree.
	Components(s *game.Store, c Convention) []rules.Position
}

// Components returns the components of p, which is its own only one unless it is [Decomposable].
func Components(s *game.Store, p rules.Position, c Convention) []rules.Position {
	if whole, ok := p.(Decomposable); ok {
		return whole.Components(s, c)
	}
	return []rules.Position{p}
}

// OfParts returns the positions of some parts. It serves as Components where the parts share no move.
func OfParts(parts []rules.Part) []rules.Position {
	positions := make([]rules.Position, len(parts))
	for i, part := range parts {
		positions[i] = part.Position
	}
	return positions
}

// An Impartial position can say that both players have the same moves, in it and in all its followers.
type Impartial interface{ IsImpartial() bool }

// IsImpartial reports whether p says that it is impartial.
func IsImpartial(p rules.Position) bool {
	impartial, ok := p.(Impartial)
	return ok && impartial.IsImpartial()
}

// A Solvable position may have a faster way to its value under normal play than the graph.
type Solvable interface {
	// Solve returns the value, or false to leave it to the graph. It must not call [Value] on the position itself.
	Solve(s *game.Store) (game.Game, bool)
}

func solve(s *game.Store, p rules.Position) (game.Game, bool) {
	if solvable, ok := p.(Solvable); ok {
		return solvable.Solve(s)
	}
	return game.Game{}, false
}
