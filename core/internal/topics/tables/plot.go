package tables

import (
	"math/big"
	"strings"

	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/topics/cards"
	"github.com/upstar-cgt/upstar/core/internal/topics/games"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A plotted number is drawn at a rational that is it, or very near it.
type plotted struct {
	at   *big.Rat
	text string
}

func plottedOf(ev *eval.Evaluator, v value.Value) plotted {
	size := v
	if value.IsGame(v) {
		if nim, ok := games.NimberSize(ev.Store, ev.AsGame(v)); ok {
			size = ev.OfInteger(nim)
		}
	}
	x, m := ev.AsReal(size), ev.Meter
	at, rational := x.Rat()
	if !rational {
		scale := new(big.Int).Lsh(big.NewInt(1), 24)
		at = new(big.Rat).SetFrac(exact.Floor(m, exact.Mul(m, x, exact.FromInt(scale))), scale)
	}
	return plotted{at, cell(ev, v)}
}

// plot draws numbers against their places in a list, or rows [x, y, …] with a series for each y.
func plot(ev *eval.Evaluator, items value.List, heading []string) card.Figure {
	var rows [][]plotted
	var xs, ys []*big.Rat
	var alt []string
	whole := true
	for i, item := range items {
		values, ok := item.(value.List)
		if !ok {
			values = value.List{value.Int(i + 1), item}
		}
		if len(values) < 2 || i > 0 && len(values) != len(rows[0]) {
			value.Refuse("plot takes numbers, or rows [x, y] that are all of one length; item %d is neither", i+1)
		}
		row := make([]plotted, len(values))
		for j, v := range values {
			ev.Meter.Spend(64)
			if row[j] = plottedOf(ev, v); j > 0 {
				ys = append(ys, row[j].at)
			}
		}
		rows, xs, whole = append(rows, row), append(xs, row[0].at), whole && row[0].at.IsInt()
		alt = append(alt, cell(ev, values))
	}
	if heading != nil && len(heading) != len(rows[0]) {
		value.Refuse("this heading needs %d names: one for x, and one for each y", len(rows[0]))
	}
	across, upward := cards.AxisOver(xs, big.NewRat(1, 20)), cards.AxisOver(ys, big.NewRat(1, 10))
	plot := &card.Plot{XTicks: across.Ticks(whole), YTicks: upward.Ticks(false), Series: make([][]card.Point, len(rows[0])-1)}
	for _, row := range rows {
		x := card.Number{Exact: row[0].text, At: across.PlaceRat(row[0].at).At}
		for j, y := range row[1:] {
			plot.Series[j] = append(plot.Series[j], card.Point{X: x, Y: card.Number{Exact: y.text, At: upward.PlaceRat(y.at).At}})
		}
	}
	return card.Figure{Alt: "Points: " + strings.Join(alt, " "), Plot: plot}
}
