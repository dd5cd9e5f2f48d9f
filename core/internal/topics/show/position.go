package show

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/rulesets"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/rules/goban"
	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	// maxBoards is how many boards of one sum are drawn.
	maxBoards = 12
	// shortValue is the length of the longest value that fits on a square.
	shortValue = 5
)

// board returns the pieces of p, or nil if it is not a position that is drawn.
func board(p rules.Position) *card.Board { return rulesets.Board(p) }

// boardText draws a position in characters.
func boardText(p rules.Position) string {
	if grid, ok := p.(rules.Grid); ok {
		return strings.Join(grid.Rows(), "\n")
	}
	return p.String()
}

// fillPosition adds a position's board. It comes before the value, which may halt.
func fillPosition(ev *eval.Evaluator, c *card.Card, p rules.Position, _ card.Query) {
	b := board(p)
	if b == nil {
		return
	}
	c.Figures = append(c.Figures, card.Figure{Alt: boardText(p), Board: b})
	if p, ok := p.(goban.Position); ok {
		fillGo(ev, c, p, b)
		return
	}
	p.Value(ev.Store)
	addRegions(ev, &c.Figures[len(c.Figures)-1], p)
}

// addRegions outlines the parts of a board that has several, each with its value.
func addRegions(ev *eval.Evaluator, f *card.Figure, p rules.Position) {
	whole, ok := p.(rules.Divisible)
	if !ok || f.Board.Heaps != nil {
		return
	}
	unasked(ev, func() {
		parts := whole.Parts(ev.Store)
		if len(parts) < 2 {
			return
		}
		var regions []card.Region
		alt, short := f.Alt, true
		for i, part := range parts {
			value := ev.Brief(part.Position.Value(ev.Store))
			regions = append(regions, card.Region{Label: regionLabel(i, f.Board), Value: value, Cells: part.Cells})
			alt += fmt.Sprintf("\n%s is worth %s", part.Name, value)
			short = short && utf8.RuneCountInString(value) <= shortValue
		}
		for i, r := range regions {
			if short {
				regions[i].Label, regions[i].Value = r.Value, ""
			}
		}
		f.Board.Regions, f.Alt = regions, alt
	})
}

// regionLabel letters the regions, in the case that the board's columns do not use.
func regionLabel(i int, b *card.Board) (label string) {
	for ; i >= 0; i = i/26 - 1 {
		label = string(rune('A'+i%26)) + label
	}
	if b.Ruleset == "go" {
		return strings.ToLower(label)
	}
	return label
}

// Boards completes a line's card with the positions that the line adds up, even if the line has
// no value, and says where the line spells each of them out, so that it can be edited.
func Boards(ev *eval.Evaluator, c *card.Card, line eval.Expr) {
	terms := line.Terms()
	drawn := len(c.Figures) > 0 && c.Figures[0].Board != nil
	var figures []card.Figure
	for _, term := range terms[:min(len(terms), maxBoards)] {
		f := card.Figure{Alt: boardText(term.Position), Board: board(term.Position)}
		if drawn {
			f = c.Figures[0]
		}
		if f.Board == nil {
			continue
		}
		if term.Call != nil {
			f.Board.Source = &card.Span{Start: term.Call.Start, End: term.Call.End}
		}
		if drawn {
			return
		}
		if term.Negated {
			f.Caption = "It is subtracted, so the players swap roles on it."
		}
		if c.Value.ASCII != "" {
			unasked(ev, func() {
				f.Caption = "This board is worth " + ev.Brief(term.Position.Value(ev.Store)) + ". " + f.Caption
			})
			addRegions(ev, &f, term.Position)
		}
		figures = append(figures, f)
	}
	c.Figures = append(figures, c.Figures...)
}
