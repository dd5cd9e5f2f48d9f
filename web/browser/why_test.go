package browser

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestOnAPhoneTheStepsAreSeenToOpen(t *testing.T) {
	p := openOnTouchScreen(t, "{0,*,-1|1,{2|0}}\n1\n2\ndomineering(3, 4)")
	for name, row := range map[string]string{"board": ".sheet li:nth-child(4) ", "number": ".sheet li:first-child "} {
		p.waitFor(row + ".why").MustEval(`() => this.scrollIntoView({block: "end"})`)
		p.click(row + ".why")
		claim := p.waitFor(row + ".explanation .claim")
		p.until(func() string {
			if !claim.MustEval(`() => { const r = this.getClientRects()[0]; return document.elementFromPoint(r.x + 2, r.y + r.height / 2) === this }`).Bool() {
				return "the first step of " + row + "is out of sight"
			}
			return ""
		})
		p.screenshot("why-phone-" + name)
	}
}

func TestTermsInStepsAndDefinitionsAreLinks(t *testing.T) {
	p := open(t, "cool({5|1}, 1)\ntemperature({4|{2|0}})\ntable([[1, 2]])")
	p.waitFor(".subject", "temperature", "{4|{2|0}}")
	p.waitFor(".tabled")
	p.expect(".tabled .why")
	p.screenshot("measured")
	p.click(".why")
	p.click(".reason .term", "tax")
	p.click(".definition > p .term", "hotter")
	p.waitFor(".definition > p", "left stop is above")
	p.screenshot("cooling")
	p.click(".definition > .close")
	p.waitFor(".reason .term:focus", "tax")
	p.phone()
	p.show("atomicWeight(↑∗)")
	p.waitFor(".facts", "confused with 0")
	p.screenshot("measured-phone")
}

func TestAClickOrTabTakesARepair(t *testing.T) {
	p := open(t, "plot(temperature(domineering(2,n)) for n in 1..12)\ndomineering(2×3)")
	p.waitFor(".repair", "domineering(2, 3)")
	p.click(lines)
	p.screenshot("repair")
	p.phone()
	p.screenshot("repair-phone")
	p.press(input.Tab)
	p.click("button.meant", "domineering(2, 3)")
	p.expect(lines, "plot([temperature(domineering(2,n)) for n in 1..12])", "domineering(2, 3)")
	p.expect(".trouble")
}
