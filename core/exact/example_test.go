package exact_test

import (
	"fmt"
	"math/big"

	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/work"
)

func Example() {
	m := work.NewMeter(0, nil)
	err := m.Do(func() {
		x := exact.Quo(m, exact.FromInt(big.NewInt(2)), exact.Phi())
		fmt.Println(x, "=", x.ContinuedFraction(m, 20), "=", x.Decimal(m, 8))
	})
	fmt.Println(err)
	// Output:
	// sqrt(5) - 1 = [1;(4)] = 1.23606797…
	// <nil>
}
