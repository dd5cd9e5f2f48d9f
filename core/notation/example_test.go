package notation_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/work"
)

func ExampleStyle_Game() {
	s := game.NewStore(work.NewMeter(0, nil))
	number := func(m int64, n int) []game.Game { return []game.Game{s.Number(dyadic.New(m, n))} }
	g := s.Make(number(4, 0), []game.Game{s.Make(number(2, 0), number(-1, 1))})
	for _, style := range []notation.Style{{}, {Format: notation.Unicode, Slashes: true}, {Format: notation.LaTeX}} {
		text, _ := style.Game(s, g)
		fmt.Println(text)
	}
	// Output:
	// {4|{2|-1/2}}
	// {4||2|−1/2}
	// \{4 \mid \{2 \mid -\frac{1}{2}\}\}
}
