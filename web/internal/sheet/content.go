package sheet

import (
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
)

// Content is all of a sheet that is stored, or passed on in a link.
type Content struct {
	Text  string     `json:"text"`
	Games []LineGame `json:"games,omitempty"`
}

// A LineGame is the game in progress on the card of one line, which is counted from 0.
type LineGame struct {
	Line int `json:"line"`
	card.SavedGame
}

// Equal reports whether two contents are the same.
func (c Content) Equal(other Content) bool {
	return c.Text == other.Text && slices.EqualFunc(c.Games, other.Games, func(a, b LineGame) bool {
		return a.Line == b.Line && a.Equal(b.SavedGame)
	})
}
