package domineering

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
	"github.com/upstar-cgt/upstar/core/thermo"
)

// This file says what a slab is worth at least, to the player whose dominoes lie across its lines.
// Each of its regions counts by its value or, if it is too large to value, is cut once more.

// A slab is a few lines side by side, as a bitboard with lineStride.
type slab uint64

const widestSlab = 4

func (x slab) width() int { return (bits.Len64(uint64(x)) + lineStride - 1) / lineStride }

func (x slab) firstLines(width int) slab { return x & (^slab(0) >> (uint(64-lineStride*width) & 63)) }

// playable returns the squares that have a neighbour.
func (x slab) playable() slab { return x & slab(bitboard.Neighbours(uint64(x), lineStride)) }

// firstRegion returns one region, moved into the corner, and the squares of the others.
func (x slab) firstRegion() (region, rest slab) {
	region = slab(bitboard.Region(uint64(x), lineStride))
	rest = x &^ region
	region >>= bits.TrailingZeros64(uint64(region)) &^ (lineStride - 1)
	places := region | region>>(2*lineStride)
	return region >> bits.TrailingZeros64(uint64(places|places>>lineStride)), rest
}

// A measure describes a game that is no better than some slab. It holds a number that is at most the
// game's mean, and one that is at least its temperature, both in sixteenths.
type measure uint16

const (
	measureBits, temperatureBits = 16, 6
	fractionBits                 = 4
	oneMove                      = 1 << fractionBits
	// zeroMean is added to a mean. No slab has room for so many moves, so no measure is 0.
	zeroMean = 32 * oneMove
	// tooHot stands for any temperature from itself up.
	tooHot = 1<<temperatureBits - 1
)

func newMeasure(mean, temperature int) measure {
	return measure((mean+zeroMean)<<temperatureBits | min(temperature, tooHot))
}

func (m measure) mean() int        { return int(m>>temperatureBits) - zeroMean }
func (m measure) temperature() int { return int(m & tooHot) }

func (m measure) plus(n measure) measure {
	return newMeasure(m.mean()+n.mean(), max(m.temperature(), n.temperature()))
}

func measureOf(store *game.Store, g game.Game) measure {
	roundedDown := func(x dyadic.Number) int {
		n, _ := x.Mul(dyadic.Int(oneMove)).Floor().Scaled(0)
		return int(n)
	}
	return newMeasure(roundedDown(thermo.Mean(store, g)), max(0, -roundedDown(thermo.Temperature(store, g).Neg())))
}

// An appraiser values slabs, and remembers what it has found.
type appraiser struct {
	store    *game.Store
	solver   *solver.Solver
	measures measureTable
	values   valueTable
	ofValues game.Cache[game.Game, measure]
	scope    scope
}

func (a *appraiser) prepare() {
	a.measures.grow(a.store.Meter())
	a.values, a.scope = newValueTable(a.store.Meter()), firstScope()
}

// spendOnSearch counts the steps of a search. If that widens the scope, slabs are valued afresh.
func (a *appraiser) spendOnSearch(steps int) {
	a.store.Meter().Spend(steps)
	if a.scope.widens(a.store.Meter(), steps) {
		clear(a.measures.entries)
		clear(a.values)
	}
}

func (a *appraiser) measure(x slab) measure {
	if m, known := a.measures.lookUp(x); known {
		return m
	}
	return a.measureAfresh(x)
}

func (a *appraiser) measureAfresh(x slab) measure {
	total := newMeasure(0, 0)
	for rest := x.playable(); rest != 0; {
		var region slab
		region, rest = rest.firstRegion()
		switch {
		case region != x:
			total = total.plus(a.measure(region))
		case a.scope.covers(region):
			value := a.value(region)
			total = a.ofValues.Get(a.store, value, func() measure { return measureOf(a.store, value) })
		default:
			_, _, total = a.halve(region)
		}
	}
	a.measures.record(a.store.Meter(), x, total)
	return total
}

// halve cuts a slab in two, between the lines where that seems to cost least.
func (a *appraiser) halve(x slab) (first, second slab, total measure) {
	for width := 1; width < x.width(); width++ {
		before, after := x.firstLines(width), x>>(lineStride*width)
		if m := a.measure(before).plus(a.measure(after)); m > total {
			first, second, total = before, after, m
		}
	}
	return first, second, total
}

// value returns a game that is no better than a slab.
func (a *appraiser) value(x slab) (total game.Game) {
	entry := a.values.entry(x)
	if entry.slab == x {
		return entry.value
	}
	for rest := x.playable(); rest != 0; {
		var region slab
		region, rest = rest.firstRegion()
		switch {
		case region != x:
			total = a.store.Add(total, a.value(region))
		case a.scope.covers(region):
			total = a.valueWhole(region)
		default:
			first, second, _ := a.halve(region)
			total = a.store.Add(a.value(first), a.value(second))
		}
	}
	*entry = valueEntry{x, total}
	return total
}

func (a *appraiser) valueWhole(region slab) game.Game {
	start := a.store.Meter().Steps()
	k := solver.Key{A: uint64(region), Kind: solver.Kind{Rules: a.solver.Register(packed{}), Stride: lineStride}}
	value := a.solver.ValueOf(func() { split(a.solver, k, false) })
	a.scope.valuingSteps += a.store.Meter().Steps() - start
	return value
}
