package remote

import (
	"maps"
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
)

// A Sheet keeps the cards of some lines up to date. Each line lies in a row, whose number
// is the caller's to choose and stays with it while other lines come and go.
type Sheet struct {
	client  *Client
	id      int
	changed func(row int)

	rows    []int
	lines   []string
	answers map[int]*answer
	cancel  func()
}

type answer struct {
	card    *card.Card
	request int // the one that brought the card
	// due marks a card that the latest run has yet to confirm, and slow one that is overdue.
	due, slow bool
}

// NewSheet returns an empty sheet, which calls changed when [Sheet.Card] has changed for a row.
func (c *Client) NewSheet(changed func(row int)) *Sheet {
	c.lastID++
	return &Sheet{client: c, id: c.lastID, changed: changed, answers: map[int]*answer{}, cancel: func() {}}
}

// Set gives the sheet new lines, and abandons the work on the old ones.
func (s *Sheet) Set(rows []int, lines []string) {
	s.cancel()
	s.rows, s.lines = rows, lines
	old, held := maps.Clone(s.answers), make([]int, len(rows))
	clear(s.answers)
	for i, row := range rows {
		a := old[row]
		if a == nil {
			a = &answer{}
		}
		s.answers[row], a.due, held[i] = a, true, a.request
	}
	s.cancel = s.client.call(request{Run: &runRequest{Sheet: s.id, Lines: lines, Rows: rows, Held: held}}, s.receive)
}

// Rerun answers again the lines that were stopped, or that more memory might help.
func (s *Sheet) Rerun() { s.Set(s.rows, s.lines) }

// Card returns the latest card of a row, or nil. It is the same pointer until the card
// changes. If slow, a newer one is taking long enough to tell the user.
func (s *Sheet) Card(row int) (latest *card.Card, slow bool) {
	if a := s.answers[row]; a != nil {
		return a.card, a.slow
	}
	return nil, false
}

// Ask gives done the card of a row as a query changes it.
func (s *Sheet) Ask(row int, query card.Query, done func(*card.Card)) (cancel func()) {
	line := slices.Index(s.rows, row)
	if line < 0 {
		return func() {}
	}
	return s.client.Ask(s.lines[:line+1], query, done)
}

func (s *Sheet) receive(r reply) {
	for _, row := range r.Unchanged {
		s.answers[row].due = false
	}
	for i, row := range s.rows {
		a := s.answers[row]
		before := *a
		if fresh := r.Changed[row]; fresh != nil {
			*a = answer{card: fresh, request: r.ID}
		} else if a.due && r.Failure != "" {
			*a = answer{card: failedCard(s.lines[i], r.Failure)}
		}
		a.slow = a.due && (a.slow || r.Progress != nil)
		if a.card != before.card || a.slow != before.slow {
			s.changed(row)
		}
	}
}
