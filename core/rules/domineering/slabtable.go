package domineering

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// This file has the two tables of slabs. In both, a new entry overwrites whatever shares its slot.

// scramble spreads slabs over a table. No two slabs give the same number, since each step can be undone.
func scramble(x slab) uint64 {
	hash := uint64(x) * 0x9E3779B97F4A7C15
	return (hash ^ hash>>32) * 0xD6E8FEB86659FD93
}

// A measureTable is read hundreds of times for each position, so an entry is kept to one word.
// The high bits of a scrambled slab choose the slot. The entry holds all its other bits, and then the measure.
type measureTable struct {
	entries []uint64
	bits    uint // of a slot's number, at least those of a measure
	added   int  // since it last grew
}

func (t *measureTable) lookUp(x slab) (_ measure, known bool) {
	hash := scramble(x)
	rest := t.entries[hash>>(-t.bits&63)] ^ hash<<(t.bits&63)
	return measure(rest), rest-1 < 1<<measureBits-1 // no measure is 0, so an empty slot matches nothing
}

func (t *measureTable) record(m *work.Meter, x slab, size measure) {
	t.put(scramble(x), size)
	t.added++
	if t.added > 8*len(t.entries) { // a small table stays in the processor's cache
		t.grow(m)
	}
}

func (t *measureTable) put(hash uint64, size measure) {
	t.entries[hash>>(64-t.bits)] = hash<<t.bits | uint64(size)
}

// grow doubles the table, while it is small beside the budget.
func (t *measureTable) grow(m *work.Meter) {
	t.added = 0
	old, oldBits := t.entries, t.bits
	bytes := 8 * int64(len(old))
	if used, budget := m.Memory(); old != nil && (bytes > budget/16 || bytes > (budget-used)/4) {
		return
	}
	size := max(oldBits+1, measureBits)
	m.Charge(8<<size - bytes)
	t.entries, t.bits = make([]uint64, 1<<size), size
	for slot, entry := range old {
		if entry != 0 {
			t.put(uint64(slot)<<(64-oldBits)|entry>>oldBits, measure(entry))
		}
	}
}

// A valueTable holds values of slabs. An empty slot holds that of the slab with no squares.
type valueTable []valueEntry

type valueEntry struct {
	slab  slab
	value game.Game
}

func newValueTable(m *work.Meter) valueTable {
	const entryBytes, mostBits = 16, 18
	_, budget := m.Memory()
	size := min(mostBits, bits.Len64(uint64(budget/entryBytes/16)))
	m.Charge(entryBytes << size)
	return make(valueTable, 1<<size)
}

func (t valueTable) entry(x slab) *valueEntry { return &t[scramble(x)>>32&uint64(len(t)-1)] }
