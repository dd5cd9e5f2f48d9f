package beatty_test

import (
	"fmt"
	"math/big"

	"github.com/upstar-cgt/upstar/core/beatty"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/work"
)

func Example() {
	m := work.NewMeter(0, nil)
	err := m.Do(func() {
		pairs := beatty.NewPairs(m, exact.Sqrt(m, exact.FromInt(big.NewInt(3))))
		rules := pairs.MTW(m)
		for _, clause := range rules.Clauses(m, 0) {
			fmt.Printf("%s: %s\n", clause.Name, clause.Statement)
		}
		fmt.Println(rules.WinningMove(m, beatty.Piles{X: big.NewInt(15), Y: big.NewInt(20)}))
		fmt.Println(beatty.Wythoff(m, big.NewInt(1)).Verify(m, pairs, 100))
	})
	fmt.Println(err)
	// Output:
	// Nim moves: Take any number from one pile.
	// Band: Take the same number from both piles, except (2, 2).
	// Additional moves: (5, 6).
	// (10, 14) true
	// (3, 4) is a pair but not a P-position: the forbidden move (2, 2) leads from it to (1, 2)
	// <nil>
}
