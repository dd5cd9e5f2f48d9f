// Package explain holds the steps behind an answer. A step's own steps are computed only
// when it is opened, so an explanation of any depth costs just what is read of it.
package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A Step is a statement and its reason.
type Step struct {
	Text, Reason string
	// Term names the definition that the reason rests on.
	Term string
	// Side is "L" or "R" if the step is about one player.
	Side string
	// Steps returns the steps that support it. It is nil if there are none.
	Steps func() []Step
	// Form holds each side's options after a step that simplifies a form, so that the steps can be checked.
	Form *[2][]game.Game
}

// Screenful is the most steps that are shown side by side.
const Screenful = 10

// Folded gathers a long run of steps into a few that open, each named by what it holds.
func Folded(what string, steps []Step) []Step {
	if len(steps) <= Screenful {
		return steps
	}
	size := Screenful
	for len(steps) > size*Screenful {
		size *= Screenful
	}
	var folds []Step
	for from := 0; from < len(steps); from += size {
		run := steps[from:min(from+size, len(steps))]
		folds = append(folds, Step{
			Text:  fmt.Sprintf("%s %d to %d of %d", what, from+1, from+len(run), len(steps)),
			Steps: func() []Step { return Folded(what, run) },
		})
	}
	return folds
}

// Opened returns a step for a card, unfolded along the paths of [card.Query.Open].
func (s Step) Opened(paths []string) *card.Step {
	step := s.opened("", func(path string) bool {
		return slices.ContainsFunc(paths, func(open string) bool { return strings.HasPrefix(open+".", path+".") })
	})
	return &step
}

// Outline writes a step as text, with every step opened down to a depth, as far as a page or two allows.
func (s Step) Outline(depth int) string {
	room := 40 * depth * depth
	whole := s.opened("", func(path string) bool {
		room--
		return room > 0 && strings.Count(path, ".")+1 < depth
	})
	return strings.Join(outline(whole, ""), "\n")
}

func (s Step) opened(path string, open func(path string) bool) card.Step {
	out := card.Step{Text: s.Text, Reason: s.Reason, Term: s.Term, Side: s.Side, Opens: s.Steps != nil}
	if out.Opens && (path == "" || open(path)) {
		for i, inner := range s.Steps() {
			innerPath := strings.TrimPrefix(path+"."+strconv.Itoa(i), ".")
			out.Steps = append(out.Steps, inner.opened(innerPath, open))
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
