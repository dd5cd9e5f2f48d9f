package domineering

import (
	"math"

	"github.com/upstar-cgt/upstar/core/game"
)

// This file shows that a player wins without searching. The player gives up the dominoes that cross some
// boundaries between the opponent's lines, which costs the opponent nothing. The board then falls into slabs,
// whose values are known, and if the player wins their sum then that player wins the board.
// Means choose the boundaries, by a dynamic programme; the verdict comes from the exact values.

// A link is the best way found to cut the lines on one side of a boundary: one slab, and then the link at its far side.
type link struct {
	mean        int16 // of all the slabs
	temperature uint8 // of the hottest
	next        uint8
}

const noCut = math.MinInt16

func (l *link) consider(part slab, rest link, next int) {
	if mean := rest.mean + int16(part.mean()); mean >= l.mean {
		*l = link{mean, max(rest.temperature, uint8(part.temperature())), uint8(next)}
	}
}

// cuts are the best ways to cut some lines into slabs, before and after each boundary between them.
// From those, the best cut after a move needs only the slabs that the move touches.
type cuts struct {
	windows       [32]uint64 // at i + 2, the four lines from line i on
	count         int
	before, after [lineStride]link
}

// A change is the squares that a move takes from one line or two.
type change struct {
	first, last int
	squares     uint64 // from the first line on
}

// window returns the four lines from start on, after a change.
func (c *cuts) window(start int, x change) uint64 {
	return c.windows[(start+2)&31] &^ (x.squares<<uint(lineStride*(x.first-start)) | x.squares>>uint(lineStride*(start-x.first)))
}

func firstLines(window uint64, width int) uint64 {
	return window & (1<<(uint(lineStride*width)&63) - 1)
}

// lay prepares to cut some lines.
func (c *cuts) lay(l *lines) {
	var window uint64
	for i := l.count - 1; i >= -2; i-- {
		window = window<<lineStride | uint64(l.at(i))
		c.windows[(i+2)&31] = window
	}
	c.count = l.count
}

func (s *searcher) cut(c *cuts) {
	var parts [lineStride][widestSlab + 1]slab
	var widest [lineStride]int
	for start := c.count - 1; start >= 0; start-- {
		c.after[start].mean, c.before[start+1].mean = noCut, noCut
		for width := 1; width <= min(widestSlab, c.count-start); width++ {
			if free := firstLines(c.windows[start+2], width); isSlab(free, width) {
				parts[start][width], widest[start] = s.slab(free), width
				c.after[start].consider(parts[start][width], c.after[start+width], start+width)
			}
		}
	}
	for start := range c.count {
		for width := 1; width <= widest[start]; width++ {
			c.before[start+width].consider(parts[start][width], c.before[start], start)
		}
	}
}

// A recut is the best cut after a change. It runs back from the boundary end
// through changed and then cuts.before, and on from there through cuts.after.
type recut struct {
	change
	changed           [lineStride]link
	end               int
	mean, temperature int
}

func (s *searcher) recut(r *recut, c *cuts, x change) {
	r.change, r.changed, r.mean = x, c.before, noCut
	limit := min(c.count, x.last+widestSlab)
	for end := x.first + 1; end <= limit; end++ {
		r.changed[end&15].mean = noCut
	}
	for start := max(0, x.first+1-widestSlab); start <= x.last; start++ {
		window, rest := c.window(start, x), r.changed[start&15]
		for end := max(start, x.first) + 1; end <= min(limit, start+widestSlab); end++ {
			if free := firstLines(window, end-start); isSlab(free, end-start) {
				r.changed[end&15].consider(s.slab(free), rest, start)
			}
		}
	}
	for end := x.last + 1; end <= limit; end++ {
		best, rest := r.changed[end&15], c.after[end&15]
		if mean := int(best.mean) + int(rest.mean); mean > r.mean && best.mean != noCut {
			r.end, r.mean, r.temperature = end, mean, int(max(best.temperature, rest.temperature))
		}
	}
}

// halves is a sum of slabs, kept as two games, since comparing those is far cheaper than adding them.
type halves [2]game.Game

// largestAddition bounds the sum of the LogTreeSizes of two games that are added. Past it, one is rounded down to a number.
const largestAddition = 40

func (h *halves) add(store *game.Store, g game.Game) {
	if !g.IsNumber() {
		if store.LogTreeSize(h[0]) > store.LogTreeSize(h[1]) {
			h[0], h[1] = h[1], h[0]
		}
		if store.LogTreeSize(h[0]) > store.LogTreeSize(g) {
			h[0], g = g, h[0]
		}
		if store.LogTreeSize(h[0])+store.LogTreeSize(g) > largestAddition {
			h[0] = store.Floor(h[0], game.Left)
		}
	}
	h[0] = store.Add(h[0], g)
}

// total returns two games whose difference is at most the sum of the slabs and spare.
func (s *searcher) total(r *recut, c *cuts, spare int) (plus, minus game.Game) {
	sum := halves{s.store.Int(spare)}
	add := func(start, end int) {
		sum.add(s.store, s.table.values[s.slot(firstLines(c.window(start, r.change), end-start))])
	}
	for end := r.end; end > 0; end = int(r.changed[end].next) {
		add(int(r.changed[end].next), end)
	}
	for start := r.end; start < c.count; start = int(c.after[start].next) {
		add(start, int(c.after[start].next))
	}
	return sum[0], s.store.Neg(sum[1])
}

// winsSecond reports whether the player who cuts wins the slabs and spare by moving second.
func (s *searcher) winsSecond(r *recut, c *cuts, spare int) bool {
	if r.mean+eighths*spare < 0 {
		return false
	}
	plus, minus := s.total(r, c, spare)
	return s.store.LessEq(minus, plus)
}

// winsFirst is the same for moving first.
func (s *searcher) winsFirst(r *recut, c *cuts, spare int) bool {
	if r.mean+eighths*spare+r.temperature < 0 {
		return false
	}
	plus, minus := s.total(r, c, spare)
	return !s.store.LessEq(plus, minus)
}
