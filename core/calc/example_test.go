package calc_test

import (
	"fmt"

	"github.com/upstar-cgt/upstar/core/calc"
)

func ExampleEvaluate() {
	for _, r := range calc.Evaluate("G := domineering(2, 3)\ntemperature(G)\nG + ^", calc.Options{Format: "unicode"}) {
		fmt.Println(r.Kind, r.Text)
	}
	// Output:
	// position {2|−1/2}
	// game 5/4
	// game {2↑|−1/2↑}
}

func ExampleSession_Line() {
	session := calc.NewSession(calc.Options{})
	r, _ := session.Line("1 + temprature(*)")
	fmt.Println(r.Error.Start, r.Error.End, r.Error.Message)
	// Output: 4 14 temprature is not defined: did you mean temperature?
}
