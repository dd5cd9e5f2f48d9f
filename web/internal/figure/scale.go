package figure

import (
	"math"
	"strconv"

	"github.com/upstar-cgt/upstar/internal/card"
)

// A scale is the stretch of numbers along an axis.
type scale struct{ low, high float64 }

// scaleOver returns a scale that holds some values, and starts and ends at a tick.
func scaleOver(series [][]float64, pieces float64, whole bool) scale {
	s := scale{math.Inf(1), math.Inf(-1)}
	for _, values := range series {
		for _, y := range values {
			if y < s.low {
				s.low = y
			}
			if y > s.high {
				s.high = y
			}
		}
	}
	switch {
	case s.low > s.high:
		return scale{0, 1}
	case s.low == s.high:
		s = scale{s.low - 1, s.high + 1}
	}
	for range 2 { // the wider scale may have a longer step
		step := s.step(pieces, whole)
		s = scale{math.Floor(s.low/step) * step, math.Ceil(s.high/step) * step}
	}
	return s
}

// step returns 1, 2 or 5 times a power of 10 that cuts the scale into at most so many pieces.
func (s scale) step(pieces float64, whole bool) float64 {
	least := (s.high - s.low) / max(2, pieces)
	if whole {
		least = max(least, 1)
	}
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

func (s scale) ticks(pieces float64, whole bool) (ticks []card.Number) {
	const slack = 1e-9 // of a step, for rounding
	step := s.step(pieces, whole)
	decimals := max(0, int(math.Ceil(-math.Log10(step)-slack)))
	for n := int64(math.Ceil(s.low/step - slack)); n <= int64(math.Floor(s.high/step+slack)); n++ {
		x := float64(n) * step
		ticks = append(ticks, card.Number{Exact: strconv.FormatFloat(x, 'f', decimals, 64), At: (x - s.low) / (s.high - s.low)})
	}
	return ticks
}
