package playing

import (
	"fmt"
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/rulesets"
	"github.com/upstar-cgt/upstar/core/internal/topics/cards"
	"github.com/upstar-cgt/upstar/core/internal/topics/positions"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/rules/goban"
	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	// maxChoices is the most moves that one turn may offer. The usual opening of Amazons has 2,176.
	maxChoices = 20_000
	// hintLength is the length of the longest value that a hint spells out.
	hintLength = 32
)

// A match is a game replayed from a query.
type match struct {
	ev     *eval.Evaluator
	view   *card.Play
	turns  []play.Turn
	played [][]card.Touch // by part
}

// Figure shows a sum after the query's moves and, if it is then the engine's turn, its reply.
func Figure(ev *eval.Evaluator, parts []rules.Position, q card.Query) card.Figure {
	first := play.Turn{Parts: parts}
	if q.Play.RightStarts {
		first.Side = game.Right
	}
	m := &match{ev, &card.Play{Asked: q.Play}, []play.Turn{first}, make([][]card.Touch, len(parts))}
	for _, move := range q.Play.Moves {
		m.make(m.choices(), move)
	}
	var remark string
	if choices := m.choices(); len(choices) > 0 && !q.Play.PersonMakes(len(q.Play.Moves)) {
		best, verdict := m.turn().Best(ev.Store, choices, q.Play.Hurry)
		m.make(choices, best)
		step := m.view.History[len(m.view.History)-1]
		remark = fmt.Sprintf("%v replied: %s. ", m.turn().Side.Opponent(), step.Words)
		if len(q.Play.Moves) == 0 {
			remark = strings.Replace(remark, "replied", "began", 1)
		}
		if verdict == play.Unknown {
			remark += "That was a guess, as it could not tell which moves win. "
		}
	}
	m.offer(q.Play.Hints || q.Unfold)
	m.view.Status = remark + m.status()
	if len(m.view.Moves) == 0 && q.Play.PersonMakes(len(m.view.History)) {
		m.teach()
	}
	for i, part := range m.turn().Parts {
		m.view.Parts = append(m.view.Parts, playPart(part, m.played[i]))
	}
	return card.Figure{Play: m.view, Alt: m.text()}
}

func (m *match) turn() play.Turn { return m.turns[len(m.turns)-1] }

func (m *match) choices() []play.Choice {
	choices := m.turn().Choices(m.ev.Store)
	if len(choices) > maxChoices {
		value.Refuse("this turn has more moves than the limit of %s that can be offered", value.Grouped(maxChoices))
	}
	return choices
}

func (m *match) make(choices []play.Choice, move int) {
	if move < 0 || move >= len(choices) {
		value.Refuse("move %d of this game is not legal; start a new game", len(m.turns))
	}
	t, c := m.turn(), choices[move]
	m.view.History = append(m.view.History, card.PlayStep{Move: move, Side: cards.Letter(t.Side), Words: choiceWords(t.Parts, c)})
	m.played[c.Part] = append(m.played[c.Part], card.Touch{Side: cards.Letter(t.Side), Cells: c.Cells})
	m.turns = append(m.turns, t.After(c))
}

func (m *match) offer(hints bool) {
	t, choices := m.turn(), m.choices()
	m.view.Turn = cards.Letter(t.Side)
	for _, c := range choices {
		m.view.Moves = append(m.view.Moves, card.PlayMove{Part: c.Part, Words: c.Words, Cells: c.Cells})
	}
	if !hints {
		return
	}
	for i, j := range t.Judge(m.ev.Store, choices) {
		move := &m.view.Moves[i]
		move.Verdict = [...]string{play.Unknown: "unknown", play.Wins: "wins", play.Loses: "loses"}[j.Verdict]
		if move.Hint = move.Verdict; j.Valued {
			move.Hint += ", leaving " + m.worth(j.Value, choices[i])
		}
	}
}

// worth gives the value of the sum after a choice, or its stop if that is too long to take in,
// and the value of the board that changed.
func (m *match) worth(total game.Game, c play.Choice) string {
	s := m.ev.Store
	text, whole := notation.Style{Format: notation.Unicode, Limit: hintLength}.Game(s, total)
	if !whole {
		text = "a game that stops at " + value.NumberText(s.Stop(total, m.turn().Side.Opponent()))
	}
	if c.Cells != nil && (len(m.turn().Parts) > 1 || !whole) {
		m.ev.IfQuick(func() { text += "; this board is then " + m.ev.Brief(c.To.Value(s)) })
	}
	return text
}

func (m *match) status() string {
	side, q := m.turn().Side, m.view.Asked
	switch {
	case len(m.view.Moves) > 0 && q.Side == "both":
		return fmt.Sprintf("%v to move.", side)
	case len(m.view.Moves) > 0:
		return fmt.Sprintf("Your move, as %v.", side)
	case q.Side == "both":
		return fmt.Sprintf("%v has no move: %v wins.", side, side.Opponent())
	case q.PersonMakes(len(m.view.History)):
		return fmt.Sprintf("You have no move: %v wins.", side.Opponent())
	}
	return fmt.Sprintf("%v has no move: you win.", side)
}

// teach says where the loser threw the win away.
func (m *match) teach() {
	loser := m.turn().Side
	switch turn, better, verdict := play.ThrownAway(m.ev.Store, m.turns); verdict {
	case play.Wins:
		step := &m.view.History[turn]
		step.Blunder = true
		m.view.Lesson = fmt.Sprintf("%v threw the win away at move %d (%s). A winning move was: %s.", loser, turn+1, step.Words, choiceWords(m.turns[turn].Parts, better))
	case play.Loses:
		m.view.Lesson = fmt.Sprintf("%v never had a winning move: the game was lost from the start.", loser)
	default:
		m.view.Lesson = fmt.Sprintf("%v had no winning move after move %d; what came before is out of reach.", loser, turn+1)
	}
}

func (m *match) text() string {
	var lines []string
	for i, part := range m.view.Parts {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("part %d: %s %s", i+1, part.Text, part.Words)))
		if part.Board != nil {
			p, _ := unnegated(m.turn().Parts[i])
			lines = append(lines, "  "+strings.ReplaceAll(positions.BoardText(p), "\n", "\n  "))
		}
		for _, move := range m.view.Moves {
			if move.Part == i && move.Verdict != "" {
				lines = append(lines, "  - "+move.Words+": "+move.Hint)
			}
		}
	}
	return strings.Join(append(lines, m.view.Status), "\n")
}

func unnegated(p rules.Position) (plain rules.Position, negated bool) {
	if plain, ok := play.Negated(p); ok {
		return plain, true
	}
	return p, false
}

func playPart(p rules.Position, played []card.Touch) card.PlayPart {
	plain, negated := unnegated(p)
	part := card.PlayPart{Text: partName(p), Board: rulesets.Board(plain)}
	if part.Board == nil {
		return part
	}
	var words []string
	if negated {
		words = append(words, "the players swap roles")
	}
	if g, ok := plain.(goban.Position); ok && g.Prisoners() != 0 {
		words = append(words, fmt.Sprintf("prisoners: %+d for Black", g.Prisoners()))
	}
	// A move in a form, which may have led to this board, touches no cell of it.
	for _, touch := range played {
		if touch.Cells != nil {
			part.Board.Played = append(part.Board.Played, touch)
		}
	}
	part.Words = strings.Join(words, "; ")
	return part
}

// partName is a form's text, or for a board its game.
func partName(p rules.Position) string {
	plain, negated := unnegated(p)
	switch b := rulesets.Board(plain); {
	case b == nil:
		return p.String()
	case negated:
		return "−" + b.Ruleset
	default:
		return b.Ruleset
	}
}

// choiceWords says how to make a move, and in which part if there are several.
func choiceWords(parts []rules.Position, c play.Choice) string {
	if len(parts) == 1 {
		return c.Words
	}
	return fmt.Sprintf("in part %d, %s, %s", c.Part+1, partName(parts[c.Part]), c.Words)
}
