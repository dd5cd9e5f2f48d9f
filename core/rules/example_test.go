package rules_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/rules/domineering"
)

func ExampleOutcome() {
	board, err := domineering.New(6, 6)
	if err != nil {
		panic(err)
	}
	s := game.NewStore(nil)
	fmt.Println(rules.Outcome(s, []rules.Position{board}, s.Int(0)))
	fmt.Println(rules.Outcome(s, []rules.Position{board}, s.Int(2)))
	// Output:
	// N
	// L
}
