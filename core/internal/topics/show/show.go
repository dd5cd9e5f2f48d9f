// Package show turns values into what people see: text in each format, and cards
// with the facts and figures that suit each value.
package show

import (
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/lab"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

// cardLimit is the length past which a list on a card is abbreviated.
const cardLimit = 2000

// Fill adds to a card all that it shows of v. If that halts, what was added so far stays.
func Fill(ev *eval.Evaluator, c *card.Card, v eval.Value, q card.Query, slashes bool) {
	c.Kind = eval.Kind(v)
	switch v := v.(type) {
	case *eval.Figure:
		v.Draw(c, q)
		return
	case rules.Position:
		fillPosition(ev, c, v, q)
	case lab.Ruleset:
		c.Figures = append(c.Figures, v.Figures(ev.Store.Meter(), q.Lab)...)
	case eval.List:
		fillList(c, v, q)
	case exact.Real:
		if _, rational := v.Rat(); !rational {
			ev.Refusal(func() {
				c.Facts = append(c.Facts, card.Fact{Label: "decimal", Value: v.Decimal(ev.Store.Meter(), 20)})
			})
		}
	}
	texts := [...]*string{notation.ASCII: &c.Value.ASCII, notation.Unicode: &c.Value.Unicode, notation.LaTeX: &c.Value.LaTeX}
	for format, text := range texts {
		var whole bool
		*text, whole = write(ev, v, notation.Style{Format: notation.Format(format), Slashes: slashes}, cardLimit)
		c.Value.Abbreviated = c.Value.Abbreviated || !whole && notation.Format(format) != notation.LaTeX
		if !whole && !c.Value.Abbreviated { // only LaTeX, the longest format, is over
			*text, _ = write(ev, v, notation.Style{Format: notation.LaTeX, Slashes: slashes, Limit: 16 * cardLimit}, 16*cardLimit)
		}
	}
	if q.Whole {
		c.Whole = Definitions(ev, v)
	}
	if eval.IsGame(v) {
		fillGame(ev, c, ev.Game(v), q)
	}
}

// fillList draws the first few figures in a list.
func fillList(c *card.Card, list eval.List, q card.Query) {
	const maxFigures = 24
	for _, item := range list[:min(len(list), maxFigures)] {
		if figure, ok := item.(*eval.Figure); ok {
			var own card.Card
			figure.Draw(&own, q)
			c.Figures = append(c.Figures, own.Figures...)
		}
	}
}
