package browser

import "testing"

func TestAClickTakesTheMeantLine(t *testing.T) {
	p := open(t, "G := {1/2^2 | -1/2^3} # hot\ntoads(\"T F\")\nordinalSum({0|2}, 1)")
	p.waitFor(".readings", "1/2^2 is read as", "-1/2^3 is read as", "Did you mean")
	p.expect(".notes")
	p.screenshot("readings")
	p.phone()
	p.screenshot("readings-phone")
	for _, meant := range []string{"G := {1/4 | -1/8} # hot", `toads("T.F")`, "colon({0|2}, 1)"} {
		p.click("button.meant", meant)
	}
	p.expect(lines, "G := {1/4 | -1/8} # hot", `toads("T.F")`, "colon({0|2}, 1)")
	p.expect(values, "{1/4|−1/8}", "∗", "3/2")
	p.expect(".readings")
}
