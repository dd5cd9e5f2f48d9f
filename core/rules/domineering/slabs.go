package domineering

import (
	"math"
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/solver"
)

// Bound cuts the region into small slabs, between rows for Left and between columns for Right.
// A cut takes away moves of that side and none of the opponent's, so the sum of the slabs is no better
// for that side than the region is. Of all the ways to cut, it takes the one that seems to cost least.
func (packed) Bound(s *solver.Solver, k solver.Key, side game.Side) game.Game {
	stride := int(k.Stride)
	lines, line, step, sign := (bits.Len64(k.A)+stride-1)/stride, uint64(1)<<stride-1, stride, 1
	if side == game.Right {
		line = 0
		for row := range lines {
			line |= 1 << (row * stride)
		}
		lines, step, sign = stride-1, 1, -1
	}

	// best[end] is the best way to cut the lines before end. No region is a single line,
	// so that every slab is smaller than the region, and no longer than half a bitboard.
	var best [33]struct {
		score, start int
		last         game.Game
	}
	store := s.Store()
	cache := game.Memo[slabCache](store)
	for end := 1; end <= lines; end++ {
		way, slab := &best[end], k
		way.score, slab.A = math.MinInt, 0
		for start := end - 1; start >= 0 && end-start < lines; start-- {
			slab.A |= k.A & (line << (start * step))
			if start < end-1 && bits.OnesCount64(slab.A) > smallRegion {
				break
			}
			value := cache.value(s, slab)
			if score := best[start].score + sign*store.Estimate(value); score >= way.score {
				way.score, way.start, way.last = score, start, value
			}
		}
	}
	var sum game.Game
	for end := lines; end > 0; end = best[end].start {
		sum = store.Add(sum, best[end].last)
	}
	return sum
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
		value := s.Worth(func() { split(s, k, false) })
		entry.free, entry.value, entry.stride = free, value, k.Stride
	}
	return entry.value
}
