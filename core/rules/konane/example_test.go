package konane_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules/konane"
)

func Example() {
	p, err := konane.Parse("xo.")
	if err != nil {
		panic(err)
	}
	s := game.NewStore(nil)
	value, _ := notation.Style{}.Game(s, p.Value(s))
	fmt.Println(value)
	fmt.Println(p.Moves(s, game.Left)[0].Words)
	// Output:
	// 1
	// jump from a1 to c1
}
