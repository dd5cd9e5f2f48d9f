package show

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/thermo"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A stretch is a bar before it is placed on an axis.
type stretch struct {
	Labelled
	low, high, mark dyadic.Number
	markText        string
	// unit turns a point of the axis into the game that stands there.
	unit func(dyadic.Number) game.Game
}

func bars(s *game.Store, stretches []stretch, whole bool) *card.Bars {
	ends := []*big.Rat{new(big.Rat)}
	for _, st := range stretches {
		ends = append(ends, st.low.Rat(), st.high.Rat())
	}
	line := axisOver(ends, big.NewRat(1, 8))
	out := &card.Bars{Ticks: line.ticks(whole), Zero: line.place(dyadic.Number{})}
	for _, st := range stretches {
		mark := line.place(st.mark)
		mark.Exact = st.markText
		out.Rows = append(out.Rows, card.Bar{
			Label: st.Label, Low: line.place(st.low), High: line.place(st.high), Mark: &mark, Outcome: outcome(s, st.Game),
			LowClosed:  s.Compare(st.Game, st.unit(st.low)) != game.LeftWins,
			HighClosed: s.Compare(st.Game, st.unit(st.high)) != game.RightWins,
		})
	}
	return out
}

// Confusion draws the numbers that each game is confused with.
func Confusion(ev *eval.Evaluator, games []Labelled) card.Figure {
	s := ev.Store
	var stretches []stretch
	for _, g := range games {
		mean := thermo.Mean(s, g.Game)
		stretches = append(stretches, stretch{g, s.Stop(g.Game, game.Right), s.Stop(g.Game, game.Left), mean, number(mean), s.Number})
	}
	figure := bars(s, stretches, false)
	var alt []string
	for i, bar := range figure.Rows {
		ends := map[bool]string{true: "included", false: "not included"}
		span := fmt.Sprintf("is confused with the numbers from %s (%s) to %s (%s)", bar.Low.Exact, ends[bar.LowClosed], bar.High.Exact, ends[bar.HighClosed])
		if st := stretches[i]; st.low.Cmp(st.high) == 0 && s.Compare(st.Game, s.Number(st.low)) != game.FirstWins {
			span = "is confused with no number"
			figure.Rows[i].LowClosed, figure.Rows[i].HighClosed = false, false
		}
		alt = append(alt, fmt.Sprintf("%s %s; mean %s. %s.", bar.Label, span, bar.Mark.Exact, bar.Outcome.Words()))
	}
	return card.Figure{
		Title: "Confusion intervals", Alt: strings.Join(alt, "\n"), Confusion: figure,
		Caption: "Each bar covers the numbers that its game is confused with. A filled end is included, and a hollow one is not. The triangle marks the mean.",
	}
}

// Brackets draws each all-small game between the multiples of up that hold it.
func Brackets(ev *eval.Evaluator, games []Labelled) card.Figure {
	s := ev.Store
	ups := func(n dyadic.Number) game.Game { return s.UpStar(n.Num(), new(big.Int)) }
	var stretches []stretch
	var alt []string
	for _, g := range games {
		low, high, err := atomic.Bracket(s, g.Game)
		weight := eval.Must(atomic.Weight(s, eval.Must(g.Game, err)))
		st := stretch{g, dyadic.NewBig(low, 0), dyadic.NewBig(high, 0), thermo.Mean(s, weight), ev.Brief(weight), ups}
		stretches = append(stretches, st)
		alt = append(alt, fmt.Sprintf("%s·↑ ≤ %s ≤ %s·↑; atomic weight %s. %s.", number(st.low), g.Label, number(st.high), st.markText, outcome(s, g.Game).Words()))
	}
	return card.Figure{
		Title: "Bracket", Alt: strings.Join(alt, "\n"), Brackets: bars(s, stretches, true),
		Caption: "Multiples of ↑; the triangle marks the atomic weight. The spacing shows order only: all of these are infinitesimal.",
	}
}
