//go:build js

package page

import (
	"strings"

	"github.com/upstar-cgt/upstar/internal/card"
)

// A sketch holds the boards of a line that is slow to solve, so that they can be edited meanwhile.
type sketch struct {
	text   string // the line whose boards were last asked for
	boards *card.Card
}

// instead returns the card to show for a row: its boards, until a card of its present text comes.
func (s *sketch) instead(r *row, latest *card.Card, slow bool) *card.Card {
	if latest != nil && latest.Input == r.text {
		*s = sketch{}
		return latest
	}
	if text := r.text; slow && s.text != text && strings.Contains(text, "(") {
		s.text = text
		r.editor.answers.Ask(r.id, card.Query{Sketch: true}, func(boards *card.Card) {
			if s.text == text {
				s.boards = boards
				r.redraw()
			}
		})
	}
	if s.boards == nil || s.boards.Figures == nil {
		return latest
	}
	return s.boards
}
