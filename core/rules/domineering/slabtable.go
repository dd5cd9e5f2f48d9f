package domineering

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
	"github.com/upstar-cgt/upstar/core/thermo"
	"github.com/upstar-cgt/upstar/core/work"
)

const (
	widestSlab = 3
	// fullestSlab is the most free squares of a slab of that width. A fuller one costs more to value than it saves.
	fullestSlab = 16
	// slabMask has the squares of the widest slab.
	slabMask = 1<<(widestSlab*lineStride) - 1
	// eighths is how many of the units of a slab's mean make one move.
	eighths = 8
)

func isSlab(free uint64, width int) bool {
	return width < widestSlab || bits.OnesCount64(free) <= fullestSlab
}

// A slab is a few lines side by side, as a bitboard with lineStride. Above its squares it holds its mean and
// its temperature in eighths, for the player whose dominoes lie across the lines. They only choose what to try.
type slab uint64

func (x slab) mean() int        { return int(int64(x) >> 54) }
func (x slab) temperature() int { return int(x >> 48 & 63) }

func newSlab(free uint64, mean, temperature int) slab {
	return slab(free | uint64(mean)<<54 | uint64(min(temperature, 63))<<48)
}

// A slabTable holds slabs and their values. A new entry overwrites whatever shares its slot.
type slabTable struct {
	slabs  []slab
	values []game.Game
	shift  int // from a hash to its slot
}

func newSlabTable(m *work.Meter) *slabTable {
	const entryBytes, mostBits = 16, 18
	_, budget := m.Memory()
	size := min(mostBits, bits.Len64(uint64(budget/entryBytes/16)))
	m.Charge(entryBytes << size)
	return &slabTable{make([]slab, 1<<size), make([]game.Game, 1<<size), 64 - size}
}

// slab returns the slab with these squares.
func (s *searcher) slab(free uint64) slab { return s.table.slabs[s.slot(free)] }

// slot returns where the table has the slab with these squares, until the next call.
func (s *searcher) slot(free uint64) uint64 {
	at := free * 0x9E3779B97F4A7C15 >> (s.table.shift & 63)
	if uint64(s.table.slabs[at])&slabMask != free {
		s.fill(at, free)
	}
	return at
}

// fill adds up the regions of a slab, which are slabs too once they are moved into its corner.
func (s *searcher) fill(at, free uint64) {
	var value game.Game
	mean, temperature := 0, 0
	for rest := free & bitboard.Neighbours(free, lineStride); rest != 0; {
		region := bitboard.Region(rest, lineStride)
		rest &^= region
		region >>= bits.TrailingZeros64(region) &^ (lineStride - 1)
		region >>= bits.TrailingZeros64(region | region>>lineStride | region>>(2*lineStride))
		if region == free {
			s.fillRegion(at, region)
			return
		}
		part := s.slot(region)
		value = s.store.Add(value, s.table.values[part])
		mean += s.table.slabs[part].mean()
		temperature = max(temperature, s.table.slabs[part].temperature())
	}
	s.table.slabs[at], s.table.values[at] = newSlab(free, mean, temperature), value
}

func (s *searcher) fillRegion(at, region uint64) {
	k := solver.Key{A: region, Kind: solver.Kind{Rules: s.solver.Register(packed{}), Stride: lineStride}}
	value := s.solver.ValueOf(func() { split(s.solver, k, false) })
	measures := s.measures.Get(s.store, value, func() slab {
		mean := s.store.Estimate(s.store.Number(thermo.Mean(s.store, value)))
		temperature := s.store.Estimate(s.store.Number(thermo.Temperature(s.store, value)))
		return newSlab(0, (mean+1)>>1, (max(temperature, 0)+1)>>1) // an estimate is in sixteenths
	})
	s.table.slabs[at], s.table.values[at] = measures|slab(region), value
}
