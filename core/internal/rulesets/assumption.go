package rulesets

import (
	"strings"

	"github.com/upstar-cgt/upstar/core/rules/goban"
)

// mostDoubts is how many groups in atari are named.
const mostDoubts = 12

// GoAssumption says in words that the immortal stones of a Go board are taken as alive,
// how to mark those that are not, and which of them could be captured at once.
func GoAssumption(a goban.Assumption) []string {
	notes := []string{"Every X and O is taken as alive, even a dead stone. Write x or o for stones that are dead or can be captured."}
	var doubts []string
	for _, d := range a.Doubts[:min(len(a.Doubts), mostDoubts)] {
		danger := "in atari"
		switch {
		case d.Ko:
			danger = "in a ko"
		case d.Liberties == 0:
			danger = "with no liberty"
		}
		doubts = append(doubts, [...]string{"Black", "White"}[d.Side]+" "+d.Name+" "+danger)
	}
	if len(a.Doubts) > mostDoubts {
		doubts = append(doubts, "and more")
	}
	if doubts != nil {
		notes = append(notes, "These are taken as alive too, so the answer may be wrong for the real game: "+strings.Join(doubts, ", ")+".")
	}
	return notes
}

// goNotes says how a Go board was read and, if it seems to come from a game, what is assumed of it.
func goNotes(text string) []string {
	p, notes, err := goban.Parse(text)
	if err != nil {
		return nil
	}
	if a, ok := p.Assumption(); ok && a.FromAGame {
		return append(GoAssumption(a), notes...)
	}
	return notes
}
