package solver

import (
	"unsafe"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// A node is a component and what is known of it.
type node struct {
	a, b uint64
	// bounds holds, for each side, a game that is no better for it. Once valued, both are the value.
	bounds  [2]game.Game
	method  Method
	stride  uint8
	rules   uint8
	bounded [2]bool
	valued  bool
	// searched says, for the node and its negative, whether to look for results at all.
	searched [2]bool
}

// Nodes that belong to no ruleset.
const (
	// gameRules marks a game that is too intricate to add to others.
	gameRules = 254
	// pairRules marks the sum of two terms, which is there only to have a number.
	pairRules = 255
)

func (n *node) key() Key { return Key{n.a, n.b, n.stride, n.rules, n.method} }

func (n *node) setValue(value game.Game) {
	n.bounds, n.bounded, n.valued = [2]game.Game{value, value}, [2]bool{true, true}, true
}

const pageBits = 10

// A nodeTable numbers the components. Nodes lie in pages, so that they never move
// and growing leaves no garbage, which in wasm is never given back.
type nodeTable struct {
	pages []*[1 << pageBits]node
	count uint32
	index []uint64 // open-addressed: a key's hash above its node's number plus 1
}

func (t *nodeTable) at(id uint32) *node { return &t.pages[id>>pageBits][id&(1<<pageBits-1)] }

func mix(hash, x uint64) uint64 {
	hash = (hash ^ x) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

func (t *nodeTable) intern(m *work.Meter, k Key) uint32 {
	if int(t.count)*4 >= len(t.index)*3 {
		t.grow(m)
	}
	hash := mix(mix(k.A*0xD6E8FEB86659FD93>>32^k.A, k.B*0xD6E8FEB86659FD93), uint64(k.Stride)<<8|uint64(k.Rules)) >> 32
	mask := uint64(len(t.index) - 1)
	slot := hash & mask
	for ; t.index[slot] != 0; slot = (slot + 1) & mask {
		if entry := t.index[slot]; entry>>32 == hash {
			if n := t.at(uint32(entry) - 1); n.a == k.A && n.b == k.B && n.stride == k.Stride && n.rules == k.Rules {
				return uint32(entry) - 1
			}
		}
	}
	if int(t.count>>pageBits) == len(t.pages) {
		m.Charge(int64(unsafe.Sizeof(node{})) << pageBits)
		t.pages = append(t.pages, new([1 << pageBits]node))
	}
	*t.at(t.count) = node{a: k.A, b: k.B, method: k.Method, stride: k.Stride, rules: k.Rules}
	t.count++
	t.index[slot] = hash<<32 | uint64(t.count)
	return t.count - 1
}

func (t *nodeTable) grow(m *work.Meter) {
	size := max(256, 2*len(t.index))
	m.Charge(int64(size-len(t.index)) * 8)
	index := make([]uint64, size)
	mask := uint64(size - 1)
	for _, entry := range t.index {
		if entry != 0 {
			slot := entry >> 32 & mask
			for index[slot] != 0 {
				slot = (slot + 1) & mask
			}
			index[slot] = entry
		}
	}
	t.index = index
}
