package intern

import "github.com/upstar-cgt/upstar/core/work"

// An index is an open-addressed table whose length is a power of two. An entry has its hash
// in the upper 32 bits, and an empty slot is 0.

// Grown returns an index of twice the size, and of at least smallest, with the same entries.
func Grown(m *work.Meter, index []uint64, smallest int) []uint64 {
	size := max(smallest, 2*len(index))
	m.Charge(int64(size-len(index)) * 8)
	grown := make([]uint64, size)
	for _, entry := range index {
		if entry != 0 {
			Place(grown, entry)
		}
	}
	return grown
}

// Place puts a new entry in an index that has room for it.
func Place(index []uint64, entry uint64) {
	mask := uint64(len(index) - 1)
	slot := entry >> 32 & mask
	for index[slot] != 0 {
		slot = (slot + 1) & mask
	}
	index[slot] = entry
}
