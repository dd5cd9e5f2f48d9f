package nim_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules/nim"
)

func Example() {
	p, err := nim.New(3, 4, 5)
	if err != nil {
		panic(err)
	}
	s := game.NewStore(nil)
	value, _ := notation.Style{}.Game(s, p.Value(s))
	fmt.Println(value)
	fmt.Println(p.Moves(s, game.Left)[0].Words)
	// Output:
	// *2
	// take 1 from heap 1, leaving 2
}
