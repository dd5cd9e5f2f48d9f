package show

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/endgame"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/thermo"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A FirstMove is a move in one of the parts of an endgame.
type FirstMove struct {
	Part int
	rules.Move
}

// Endgame adds the account of a sum to a card. It returns each side's best first move, where one is known.
func Endgame(ev *eval.Evaluator, c *card.Card, parts []rules.Part) (best [2]*FirstMove) {
	s := ev.Store
	values := make([]game.Game, len(parts))
	for i, part := range parts {
		values[i] = part.Position.Value(s)
	}
	a := endgame.Reckon(s, values)
	if a.Outcome != nil {
		c.Outcome = card.Outcome(a.Outcome.String())
	}
	kind := card.Fact{Label: "account", Words: "exact"}
	if !a.Exact {
		kind.Words = "bounded only: the exact result is out of reach"
	}
	c.Facts = append(c.Facts, kind,
		card.Fact{Label: "total of the means (count)", Term: "mean", Value: number(a.Mean)},
		card.Fact{Label: "error at most", Term: "temperature", Value: number(a.Bound), Words: "the greatest temperature"})
	for side := range game.Side(2) {
		opening := a.First[side]
		fact := func(label, value, words string) {
			c.Facts = append(c.Facts, card.Fact{Label: label, Value: value, Words: words, Side: letter(side)})
		}
		if a.Exact {
			fact(side.String()+" first gets", number(opening.Result), "")
		} else {
			ends := [...]string{number(a.Mean.Add(a.Bound)), number(a.Mean), number(a.Mean.Sub(a.Bound))}
			fact(side.String()+" first gets", ends[side+1]+" to "+ends[side], "")
		}
		if opening.Move == nil {
			continue
		}
		move := firstMove(ev, parts, side, *opening.Move)
		if words := "in " + parts[move.Part].Name + ", " + move.Words; opening.Best {
			best[side] = &move
			fact(side.String()+"'s best move", "", words)
		} else {
			fact(side.String()+"'s hottest move", "", words+"; not shown to be the best")
		}
		if hottest := opening.Hottest; hottest != nil {
			words := "against perfect replies, which is as good as best play"
			if loss := s.Signed(side, s.Number(opening.Result.Sub(*hottest))); loss != (game.Game{}) {
				words = "against perfect replies: worse than best play by " + ev.Brief(loss)
			}
			fact(side.String()+" playing hottest first gets", number(*hottest), words)
		}
	}
	c.Figures = append(c.Figures, tableFigure("The parts, hottest first", partsTable(ev, parts, values, a.Hottest)))
	return best
}

// firstMove finds a move of the part as it stands that is as good as a canonical option.
// One exists if that option is a best move, since the part's own options make the same value.
func firstMove(ev *eval.Evaluator, parts []rules.Part, side game.Side, m endgame.Move) FirstMove {
	s := ev.Store
	for _, move := range parts[m.Part].Position.Moves(s, side) {
		good := false
		if ev.Refusal(func() { good = s.AtLeast(side, move.To.Value(s), m.To) }); good {
			return FirstMove{m.Part, move}
		}
	}
	return FirstMove{m.Part, rules.Move{Words: "play for " + ev.Brief(m.To)}}
}

func partsTable(ev *eval.Evaluator, parts []rules.Part, values []game.Game, order []int) *card.Table {
	s := ev.Store
	table := &card.Table{Head: []string{"part", "mean (count)", "temperature (miai value)", "swing", "sente or gote"}}
	for _, i := range order {
		g, name, initiative := values[i], parts[i].Name, "gote"
		left, right := s.Stop(g, game.Left), s.Stop(g, game.Right)
		if value := ev.Brief(g); s.IsSwitch(g) && name == "{"+number(left)+"|"+number(right)+"}" {
			name = value
		} else if name != value {
			name += " = " + value
		}
		switch temperature := thermo.Temperature(s, g); {
		case temperature.Sign() < 0:
			initiative = "settled"
		case temperature.Sign() == 0:
			initiative = "only the last move"
		}
		for side := range game.Side(2) {
			if initiative == "gote" && thermo.Sente(s, g, side) {
				initiative = fmt.Sprintf("sente for %s", side)
			}
		}
		swing := left.Sub(right)
		table.Rows = append(table.Rows, []string{name, number(thermo.Mean(s, g)), number(thermo.Temperature(s, g)), number(swing), initiative})
	}
	return table
}
