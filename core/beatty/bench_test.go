package beatty

import (
	"testing"

	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/work"
)

func BenchmarkVerifySide2000(b *testing.B) {
	m := work.NewMeter(0, nil)
	alpha, _, _ := exact.Continued(terms(1, 2, 3, 4))
	low, high := NewPairs(m, alpha), NewPairs(m, exact.Phi())
	for name, r := range map[string]*Ruleset{"low": low.Explicit(m), "high": high.Explicit(m), "wedge": low.Wedge(), "star": low.PairMoves().Star()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if fault := r.Verify(m, r.pairs, 2000); fault != nil {
					b.Fatal(fault)
				}
			}
		})
	}
}

func BenchmarkPairOf1000Digits(b *testing.B) {
	m, n := work.NewMeter(0, nil), tenTo(1000)
	for b.Loop() {
		NewPairs(m, exact.Phi()).Pair(m, n)
	}
}

func BenchmarkWinningMoveOf100Digits(b *testing.B) {
	m := work.NewMeter(0, nil)
	pair := mtwPairs(m, 2, 2).Pair(m, tenTo(100))
	for b.Loop() {
		mtwPairs(m, 2, 2).MTW(m).WinningMove(m, Piles{pair.X, plus(pair.Y, -2)})
	}
}

func BenchmarkGrundySide1000(b *testing.B) {
	m := work.NewMeter(0, nil)
	for b.Loop() {
		Wythoff(m, num(1)).GrundyBoard(m, 1000)
	}
}
