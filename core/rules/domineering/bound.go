package domineering

import (
	"math"
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// A cut is the best way found to cut the lines before some line.
type cut struct {
	score, start int
	last         game.Game // the value of the slab from start on
}

// cheapestCut cuts a region into small slabs, between rows for Left and between columns for Right, and adds them up.
// A cut takes away moves of that side and none of the opponent's, so the sum is no better for that side
// than the region is. Of all the ways to cut, it takes the one that seems to cost least.
//
// It is a dynamic programme: best[end] is the best cut of the first end lines, so best has one entry more than
// there are lines. The function slab values the lines from start up to end, or reports that they are too large.
// For each end it is asked for start = end − 1, end − 2 and so on. It is never asked for the whole region,
// which has at least two lines, so the recursion ends.
func cheapestCut(store *game.Store, side game.Side, best []cut, slab func(start, end int) (game.Game, bool)) (sum game.Game) {
	lines, sign := len(best)-1, 1-2*int(side)
	for end := 1; end <= lines; end++ {
		best[end].score = math.MinInt
		for start := end - 1; start >= 0 && end-start < lines; start-- {
			value, small := slab(start, end)
			if !small {
				break
			}
			if score := best[start].score + sign*store.Estimate(value); score >= best[end].score {
				best[end] = cut{score, start, value}
			}
		}
	}
	for end := lines; end > 0; end = best[end].start {
		sum = store.Add(sum, best[end].last)
	}
	return sum
}

func (packed) Bound(s *solver.Solver, k solver.Key, side game.Side) game.Game {
	stride := int(k.Stride)
	lines := (bits.Len64(k.A) + stride - 1) / stride
	line := uint64(1)<<stride - 1 // the squares of the first line
	step := stride                // from one line to the next
	if side == game.Right {
		line = 0
		for row := range lines {
			line |= 1 << (row * stride)
		}
		lines, step = stride-1, 1
	}
	var best [33]cut // a region has two rows or more, so it is no longer than half a bitboard
	cache, slab := game.Memo[slabCache](s.Store()), k
	return cheapestCut(s.Store(), side, best[:lines+1], func(start, end int) (game.Game, bool) {
		if start == end-1 {
			slab.A = 0
		}
		slab.A |= k.A & (line << (start * step))
		if start < end-1 && bits.OnesCount64(slab.A) > smallRegion {
			return game.Game{}, false
		}
		return cache.value(s, slab), true
	})
}

const slabCacheBits = 14

// A slabCache saves splitting a slab again. A new entry overwrites whatever shares its slot.
type slabCache [1 << slabCacheBits]struct {
	free   uint64
	value  game.Game
	stride uint8
}

func (c *slabCache) value(s *solver.Solver, k solver.Key) game.Game {
	// A shift keeps neighbours together and the rest apart, wherever it leaves the ends of the rows.
	free := k.A >> (bits.TrailingZeros64(k.A) & 63)
	entry := &c[(free+uint64(k.Stride)<<56)*0x9E3779B97F4A7C15>>(64-slabCacheBits)]
	if entry.free != free || entry.stride != k.Stride {
		value := s.ValueOf(func() { split(s, k, false) })
		entry.free, entry.value, entry.stride = free, value, k.Stride
	}
	return entry.value
}
