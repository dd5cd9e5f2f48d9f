package solver

import (
	"unsafe"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// A result is what is known of the contests that differ only by a number, Left's lead.
// A greater lead never hurts Left, so one win and one loss settle all but those between.
type result struct {
	own, other      game.Game // shapes
	winsAt, losesAt game.Game // leads
	name            term
	hasWin, hasLoss bool
}

func (r *result) empty() bool { return !r.hasWin && !r.hasLoss }

// A resultTable is open-addressed. Its keys are whole, so that no two contests are ever confused.
type resultTable struct {
	slots []result
	count int
}

func (t *resultTable) slot(name term, own, other game.Game) *result {
	mask := uint64(len(t.slots) - 1)
	for i := mix(mix(uint64(name), own.Hash()<<32), other.Hash()) >> 32 & mask; ; i = (i + 1) & mask {
		if r := &t.slots[i]; r.empty() || r.name == name && r.own == own && r.other == other {
			return r
		}
	}
}

// makeRoom doubles a table that is full or, where the budget is short, empties it.
func (t *resultTable) makeRoom(m *work.Meter) {
	if t.count*4 < len(t.slots)*3 {
		return
	}
	old, size := t.slots, max(256, 2*len(t.slots))
	bytes := int64(size-len(old)) * int64(unsafe.Sizeof(result{}))
	if _, budget := m.Memory(); old != nil && bytes > budget/6 {
		clear(old)
		t.count = 0
		return
	}
	m.Charge(bytes)
	t.slots = make([]result, size)
	for i := range old {
		if r := &old[i]; !r.empty() {
			*t.slot(r.name, r.own, r.other) = *r
		}
	}
}

func (s *Solver) lead(c contest) game.Game { return s.store.Sub(c.own.Offset(), c.other.Offset()) }

// recall returns the result of c if an earlier search implies it.
func (s *Solver) recall(c contest) (wins, known bool) {
	name := s.name(c)
	if !s.node(name).searched[name&1] {
		return false, false
	}
	r := s.known.slot(name, c.own.Shape(), c.other.Shape())
	if r.hasWin && s.store.LessEq(r.winsAt, s.lead(c)) {
		return true, true
	}
	return false, r.hasLoss && s.store.LessEq(s.lead(c), r.losesAt)
}

func (s *Solver) remember(c contest, wins bool) {
	s.known.makeRoom(s.meter)
	name, lead := s.name(c), s.lead(c)
	r := s.known.slot(name, c.own.Shape(), c.other.Shape())
	if r.empty() {
		s.known.count++
		s.node(name).searched[name&1] = true
		r.name, r.own, r.other = name, c.own.Shape(), c.other.Shape()
	}
	if wins {
		r.hasWin, r.winsAt = true, lead
	} else {
		r.hasLoss, r.losesAt = true, lead
	}
}
