package show

import (
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/topics/explain"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Why explains the value of an expression, with the steps that a query opens.
func Why(ev *eval.Evaluator, e eval.Expr, q card.Query) *card.Step {
	step := opened(reasonFor(ev, e), "", func(path string) bool {
		return slices.ContainsFunc(q.Open, func(open string) bool { return strings.HasPrefix(open+".", path+".") })
	})
	return &step
}

// Explanation is [Why] as a figure. Its text opens every step down to a depth, as far as a page or two allows.
func Explanation(ev *eval.Evaluator, e eval.Expr, depth int, q card.Query) card.Figure {
	room := 40 * depth * depth
	whole := opened(reasonFor(ev, e), "", func(path string) bool {
		room--
		return q.Unfold && room > 0 && strings.Count(path, ".")+1 < depth
	})
	return card.Figure{Steps: Why(ev, e, q), Alt: strings.Join(outline(whole, ""), "\n")}
}

func opened(step explain.Step, path string, open func(path string) bool) card.Step {
	out := card.Step{Text: step.Text, Reason: step.Reason, Term: step.Term, Side: step.Side, Opens: step.Steps != nil}
	if out.Opens && (path == "" || open(path)) {
		for i, inner := range step.Steps() {
			out.Steps = append(out.Steps, opened(inner, strings.TrimPrefix(path+"."+strconv.Itoa(i), "."), open))
		}
	}
	return out
}

// outline marks with + a step that a greater depth would open.
func outline(step card.Step, indent string) []string {
	mark := "- "
	if step.Opens && step.Steps == nil {
		mark = "+ "
	}
	lines := []string{strings.TrimRight(indent+mark+step.Text+". "+step.Reason, " ")}
	for _, inner := range step.Steps {
		lines = append(lines, outline(inner, indent+"  ")...)
	}
	return lines
}

// reasonFor picks the explanation that suits what is done last in e.
func reasonFor(ev *eval.Evaluator, e eval.Expr) explain.Step {
	ev.Store.Meter().Enter()
	defer ev.Store.Meter().Leave()
	x := explain.Explainer{Store: ev.Store}
	op, operands := e.Operation()
	ofValue := func(about func(game.Game) explain.Step) explain.Step {
		return each(ev, operands, op, about)
	}
	switch op {
	case "explain":
		return reasonFor(ev, operands[0])
	case "outcome":
		return x.Outcome(operands[0].Form())
	case "==", "!=", "<", "<=", ">", ">=", "<>", "⧏", "⧐", "compare":
		if eval.IsGame(operands[0].Value()) && eval.IsGame(operands[1].Value()) {
			step := x.Comparison(operands[0].Form(), operands[1].Form())
			if holds, ok := e.Value().(bool); ok {
				step.Text = map[bool]string{true: "True: ", false: "False: "}[holds] + step.Text
			}
			return step
		}
	case "thermograph", "confusion":
		return ofValue(x.Thermograph)
	case "mean", "temperature", "leftWall", "rightWall", "copies":
		operands = operands[:1]
		return ofValue(x.Thermograph)
	case "bracket", "brackets":
		return ofValue(x.Bracket)
	case "atomicWeight":
		return ofValue(x.Weight)
	case "leftStop":
		return ofValue(func(g game.Game) explain.Step { return x.Stop(g, game.Left) })
	case "rightStop":
		return ofValue(func(g game.Game) explain.Step { return x.Stop(g, game.Right) })
	case "refuses":
		return refusal(ev, operands[0])
	case "tree", "play", "endgame":
		return x.Game(operands[0].Form())
	}
	if _, position := e.Value().(rules.Position); position || eval.IsGame(e.Value()) && (op == "" || op == "sum" || op == "tiny" || op == "miny") {
		return x.Game(e.Form())
	}
	return byDefinition(ev, e, op, operands)
}

// each explains one thing about every game among the operands, after how it comes to its value.
func each(ev *eval.Evaluator, operands []eval.Expr, op string, about func(game.Game) explain.Step) explain.Step {
	var steps []explain.Step
	for _, operand := range operands {
		if list, ok := operand.Value().(eval.List); ok {
			for _, item := range list {
				steps = append(steps, about(ev.Game(item)))
			}
			continue
		}
		step, value := about(ev.Game(operand.Value())), explain.Explainer{Store: ev.Store}.Value(operand.Form())
		if own := step.Steps; own != nil && !strings.HasSuffix(value.Text, "canonical form") {
			step.Steps = func() []explain.Step { return append([]explain.Step{value}, own()...) }
		}
		steps = append(steps, step)
	}
	if len(steps) == 1 {
		return steps[0]
	}
	return explain.Step{Text: "The games of this " + op + " figure", Steps: func() []explain.Step { return explain.Folded("Games", steps) }}
}

func refusal(ev *eval.Evaluator, e eval.Expr) explain.Step {
	if err := ev.Refusal(func() { e.Value() }); err != nil {
		return explain.Step{Text: "It is refused", Reason: "The error says: " + err.Error() + "."}
	}
	return reasonFor(ev, e)
}

// byDefinition states a value that has no steps of its own, with what the function does, and explains what went into it.
func byDefinition(ev *eval.Evaluator, e eval.Expr, op string, operands []eval.Expr) explain.Step {
	const limit = 120
	v := e.Value()
	text, _ := write(ev, v, notation.Style{Format: notation.Unicode, Limit: limit}, limit)
	step := explain.Step{Text: "The value is " + text, Reason: ev.Help(op)}
	if _, ok := v.(bool); ok {
		step.Text = "It is " + text
	}
	list, _ := v.(eval.List)
	if len(operands) == 0 && !slices.ContainsFunc(list, eval.IsGame) {
		return step
	}
	step.Steps = func() (steps []explain.Step) {
		x := explain.Explainer{Store: ev.Store}
		for _, operand := range operands {
			if ev.Refusal(func() { steps = append(steps, reasonFor(ev, operand)) }) != nil || op == "and" && operand.Value() == false || op == "or" && operand.Value() == true {
				break
			}
		}
		if eval.IsGame(v) {
			list = eval.List{v}
		}
		for _, item := range list[:min(len(list), 100)] {
			if eval.IsGame(item) {
				steps = append(steps, x.Game(ev.Form(item)))
			}
		}
		return explain.Folded("Parts", steps)
	}
	return step
}
