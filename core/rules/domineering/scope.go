package domineering

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/work"
)

// A scope says which regions of slabs are valued whole. Larger ones give closer bounds and so a shorter search,
// but cost more to value. So the scope starts narrow, and widens while the valuing takes fewer steps than the search.
type scope struct {
	squares                   int // of a region of four lines
	valuingSteps, searchSteps int64
	nextReview                int64 // in steps of the search
}

const (
	narrowestScope, widestScope = 8, 24
	leastFreeBytes              = 8 << 20
)

func firstScope() scope { return scope{squares: 12, nextReview: 3_000_000} }

func (s *scope) covers(region slab) bool {
	const extraForThreeLines = 4 // a narrow region falls apart sooner
	squares := bits.OnesCount64(uint64(region))
	switch region.width() {
	case widestSlab:
		return squares <= s.squares
	case 3:
		return squares <= s.squares+extraForThreeLines
	}
	return true
}

// widens counts some steps of the search, and reports whether the scope has grown.
// Values are never dropped, so it grows only while most of the memory is free, and shrinks when little is.
func (s *scope) widens(m *work.Meter, steps int) bool {
	used, budget := m.Memory()
	if budget-used < max(budget/8, leastFreeBytes) {
		s.squares = narrowestScope
		return false
	}
	s.searchSteps += int64(steps)
	if s.searchSteps <= s.nextReview {
		return false
	}
	s.nextReview += s.nextReview / 2
	if s.valuingSteps >= s.searchSteps || s.squares == widestScope || used >= budget/3 {
		return false
	}
	s.squares++
	return true
}
