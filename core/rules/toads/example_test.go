package toads_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules/toads"
)

func Example() {
	p, err := toads.Parse("T.TFF")
	if err != nil {
		panic(err)
	}
	s := game.NewStore(nil)
	value, _ := notation.Style{}.Game(s, p.Value(s))
	fmt.Println(value)
	fmt.Println(p.Moves(s, game.Left)[0].Words)
	// Output:
	// ^
	// move a1 to b1
}
