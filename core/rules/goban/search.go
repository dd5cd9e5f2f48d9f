package goban

import (
	"errors"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

var sides = [2]game.Side{game.Left, game.Right}

// A koValues holds the value of a state when each side, in turn, wins every ko: that is, when play
// that never ends is a win for that side. Where the two agree, neither side gains by repeating.
type koValues [2]game.Game

func exactly(g game.Game) koValues { return koValues{g, g} }

func (a koValues) plus(s *game.Store, b koValues) koValues {
	if a[0] == a[1] && b[0] == b[1] {
		return exactly(s.Add(a[0], b[0]))
	}
	return koValues{s.Add(a[0], b[0]), s.Add(a[1], b[1])}
}

const (
	// smallRegion is the number of points up to which plain search is the quickest way.
	smallRegion = 6
	// plainRegion is the number of points past which plain search is hopeless.
	plainRegion = 14
	// maxRounds is how often a cycle is gone round before its values are taken never to settle.
	maxRounds = 48
	// nodeBytes is roughly what the tables hold for each state.
	nodeBytes = 400
)

// An effort is the work that one attempt on a region may still do, counted in moves tried.
// Counting moves, not time, makes the same regions too open on every machine.
type effort struct {
	meter   *work.Meter
	left    int
	charged int64
}

var errEffort = errors.New("the region is too open to solve")

func (e *effort) spend(moves int) {
	e.meter.Spend(2 * moves)
	e.left -= moves
	if e.left < 0 {
		work.Halt(errEffort)
	}
}

func (e *effort) charge(bytes int64) {
	e.meter.Charge(bytes)
	e.charged += bytes
}

// attempt runs f with an allowance of moves, and reports whether that was enough.
func attempt(m *work.Meter, moves int, f func(*effort)) bool {
	e := &effort{meter: m, left: moves}
	defer func() { m.Charge(-e.charged) }()
	return m.Catch(errEffort, func() { f(e) }) == nil
}

// A search values the states of one region. Captures let play go round in cycles,
// so it gathers the states that reach each other, by Tarjan's method, and values them together.
type search struct {
	shape
	store  *game.Store
	effort *effort
	nodes  map[state]*node
	open   []*node // Tarjan's stack
	// exact, if set, makes this search a guess, which leaves small states to exact. A guess
	// counts any enclosed area as territory, and tries only moves at the front that
	// capture, or leave the mover at most one mortal stone besides the given ones.
	exact *search
	given set
}

type node struct {
	value         koValues
	order, lowest int // Tarjan's index and low link
	settled       bool
	options       [2][]option
}

// An option is worth its value, plus that of next if there is one.
type option struct {
	value koValues
	next  *node
}

func newSearch(s *game.Store, sh shape, e *effort) *search {
	return &search{shape: sh, store: s, effort: e, nodes: map[state]*node{}}
}

// value adds up the connected pieces of st.
func (se *search) value(st state) (sum koValues) {
	for points := range se.groups(st.points) {
		sum = sum.plus(se.store, se.visit(st.within(points)).value)
	}
	return sum
}

func (se *search) visit(st state) *node {
	if se.exact != nil && st.points.len() <= smallRegion {
		return se.exact.visit(st)
	}
	if n, ok := se.nodes[st]; ok {
		return n
	}
	se.effort.charge(nodeBytes)
	n := &node{order: len(se.nodes), lowest: len(se.nodes)}
	se.nodes[st] = n
	if count, ok := se.count(st); ok {
		n.value, n.settled = exactly(se.store.Int(count)), true
		return n
	}
	n.value = koValues{se.store.Int(st.most(game.Left)), se.store.Int(-st.most(game.Right))}
	base := len(se.open)
	se.open = append(se.open, n)
	se.store.Meter().Enter()
	se.expand(n, st)
	se.store.Meter().Leave()
	if n.lowest == n.order {
		se.settle(se.open[base:])
		se.open = se.open[:base]
	}
	return n
}

func (se *search) count(st state) (int, bool) {
	for _, side := range sides {
		if se.exact != nil && st.safe[side.Opponent()] == 0 {
			return signed(side, st.most(side)), true
		}
	}
	return se.territory(st)
}

func (se *search) expand(n *node, st state) {
	points := st.empty()
	if se.exact != nil {
		points &= se.front(st)
	}
	se.effort.spend(2 * points.len())
	for _, side := range sides {
		n.options[side] = make([]option, 0, points.len())
		for point := range points.each() {
			after, prisoners, legal := se.play(st, side, point)
			if !legal || se.exact != nil && prisoners == 0 && (after.stones[side]&^se.given).len() > 1 {
				continue
			}
			o := option{value: exactly(se.store.Int(prisoners))}
			if after.points != st.points { // a stone became immortal, so there is no way back
				o.value = o.value.plus(se.store, se.value(after))
			} else {
				o.next = se.visit(after)
				if !o.next.settled {
					n.lowest = min(n.lowest, o.next.lowest)
				}
			}
			n.options[side] = append(n.options[side], o)
		}
	}
}

// settle values states that reach each other by sidling: each value starts as the most that
// the winner of kos could hope for, and is recomputed from its options until none changes.
func (se *search) settle(cycle []*node) {
	for round, changed := 0, true; changed; round++ {
		if round == maxRounds {
			work.Halt(errEffort)
		}
		changed = false
		for i := len(cycle) - 1; i >= 0; i-- {
			if n := cycle[i]; round == 0 || n.value[0] != n.value[1] {
				value := se.fromOptions(n)
				changed = changed || value != n.value && len(cycle) > 1
				n.value = value
			}
		}
	}
	for _, n := range cycle {
		n.settled, n.options = true, [2][]option{}
	}
}

func (se *search) fromOptions(n *node) koValues {
	se.effort.spend(len(n.options[game.Left]))
	var lists [2][2][]game.Game // by the winner of kos, then by the mover
	same := true
	for side, options := range n.options {
		both := make([]game.Game, 2*len(options))
		lists[0][side], lists[1][side] = both[:len(options)], both[len(options):]
		for i, o := range options {
			if o.next != nil {
				o.value = o.value.plus(se.store, o.next.value)
			}
			same = same && o.value[0] == o.value[1]
			lists[0][side][i], lists[1][side][i] = o.value[0], o.value[1]
		}
	}
	value := exactly(se.store.Make(lists[0][game.Left], lists[0][game.Right]))
	if !same {
		value[1] = se.store.Make(lists[1][game.Left], lists[1][game.Right])
	}
	return value
}
