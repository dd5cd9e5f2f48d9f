package show

import (
	"math/big"
	"strings"

	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/thermo"
	"github.com/upstar-cgt/upstar/internal/card"
)

// unaskedSteps bounds each fact that nobody asked for, to a fraction of a second.
const unaskedSteps = 1_000_000

// unasked runs f if it is quick and is not refused.
func unasked(ev *eval.Evaluator, f func()) {
	ev.Store.Meter().Try(unaskedSteps, func() { ev.Refusal(f) })
}

func number(x dyadic.Number) string { return notation.Style{Format: notation.Unicode}.Number(x) }

func letter(side game.Side) string { return side.String()[:1] }

func outcome(s *game.Store, g game.Game) card.Outcome { return card.Outcome(s.Outcome(g).String()) }

// fillGame adds what suits the scale on which g lives.
func fillGame(ev *eval.Evaluator, c *card.Card, g game.Game, q card.Query) {
	s := ev.Store
	c.Outcome = outcome(s, g)
	switch {
	case g.IsNumber():
		c.Facts = append(c.Facts,
			card.Fact{Label: "scale", Term: "number", Words: "a number: nobody gains by moving"},
			card.Fact{Label: "temperature", Term: "cold", Value: number(thermo.Temperature(s, g)), Words: "cold"})
	case s.IsInfinitesimal(g.Shape()):
		fillSmall(ev, c, g)
	default:
		fillHot(ev, c, g, q)
	}
}

func fillHot(ev *eval.Evaluator, c *card.Card, g game.Game, q card.Query) {
	s := ev.Store
	mean, temperature := number(thermo.Mean(s, g)), number(thermo.Temperature(s, g))
	c.Facts = append(c.Facts, card.Fact{Label: "scale", Term: "hot", Words: "hot: both players want to move"})
	if s.IsSwitch(g) {
		c.Facts = append(c.Facts, card.Fact{Label: "switch", Term: "switch", Value: mean + " ± " + temperature})
	}
	c.Facts = append(c.Facts,
		card.Fact{Label: "mean", Term: "mean", Value: mean},
		card.Fact{Label: "temperature", Term: "temperature", Value: temperature})
	for side := range game.Side(2) {
		c.Facts = append(c.Facts, card.Fact{Label: sideWord(side) + " stop", Term: "stop", Value: number(s.Stop(g, side)), Side: letter(side)})
	}
	c.Figures = append(c.Figures, Thermograph(ev, []Labelled{{ev.Brief(g), g}}, q))
}

func sideWord(side game.Side) string { return [...]string{"left", "right"}[side] }

// fillSmall describes an infinitesimal, or a number plus one.
func fillSmall(ev *eval.Evaluator, c *card.Card, g game.Game) {
	s, small := ev.Store, g.Shape()
	scale, of := len(c.Facts), ""
	c.Facts = append(c.Facts, card.Fact{Label: "scale", Term: "infinitesimal", Words: "infinitesimal"})
	if small != g {
		of = "of the infinitesimal part"
		c.Facts = append(c.Facts, card.Fact{Label: "mean", Term: "mean", Value: number(thermo.Mean(s, g))})
	}
	if s.IsAllSmall(small) {
		unasked(ev, func() {
			low, high, _ := atomic.Bracket(s, small)
			value := "[" + number(dyadic.NewBig(low, 0)) + ", " + number(dyadic.NewBig(high, 0)) + "]"
			c.Facts = append(c.Facts, card.Fact{Label: "bracket", Term: "bracket", Value: value, Words: of})
			figure := Brackets(ev, []Labelled{{ev.Brief(small), small}})
			figure.Title = strings.TrimSpace(figure.Title + " " + of)
			c.Figures = append(c.Figures, figure)
		})
	}
	unasked(ev, func() {
		weight, err := atomic.Weight(s, small)
		if err != nil {
			c.Facts[scale].Words = "infinitesimal, with no atomic weight"
			return
		}
		c.Facts = append(c.Facts, card.Fact{Label: "atomic weight", Term: "atomic weight", Value: ev.Brief(weight), Words: of})
		c.Facts[scale].Words, c.Facts[scale].Term = smallScale(s, small, weight)
	})
	if small != g {
		c.Facts[scale].Words = "a number plus a part that is " + c.Facts[scale].Words
	}
	if _, _, _, plain := s.AsUpStar(g); !plain {
		unasked(ev, func() {
			c.Facts = append(c.Facts, card.Fact{Label: "uptimal", Term: "uptimal", Value: eval.Must(atomic.Uptimal(s, g))})
		})
	}
}

func smallScale(s *game.Store, g, weight game.Game) (words, term string) {
	switch {
	case weight != (game.Game{}) && s.IsAllSmall(g):
		return "all-small, counted in ups", "all-small"
	case weight != (game.Game{}):
		return "counted in ups, though not all-small", "atomic weight"
	}
	size, up := "weighing no ups", s.UpStar(big.NewInt(1), big.NewInt(0))
	if s.LessEq(g, up) && s.LessEq(s.Neg(up), g) {
		size = "below the ups"
	}
	switch {
	case s.IsNimber(g):
		return "a nimber, " + size, "nimber"
	case s.IsAllSmall(g):
		return "all-small, " + size, "all-small"
	case atomic.BelowPowers(s, g):
		return "among the tinies, nearer to 0 than every power of ↑", "tiny"
	}
	return size + ", and not all-small", "infinitesimal"
}
