package solver

import (
	"math/bits"
	"unsafe"

	"github.com/upstar-cgt/upstar/core/game"
)

// The transposition table keeps the results of searches, in a short list for each set of terms.
// A better game beside the same terms never hurts Left, so one result settles many sums.
// Once a list is full, further results go to lists of their own, one for each pair of shapes.

// listLength is the most results that a sum is compared with.
const listLength = 4

// A result says whether Left wins terms + plus − minus by moving first.
type result struct {
	plus, minus game.Game // minus is a shape
	list        term      // that holds it
	next        resultID
	wins        bool
	work        uint8 // the logarithm of the steps that it took
}

// A resultID is a result's place in the table plus 1, or 0 for none.
type resultID uint32

// A resultTable holds the results in pages, as a [componentTable] does.
type resultTable struct {
	pages []*[pageSize]result
	count resultID
}

const resultPageBytes = pageSize * int64(unsafe.Sizeof(result{}))

func (t *resultTable) at(id resultID) *result { return &t.pages[(id-1)>>pageBits][(id-1)%pageSize] }

// latest returns where the first result of a list is recorded.
func (s *Solver) latest(list term) *resultID { return &s.component(list).latest[list.mover()] }

// claim returns the result that g would have.
func (s *Solver) claim(g sum, wins bool) result {
	r := result{plus: g.plus, minus: g.minus.Shape(), wins: wins}
	if r.minus != g.minus {
		r.plus = s.store.Sub(g.plus, g.minus.Offset())
	}
	return r
}

// implies reports whether the winner of r is plainly no worse off with the games of other, beside the same terms.
func (s *Solver) implies(r, other *result) bool {
	if !r.wins {
		r, other = other, r
	}
	return s.plainlyLessEq(r.plus, other.plus) && s.plainlyLessEq(other.minus, r.minus)
}

// comparableLogSize is as [cheapLogSize], for comparing two games, which costs less than adding them.
const comparableLogSize = 48

// plainlyLessEq reports whether g ≤ h, or false if they are too intricate to be worth comparing.
func (s *Solver) plainlyLessEq(g, h game.Game) bool {
	if g == h {
		return true
	}
	cheap := g.Shape() == h.Shape() || s.logSize(g, h) <= comparableLogSize
	return cheap && s.store.LessEq(g, h)
}

// overflow returns the list for the results like r that found the list of their terms full.
func (s *Solver) overflow(terms term, r *result) term {
	shapes := r.plus.Shape().Hash()<<32 | r.minus.Hash()
	return s.term(Key{A: uint64(terms), B: shapes, Kind: Kind{Rules: overflowRules}}, false)
}

// lookUp returns whether Left wins g, if an earlier search implies the answer.
func (s *Solver) lookUp(g sum) (wins, known bool) {
	for _, t := range s.terms[g.from:g.to] {
		if !s.component(t).has(inSearchedSum, game.Left) {
			return false, false // which saves joining the terms
		}
	}
	terms, asked := s.joined(g), s.claim(g, false)
	wins, known = s.lookIn(terms, &asked)
	if !known && s.component(terms).has(overflowed, terms.mover()) {
		return s.lookIn(s.overflow(terms, &asked), &asked)
	}
	return wins, known
}

func (s *Solver) lookIn(list term, asked *result) (wins, known bool) {
	for id := *s.latest(list); id != 0; {
		r := s.results.at(id)
		if s.implies(r, asked) {
			return r.wins, true
		}
		id = r.next
	}
	return false, false
}

func (s *Solver) record(g sum, wins bool, steps int64) {
	s.makeRoom()
	for _, t := range s.terms[g.from:g.to] {
		s.component(t).set(inSearchedSum, game.Left)
	}
	r := s.claim(g, wins)
	r.work = uint8(bits.Len64(uint64(steps)))
	r.list = s.joined(g)
	if !s.recordInList(r) {
		s.component(r.list).set(overflowed, r.list.mover())
		r.list = s.overflow(r.list, &r)
		s.recordInList(r)
	}
}

// recordInList puts r in the place of a result that it implies, or else adds it. It reports false if the list is full.
func (s *Solver) recordInList(r result) bool {
	length := 0
	for id := *s.latest(r.list); id != 0; length++ {
		old := s.results.at(id)
		if old.wins == r.wins && s.implies(&r, old) {
			old.plus, old.minus, old.work = r.plus, r.minus, max(old.work, r.work)
			return true
		}
		id = old.next
	}
	if length >= listLength {
		return false
	}
	s.results.count++
	s.link(s.results.count, r)
	return true
}

// link stores r at the head of its list.
func (s *Solver) link(id resultID, r result) {
	latest := s.latest(r.list)
	r.next, *latest = *latest, id
	*s.results.at(id) = r
}

// makeRoom adds a page to a table that is full or, where the budget is short, keeps only its costliest results.
func (s *Solver) makeRoom() {
	t := &s.results
	if int(t.count) < len(t.pages)*pageSize {
		return
	}
	used, budget := s.meter.Memory()
	bytes := int64(len(t.pages)) * resultPageBytes
	if bytes > 0 && (bytes > budget/3 || resultPageBytes > budget-used) {
		s.keepCostliest(t.count / 3)
		s.relink()
		return
	}
	s.meter.Charge(resultPageBytes)
	t.pages = append(t.pages, new([pageSize]result))
}

// keepCostliest keeps at most so many results, which took more work than all the others. It leaves every list empty.
func (s *Solver) keepCostliest(most resultID) {
	t := &s.results
	var counts [65]resultID // by work
	for i := range t.count {
		counts[t.at(i+1).work]++
	}
	least, count := len(counts), resultID(0)
	for least > 0 && count+counts[least-1] <= most {
		least--
		count += counts[least]
	}
	kept := resultID(0)
	for i := range t.count {
		r := t.at(i + 1)
		*s.latest(r.list) = 0
		if int(r.work) >= least {
			kept++
			*t.at(kept) = *r
		}
	}
	t.count = kept
}

// relink puts the results back in their lists.
func (s *Solver) relink() {
	for i := range s.results.count {
		s.link(i+1, *s.results.at(i + 1))
	}
}
