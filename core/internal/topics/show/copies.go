package show

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/thermo"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Copies draws the stops of 1 to n copies of g about the line of the mean.
func Copies(ev *eval.Evaluator, g game.Game, n int) card.Figure {
	const listed = 12
	s, reduced := ev.Store, thermo.Reduced(ev.Store, g)
	mean, bound := thermo.Mean(s, g), thermo.Temperature(s, g)
	if bound.Sign() < 0 {
		bound = dyadic.Number{}
	}
	across := axis{big.NewRat(1, 2), big.NewRat(int64(2*n+1), 2)}
	upward := axisOver([]*big.Rat{bound.Rat(), bound.Neg().Rat()}, big.NewRat(1, 8))
	figure := &card.Copies{
		XTicks: across.ticks(true), YTicks: upward.ticks(false),
		Mean: upward.place(dyadic.Number{}), Upper: upward.place(bound), Lower: upward.place(bound.Neg()),
	}
	var total game.Game
	var stops []string
	exactAt := 0
	for k := 1; k <= n; k++ {
		total = s.Add(total, reduced) // infinitesimals do not move the stops
		count := dyadic.Int(int64(k))
		row := card.CopyStops{K: across.place(count)}
		for side, stop := range []*card.Number{&row.Left, &row.Right} {
			at := s.Stop(total, game.Side(side))
			*stop = card.Number{Exact: number(at), At: upward.place(at.Sub(mean.Mul(count))).At}
		}
		if figure.Rows = append(figure.Rows, row); k <= listed || k == n {
			stops = append(stops, fmt.Sprintf("k = %d: %s and %s", k, row.Left.Exact, row.Right.Exact))
		}
		if exactAt == 0 && row.Left.Exact == row.Right.Exact {
			exactAt = k
		}
	}
	caption := fmt.Sprintf("The stops of k copies of %s stay within %s of k × %s", ev.Brief(g), number(bound), number(mean))
	if exactAt > 0 {
		caption += fmt.Sprintf(", and both first lie on that line at k = %d.", exactAt)
	} else {
		caption += fmt.Sprintf(", and are never both on that line for k up to %d.", n)
	}
	return card.Figure{Title: "Copies", Caption: caption, Alt: caption + "\nLeft and right stops. " + strings.Join(stops, "; ") + ".", Copies: figure}
}
