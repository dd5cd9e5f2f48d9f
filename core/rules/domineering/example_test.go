package domineering_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules/domineering"
)

func Example() {
	p, err := domineering.New(2, 3)
	if err != nil {
		panic(err)
	}
	s := game.NewStore(nil)
	value, _ := notation.Style{}.Game(s, p.Value(s))
	fmt.Println(value)
	fmt.Println(p.Moves(s, game.Left)[0].Words)
	// Output:
	// {2|-1/2}
	// place a domino on a1–a2
}
