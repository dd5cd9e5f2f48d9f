package solver

import (
	"unsafe"

	"github.com/upstar-cgt/upstar/core/internal/search/intern"
)

// forget makes room in full tables, and returns the bytes that it has freed. It keeps the results that took
// most work, so that a search which starts again is soon back where it was. No solver may be in use.
func (s *Solver) forget() int64 {
	results := s.transpositions.costliest(len(s.transpositions.slots) / 8)
	components := &s.components

	// The index is made again below, so meanwhile it holds each kept component's new number plus 1.
	// The numbers keep their order, and so do the terms of every sum.
	renumbered := components.index
	clear(renumbered)
	for i := range results {
		renumbered[results[i].terms>>1] = 1
	}
	for id := components.count; id > 0; id-- { // a pair comes after its parts
		c := components.at(id - 1)
		if c.rules == pairRules && renumbered[id-1] != 0 {
			renumbered[c.a>>1], renumbered[c.b>>1] = 1, 1
		}
	}
	moved := func(t term) term { return term(renumbered[t>>1]-1)<<1 | t&1 }
	kept := uint32(0)
	for id := range components.count {
		c := *components.at(id)
		if renumbered[id] == 0 && !c.valued && c.ruledOut == 0 {
			continue
		}
		if c.rules == pairRules {
			c.a, c.b = uint64(moved(term(c.a))), uint64(moved(term(c.b)))
		}
		*components.at(kept) = c
		kept++
		renumbered[id] = uint64(kept)
	}

	clear(s.transpositions.slots)
	s.transpositions.count = len(results)
	for _, e := range results {
		e.terms = moved(e.terms)
		*s.transpositions.slot(e.terms, e.plus, e.minus) = e
	}
	clear(s.images[:])
	freed := components.truncate(kept)
	s.meter.Charge(-freed)
	return freed
}

// truncate keeps the first components, indexes them again, and returns the bytes that it has freed.
func (t *componentTable) truncate(count uint32) int64 {
	clear(t.index)
	for id := range count {
		intern.Place(t.index, t.at(id).key().hash()<<32|uint64(id+1))
	}
	pages := int(count+pageSize-1) / pageSize
	freed := int64(len(t.pages)-pages) * pageSize * int64(unsafe.Sizeof(component{}))
	clear(t.pages[pages:])
	t.pages, t.count = t.pages[:pages], count
	return freed
}
