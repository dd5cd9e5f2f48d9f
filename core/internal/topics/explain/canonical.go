package explain

import (
	"fmt"
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
)

// Value explains how p, as it was typed, comes to its canonical form.
func (x Explainer) Value(p rules.Position) Step {
	g := p.Value(x.Store)
	step := Step{Text: p.String() + " = " + x.text(g), Term: "canonical form", Steps: func() []Step { return x.formSteps(p, g) }}
	if p.String() == x.text(g) {
		step.Text = p.String() + " is in canonical form"
	}
	if parts := play.Parts(p); len(parts) != 1 {
		step.Steps = func() []Step { return x.sumSteps(parts) }
	}
	return step
}

func (x Explainer) formSteps(p rules.Position, g game.Game) []Step {
	var form [2][]game.Game
	var inner []Step
	for side := range game.Side(2) {
		for _, move := range p.Moves(x.Store, side) {
			option := move.To.Value(x.Store)
			if form[side] = append(form[side], option); move.To.String() != x.text(option) {
				step := x.Value(move.To)
				step.Side, step.Reason = letter(side), side.String()+" can "+move.Words+"."
				inner = append(inner, step)
			}
		}
	}
	if x.Make(form[game.Left], form[game.Right]) != g {
		return []Step{{Text: "Play can repeat here, so the value is found over whole lines of play, not from the options' values"}}
	}
	var steps []Step
	if len(inner) > 0 {
		steps = append(steps, Step{
			Text: "With each option at its value, it is " + x.braces(form), Reason: "An option may be replaced by any equal game.",
			Steps: func() []Step { return Folded("Options", inner) }, form: &form,
		})
	}
	return append(steps, x.simplify(form)...)
}

func (x Explainer) sumSteps(parts []rules.Position) []Step {
	var steps []Step
	var total game.Game
	for i, part := range parts {
		g := part.Value(x.Store)
		if part.String() != x.text(g) {
			steps = append(steps, x.Value(part))
		}
		if i > 0 {
			steps = append(steps, x.addition(total, g))
		}
		total = x.Add(total, g)
	}
	return Folded("Steps", steps)
}

func (x Explainer) addition(g, h game.Game) Step {
	step := Step{Text: fmt.Sprintf("%s + %s = %s", x.text(g), x.text(h), x.text(x.Add(g, h)))}
	switch {
	case g.IsNumber() && h.IsNumber():
		step.Reason = "Numbers add as usual."
	case g.IsNumber() || h.IsNumber():
		step.Reason = "Nobody moves in a number while there is another move, so the number is added to every option."
	default:
		step.Reason = "A move in a sum is a move in one part."
		step.Steps = func() []Step {
			var form [2][]game.Game
			var options []Step
			for side := range game.Side(2) {
				for _, pair := range [][2]game.Game{{g, h}, {h, g}} {
					for _, option := range notation.Options(x.Store, pair[0], side) {
						inner := x.addition(option, pair[1])
						inner.Side = letter(side)
						form[side], options = append(form[side], x.Add(option, pair[1])), append(options, inner)
					}
				}
			}
			first := Step{Text: "Its options make " + x.braces(form), Steps: func() []Step { return Folded("Options", options) }, form: &form}
			return append([]Step{first}, x.simplify(form)...)
		}
	}
	return step
}

// simplify takes a form to canonical form, one option at a time.
func (x Explainer) simplify(form [2][]game.Game) []Step {
	g := x.Make(form[game.Left], form[game.Right])
	var steps []Step
	for {
		x.Meter().Spend(100)
		step, ok := x.domination(form)
		if !ok && !g.IsNumber() {
			step, ok = x.reversal(form, g)
		}
		if !ok {
			break
		}
		form, steps = *step.form, append(steps, step)
	}
	if len(steps) > screenful/2 {
		all := steps
		steps = []Step{{
			Text:  fmt.Sprintf("%d options are dominated or reversible, leaving %s", len(all), x.braces(form)),
			Steps: func() []Step { return Folded("Steps", all) }, form: &form,
		}}
	}
	if g.IsNumber() {
		return append(steps, x.simplicity(form, g))
	}
	last := Step{Text: x.braces(form) + " is canonical", Reason: "No option is dominated, and none is reversible.", Term: "canonical form", form: &form}
	if name := x.text(g); name != x.braces(form) {
		last.Text += ", and is written " + name
	}
	return append(steps, last)
}

var (
	worseFor  = [...]string{" ≤ ", " ≥ "}
	notAsGood = [...]string{" ⧏ ", " ⧐ "}
)

func replaced(form [2][]game.Game, side game.Side, i int, with ...game.Game) *[2][]game.Game {
	form[side] = slices.Concat(form[side][:i], with, form[side][i+1:])
	return &form
}

func (x Explainer) domination(form [2][]game.Game) (Step, bool) {
	for side := range game.Side(2) {
		for i, option := range form[side] {
			x.Meter().Spend(len(form[side]))
			for j, other := range form[side] {
				if i == j || !x.AtLeast(side, other, option) {
					continue
				}
				step := Step{Term: "dominated", Side: letter(side), form: replaced(form, side, i)}
				if step.Text = fmt.Sprintf("%s has %s twice, and needs it once", side, x.text(option)); other != option {
					step.Text = fmt.Sprintf("%s's option %s is dominated by %s", side, x.text(option), x.text(other))
					step.Reason = x.text(option) + worseFor[side] + x.text(other) + ". That leaves " + x.braces(*step.form) + "."
					step.Steps = x.comparison(option, other).Steps
				}
				return step, true
			}
		}
	}
	return Step{}, false
}

func (x Explainer) reversal(form [2][]game.Game, g game.Game) (Step, bool) {
	for side := range game.Side(2) {
		for i, option := range form[side] {
			for _, reply := range notation.Options(x.Store, option, side.Opponent()) {
				if !x.AtLeast(side, g, reply) {
					continue
				}
				after := replaced(form, side, i, notation.Options(x.Store, reply, side)...)
				whole := play.Braces(x.positions(form[game.Left]), x.positions(form[game.Right]))
				return Step{
					Text: fmt.Sprintf("%s's option %s reverses through %s", side, x.text(option), x.text(reply)),
					Reason: fmt.Sprintf("%s can answer it with %s%s%s, so it gives way to %s's options from %[2]s. That leaves %[6]s.",
						side.Opponent(), x.text(reply), worseFor[side], whole, side, x.braces(*after)),
					Term: "reversible", Side: letter(side), form: after,
					Steps: x.Comparison(play.Canonical(x.Store, reply), whole).Steps,
				}, true
			}
		}
	}
	return Step{}, false
}

// simplicity shows that n fits the form, and that its own options, the numbers just simpler, do not.
func (x Explainer) simplicity(form [2][]game.Game, n game.Game) Step {
	final := [2][]game.Game{x.Options(n, game.Left), x.Options(n, game.Right)}
	step := Step{
		Text: x.braces(form) + " is the number " + x.text(n), Term: "simplicity rule", form: &final,
		Reason: "It is the simplest number that no Left option is ≥ and no Right option is ≤.",
	}
	if len(form[game.Left])+len(form[game.Right]) == 0 {
		return step
	}
	step.Steps = func() (steps []Step) {
		for side := range game.Side(2) {
			for _, option := range form[side] {
				steps = append(steps, Step{
					Text: x.text(n) + " fits: " + x.text(option) + notAsGood[side] + x.text(n), Side: letter(side), Steps: x.comparison(option, n).Steps,
				})
			}
			for _, simpler := range final[side] {
				option := form[side][slices.IndexFunc(form[side], func(option game.Game) bool { return x.AtLeast(side, option, simpler) })]
				steps = append(steps, Step{
					Text: "The simpler " + x.text(simpler) + " does not: " + x.text(simpler) + worseFor[side] + x.text(option), Side: letter(side),
					Steps: x.comparison(simpler, option).Steps,
				})
			}
		}
		return Folded("Comparisons", steps)
	}
	return step
}
