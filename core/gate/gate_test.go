package gate_test

import (
	"fmt"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/core/gate"
)

func ExampleCheck() {
	claims := gate.Read("# A switch\nG := {5|1}\nmean(G) == 3\ntemperature(G) == 4\nG\nH := 1/0")
	gate.Check(claims, calc.Options{}, func(v gate.Verdict) {
		fmt.Printf("%d %t %q\n", v.Line, v.Holds, v.Reason)
	})
	// Output:
	// 3 true ""
	// 4 false "false: it comes to 2 == 4"
	// 5 false "this is a game, not a statement that is true or false"
	// 6 false "a number cannot be divided by zero"
}

func TestBuiltinClaimsHoldAndTheirDenialsDoNot(t *testing.T) {
	claims, denied := gate.Builtin(), map[int]bool{}
	gate.Check(claims, calc.Options{}, func(v gate.Verdict) {
		if denied[v.Line] = true; !v.Holds {
			t.Errorf("%s: %s", v.Text, v.Reason)
		}
	})
	for i, claim := range claims {
		if denied[claim.Line] {
			claims[i].Text = "not (" + claim.Text + ")"
		}
	}
	red := 0
	gate.Check(claims, calc.Options{}, func(v gate.Verdict) {
		if v.Reason == "false" {
			red++
		}
	})
	if red == 0 || red != len(denied) {
		t.Errorf("%d of %d denials came out false", red, len(denied))
	}
}
