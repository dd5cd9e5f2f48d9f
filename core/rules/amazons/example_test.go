package amazons_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules/amazons"
)

func Example() {
	p, err := amazons.Parse("x..")
	if err != nil {
		panic(err)
	}
	s := game.NewStore(nil)
	value, _ := notation.Style{}.Game(s, p.Value(s))
	fmt.Println(value)
	fmt.Println(p.Moves(s, game.Left)[0].Words)
	// Output:
	// 2
	// move a1 to b1 and shoot a1
}
