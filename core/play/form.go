// Package play works on games as they are typed, rather than on their values: a form keeps
// every option that was written, and a sum keeps its parts. Each is a [rules.Position],
// so boards and abstract games mix freely.
package play

import (
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules"
)

// textLimit is the length past which a form's text is cut short with an ellipsis.
const textLimit = 120

// Canonical returns g as a position whose moves are its canonical options. It belongs to s.
func Canonical(s *game.Store, g game.Game) rules.Position { return canonical{s, g} }

// AsCanonical returns the game that p is the [Canonical] position of, if it is one.
func AsCanonical(p rules.Position) (game.Game, bool) {
	c, ok := p.(canonical)
	return c.value, ok
}

type canonical struct {
	store *game.Store
	value game.Game
}

func (c canonical) Value(*game.Store) game.Game { return c.value }

func (c canonical) Moves(s *game.Store, side game.Side) []rules.Move {
	return movesTo(c.Options(s, side))
}

func (c canonical) String() string {
	text, _ := notation.Style{Format: notation.Unicode, Limit: textLimit}.Game(c.store, c.value)
	return text
}

func movesTo(options []rules.Position) []rules.Move {
	moves := make([]rules.Move, len(options))
	for i, option := range options {
		moves[i] = rules.Move{To: option, Words: "move to " + option.String()}
	}
	return moves
}

// Braces returns the form {left | right}, with every option as given. It belongs to the
// store that first values it.
func Braces(left, right []rules.Position) rules.Position {
	text := "{" + joined(left, ",") + "|" + joined(right, ",") + "}"
	return &braces{options: [2][]rules.Position{left, right}, text: shortened(text)}
}

// Labelled returns p under another text, such as the call that gave it, if p came from [Braces].
// Any other position keeps its own text.
func Labelled(p rules.Position, label string) rules.Position {
	if b, ok := p.(*braces); ok {
		return &braces{options: b.options, text: shortened(label)}
	}
	return p
}

type braces struct {
	options [2][]rules.Position
	text    string
	value   *game.Game
	key     string
	keyedIn *game.Store // the store in which key holds
}

func (b *braces) Value(s *game.Store) game.Game {
	if b.value == nil {
		s.Meter().Enter()
		var values [2][]game.Game
		for side, options := range b.options {
			for _, option := range options {
				values[side] = append(values[side], option.Value(s))
			}
		}
		value := s.Make(values[game.Left], values[game.Right])
		b.value = &value
		s.Meter().Leave()
	}
	return *b.value
}

func (b *braces) Moves(_ *game.Store, side game.Side) []rules.Move { return movesTo(b.options[side]) }
func (b *braces) String() string                                   { return b.text }

func joined(positions []rules.Position, separator string) string {
	var text strings.Builder
	for i, p := range positions {
		if i > 0 {
			text.WriteString(separator)
		}
		if text.Len() > 4*textLimit {
			break
		}
		text.WriteString(p.String())
	}
	return text.String()
}

func shortened(text string) string {
	if runes := []rune(text); len(runes) > textLimit {
		return string(runes[:textLimit]) + "…"
	}
	return text
}
