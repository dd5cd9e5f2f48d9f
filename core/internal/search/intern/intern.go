// Package intern numbers sequences of machine words, in flat tables that hold no pointers.
// Under WebAssembly that is several times faster than a map.
package intern

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/work"
)

// A Table numbers sequences from 0, in the order in which they are added. The zero Table is empty.
type Table struct {
	words []uint64
	ends  []int
	index []uint64 // open-addressed: a sequence's hash above its number plus 1
}

// Len returns how many sequences there are.
func (t *Table) Len() int { return len(t.ends) }

// At returns the sequence with a number. The caller must not change it.
func (t *Table) At(number int) []uint64 {
	start := 0
	if number > 0 {
		start = t.ends[number-1]
	}
	return t.words[start:t.ends[number]]
}

// Find returns the number of a sequence, if it has been added.
func (t *Table) Find(words []uint64) (number int, found bool) {
	if t.index == nil {
		return 0, false
	}
	entry := *t.slot(words, hashOf(words))
	return int(uint32(entry)) - 1, entry != 0
}

// Add returns the number of a sequence, and whether it is new. If it halts, it has added nothing.
func (t *Table) Add(m *work.Meter, words []uint64) (number int, added bool) {
	if t.Len()*4 >= len(t.index)*3 {
		t.index = Grown(m, t.index, 64)
	}
	hash := hashOf(words)
	slot := t.slot(words, hash)
	if *slot != 0 {
		return int(uint32(*slot)) - 1, false
	}
	m.Charge(int64(len(words)+1) * 12) // half as much again, for the room that appending keeps
	t.words = append(t.words, words...)
	t.ends = append(t.ends, len(t.words))
	*slot = hash<<32 | uint64(t.Len())
	return t.Len() - 1, true
}

func hashOf(words []uint64) uint64 {
	hash := uint64(len(words))
	for _, word := range words {
		hash = (hash ^ word ^ word>>31) * 0x9E3779B97F4A7C15
		hash ^= hash >> 32
	}
	return hash * 0xD6E8FEB86659FD93 >> 32
}

// slot returns the place in the index that holds a sequence, or the empty one where it belongs.
func (t *Table) slot(words []uint64, hash uint64) *uint64 {
	mask := uint64(len(t.index) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		entry := t.index[i]
		if entry == 0 || entry>>32 == hash && slices.Equal(t.At(int(uint32(entry))-1), words) {
			return &t.index[i]
		}
	}
}
