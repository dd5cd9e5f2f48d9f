package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/thermo"
)

// WallText lists the ends and the bends of a wall.
func WallText(wall []thermo.Point) string {
	var parts []string
	for _, p := range wall {
		parts = append(parts, number(p.X)+" at t = "+number(p.T))
	}
	return strings.Join(parts, ", ")
}

var (
	wallName = [...]string{"left wall", "right wall"}
	bestOf   = [...]string{"greatest", "least"}
	taxSign  = [...]string{"less", "plus"}
)

// Thermograph explains the mean and the temperature of g: its options' walls, the tax, and the crossing.
func (x Explainer) Thermograph(g game.Game) Step {
	mean, temperature := number(thermo.Mean(x.Store, g)), thermo.Temperature(x.Store, g)
	step := Step{Text: fmt.Sprintf("%s has mean %s and temperature %s", x.text(g), mean, number(temperature)), Term: "thermograph"}
	switch {
	case g.IsNumber():
		step.Term, step.Reason = "cold", "A number is its own mean. Its temperature is −1 divided by its denominator."
		return step
	case temperature.Sign() == 0:
		step.Reason = "Both its stops are " + mean + ", so its walls have met at t = 0."
		step.Steps = func() []Step { return []Step{x.Stop(g, game.Left), x.Stop(g, game.Right)} }
		return step
	}
	step.Steps = func() (steps []Step) {
		for side := range game.Side(2) {
			options := notation.Options(x.Store, g, side)
			steps = append(steps, Step{
				Text: "The " + wallName[side] + " is " + WallText(thermo.Wall(x.Store, g, side, dyadic.Number{}, temperature)), Side: letter(side),
				Reason: fmt.Sprintf("At each t it is the %s, over %s's options, of the option's %s %s the tax t.", bestOf[side], side, wallName[side.Opponent()], taxSign[side]),
				Steps:  func() []Step { return x.taxedWalls(options, side, temperature) },
			})
		}
		return append(steps, Step{
			Text: fmt.Sprintf("The walls cross at t = %s, at the value %s", number(temperature), mean), Term: "temperature",
			Reason: "Above that, nobody will pay the tax to move, and the mast stands at the mean.",
		})
	}
	return step
}

func (x Explainer) taxedWalls(options []game.Game, side game.Side, top dyadic.Number) (steps []Step) {
	for _, option := range options {
		steps = append(steps, Step{
			Text:   fmt.Sprintf("Moving to %s gives, after the tax, %s", x.text(option), WallText(thermo.TaxedWall(x.Store, option, side, dyadic.Number{}, top))),
			Reason: fmt.Sprintf("Its %s is %s.", wallName[side.Opponent()], WallText(thermo.Wall(x.Store, option, side.Opponent(), dyadic.Number{}, top))),
			Side:   letter(side), Steps: func() []Step { return []Step{x.Thermograph(option)} },
		})
	}
	return Folded("Options", steps)
}

// Stop explains where play stops when side starts, by the best line.
func (x Explainer) Stop(g game.Game, side game.Side) Step {
	stop := x.Store.Stop(g, side)
	step := Step{Text: fmt.Sprintf("With %s starting, %s stops at %s", side, x.text(g), number(stop)), Term: "stop", Side: letter(side)}
	if g.IsNumber() {
		step.Reason = "Play stops at a number."
		return step
	}
	options := notation.Options(x.Store, g, side)
	best := slices.IndexFunc(options, func(option game.Game) bool { return x.Store.Stop(option, side.Opponent()).Cmp(stop) == 0 })
	step.Reason = fmt.Sprintf("%s does best to move to %s.", side, x.text(options[best]))
	step.Steps = func() (steps []Step) {
		for _, option := range options {
			steps = append(steps, x.Stop(option, side.Opponent()))
		}
		return Folded("Options", steps)
	}
	return step
}
