package game

import "github.com/upstar-cgt/upstar/core/work"

// mix folds x into a hash, whose high bits are the good ones.
func mix(hash, x uint64) uint64 {
	hash = (hash ^ x ^ x>>29) * 0x9E3779B97F4A7C15
	return (hash ^ hash>>32) * 0xD6E8FEB86659FD93
}

// A pairTable maps two 32-bit values, not both 0, to a word. It is open-addressed
// and free of pointers, which in wasm is several times faster than a map.
type pairTable struct {
	slots []pairSlot
	count int
}

type pairSlot struct {
	key   uint64
	value word
}

func newPairTable() pairTable { return pairTable{slots: make([]pairSlot, 64)} }

func (t *pairTable) slot(key uint64) *pairSlot {
	mask := uint64(len(t.slots) - 1)
	i := mix(0, key) >> 32 & mask
	for t.slots[i].key != key && t.slots[i].key != 0 {
		i = (i + 1) & mask
	}
	return &t.slots[i]
}

func (t *pairTable) get(a, b uint32) (word, bool) {
	slot := t.slot(uint64(a)<<32 | uint64(b))
	return slot.value, slot.key != 0
}

func (t *pairTable) put(m *work.Meter, a, b uint32, value word) {
	if t.count*4 >= len(t.slots)*3 {
		m.Charge(int64(len(t.slots)) * 16)
		old := t.slots
		t.slots = make([]pairSlot, 2*len(old))
		for _, slot := range old {
			if slot.key != 0 {
				*t.slot(slot.key) = slot
			}
		}
	}
	key := uint64(a)<<32 | uint64(b)
	*t.slot(key) = pairSlot{key, value}
	t.count++
}

// An orderCache remembers comparisons. A new entry overwrites whatever shares its slot.
type orderCache struct {
	entries []orderEntry
	writes  int // since it last grew
}

type orderEntry struct {
	game  word
	other uint32 // a shape, or the serial number of a form; never 0
	holds bool
}

func newOrderCache() orderCache { return orderCache{entries: make([]orderEntry, 1024)} }

func (c *orderCache) entry(game word, other uint32) *orderEntry {
	return &c.entries[mix(uint64(other)<<32, uint64(game))>>32&uint64(len(c.entries)-1)]
}

func (s *Store) remember(c *orderCache, game word, other uint32, holds bool) {
	*c.entry(game, other) = orderEntry{game, other, holds}
	c.writes++
	if c.writes > len(c.entries) {
		s.growOrder(c)
	}
}

// growOrder doubles a cache that has turned over, while it is small beside the store and the budget.
func (s *Store) growOrder(c *orderCache) {
	c.writes = 0
	bytes := int64(len(c.entries)) * 16
	used, budget := s.meter.Memory()
	if len(c.entries) >= max(1<<20, 4*len(s.shapes)) || bytes > budget/16 || bytes > budget-used {
		return
	}
	s.meter.Charge(bytes)
	old := c.entries
	c.entries = make([]orderEntry, 2*len(old))
	for _, e := range old {
		if e.other != 0 {
			*c.entry(e.game, e.other) = e
		}
	}
}
