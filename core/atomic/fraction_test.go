package atomic_test

import (
	"testing"

	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

func TestFractionalPowersAreOrdinalSums(t *testing.T) {
	s := game.NewStore(nil)
	star := s.Star(1)
	up := s.Make([]game.Game{{}}, []game.Game{star})
	for eighths := range int64(33) {
		x := dyadic.New(eighths, 3)
		if got, _ := atomic.PowToFraction(s, up, x); got != s.Add(s.OrdinalSum(star, s.Number(x)), star) {
			t.Errorf("↑^[%v] is not (∗:%[1]v) − ∗", x)
		}
		if eighths < 8 {
			continue
		}
		tiny := atomic.Tiny(s, s.Int(1))
		if got, _ := atomic.PowToFraction(s, tiny, x); got != s.OrdinalSum(tiny, s.Number(x.Sub(dyadic.Int(1)))) {
			t.Errorf("tiny(1)^[%v] is not tiny(1):(%[1]v − 1)", x)
		}
		for _, g := range []game.Game{up, tiny} {
			whole, _ := atomic.Pow(s, g, int(eighths/8))
			if got, _ := atomic.PowFraction(s, g, x); x.IsInt() && got != whole {
				t.Errorf("the power %v differs from the whole power", x)
			}
		}
	}
	if _, err := atomic.PowToFraction(s, s.Int(2), dyadic.New(3, 1)); err == nil {
		t.Error("2 is not of the form {0|H}")
	}
}
