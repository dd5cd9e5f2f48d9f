package playing

import (
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/internal/card"
)

// hintLength is the length of the longest value that a hint spells out.
const hintLength = 32

// byValues is the referee of normal play on short games.
type byValues struct{ ev *eval.Evaluator }

func verdictOf(v play.Verdict) Verdict {
	return [...]Verdict{play.Unknown: Unknown, play.Wins: Wins, play.Loses: Loses}[v]
}

func (r byValues) best(t play.Turn, choices []play.Choice, hurry bool) (int, Verdict) {
	best, verdict := t.Best(r.ev.Store, choices, hurry)
	return best, verdictOf(verdict)
}

func (r byValues) hints(t play.Turn, choices []play.Choice, moves []card.PlayMove) {
	for i, j := range t.Judge(r.ev.Store, choices) {
		move := &moves[i]
		move.Verdict = verdictOf(j.Verdict).String()
		move.Hint = move.Verdict
		if j.Valued {
			move.Hint += ", leaving " + r.worth(t, j.Value, choices[i])
		}
	}
}

// worth gives the value of the sum after a choice, or its stop if that is too long to take in,
// and the value of the board that changed.
func (r byValues) worth(t play.Turn, total game.Game, c play.Choice) string {
	s := r.ev.Store
	text, whole := notation.Style{Format: notation.Unicode, Limit: hintLength}.Game(s, total)
	if !whole {
		text = "a game that stops at " + value.NumberText(s.Stop(total, t.Side.Opponent()))
	}
	if c.Cells != nil && (len(t.Parts) > 1 || !whole) {
		r.ev.IfQuick(func() { text += "; this board is then " + r.ev.Brief(c.To.Value(s)) })
	}
	return text
}
