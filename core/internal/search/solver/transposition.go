package solver

import (
	"math/bits"
	"unsafe"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// A transposition is what is known of the sums that differ only by a number, Left's margin.
// A greater margin never hurts Left, so one win and one loss settle all but those between.
type transposition struct {
	plus, minus     game.Game // shapes
	winsAt, losesAt game.Game // margins
	terms           term      // joined
	hasWin, hasLoss bool
	work            uint8 // the logarithm of the most steps that a result took
}

func (e *transposition) empty() bool { return !e.hasWin && !e.hasLoss }

// A transpositionTable is open-addressed. Its keys are whole, so that no two sums are ever confused.
type transpositionTable struct {
	slots []transposition
	count int
}

// slot returns the entry for a sum, or the empty one where it belongs.
func (t *transpositionTable) slot(terms term, plus, minus game.Game) *transposition {
	mask := uint64(len(t.slots) - 1)
	hash := mix(mix(uint64(terms), plus.Hash()<<32), minus.Hash()) >> 32
	for i := hash & mask; ; i = (i + 1) & mask {
		e := &t.slots[i]
		if e.empty() || e.terms == terms && e.plus == plus && e.minus == minus {
			return e
		}
	}
}

// makeRoom doubles a table that is full or, where the budget is short, keeps only its costliest entries.
func (t *transpositionTable) makeRoom(m *work.Meter) {
	if t.count*4 < len(t.slots)*3 {
		return
	}
	old := t.slots
	size := max(256, 2*len(old))
	bytes := int64(size-len(old)) * int64(unsafe.Sizeof(transposition{}))
	if used, budget := m.Memory(); old != nil && bytes > min(budget/6, budget-used) {
		old = t.costliest(len(old) / 4)
		clear(t.slots)
		t.count = len(old)
	} else {
		m.Charge(bytes)
		t.slots = make([]transposition, size)
	}
	for i := range old {
		if e := &old[i]; !e.empty() {
			*t.slot(e.terms, e.plus, e.minus) = *e
		}
	}
}

// costliest returns at most so many entries, which took more work than all the others.
func (t *transpositionTable) costliest(most int) []transposition {
	var counts [65]int // by work
	for i := range t.slots {
		counts[t.slots[i].work]++
	}
	least, count := len(counts), 0
	for least > 1 && count+counts[least-1] <= most {
		least--
		count += counts[least]
	}
	entries := make([]transposition, 0, count)
	for i := range t.slots {
		if int(t.slots[i].work) >= least {
			entries = append(entries, t.slots[i])
		}
	}
	return entries
}

func (s *Solver) margin(g sum) game.Game { return s.store.Sub(g.plus.Offset(), g.minus.Offset()) }

// lookUp returns whether Left wins g, if an earlier search implies the answer.
func (s *Solver) lookUp(g sum) (wins, known bool) {
	for _, t := range s.terms[g.from:g.to] {
		if !s.component(t).has(inSearchedSum, game.Left) {
			return false, false // which saves joining the terms
		}
	}
	terms := s.joined(g)
	if !s.component(terms).has(wasSearched, terms.mover()) {
		return false, false
	}
	e := s.transpositions.slot(terms, g.plus.Shape(), g.minus.Shape())
	if e.hasWin && s.store.LessEq(e.winsAt, s.margin(g)) {
		return true, true
	}
	return false, e.hasLoss && s.store.LessEq(s.margin(g), e.losesAt)
}

func (s *Solver) record(g sum, wins bool, steps int64) {
	s.transpositions.makeRoom(s.meter)
	terms, margin := s.joined(g), s.margin(g)
	e := s.transpositions.slot(terms, g.plus.Shape(), g.minus.Shape())
	if e.empty() {
		s.transpositions.count++
		for _, t := range s.terms[g.from:g.to] {
			s.component(t).set(inSearchedSum, game.Left)
		}
		s.component(terms).set(wasSearched, terms.mover())
		e.terms, e.plus, e.minus = terms, g.plus.Shape(), g.minus.Shape()
	}
	e.work = max(e.work, uint8(bits.Len64(uint64(steps))))
	if wins {
		e.hasWin, e.winsAt = true, margin
	} else {
		e.hasLoss, e.losesAt = true, margin
	}
}
