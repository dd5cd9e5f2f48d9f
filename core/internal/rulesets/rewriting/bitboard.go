package rewriting

import (
	"math/bits"
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/grid"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

const (
	bitboardSquares = 64
	maxPlanes       = 4
	maxCodes        = 1 << maxPlanes
	// keyPlanes is how many planes a solver's key holds as they are.
	keyPlanes = 2
)

// A bitboard holds a code for each square, along the rows, with bit p of every code in plane p.
//
// A live mark's code is its number. Code 0 is a square that is no part of the region, and so is any
// mark that no rule reads. Only if a rule overhangs do those marks have a code, the last, since
// they then show that the board reaches so far.
type bitboard struct {
	planes  [maxPlanes]uint64
	columns int
}

// squareSets holds a set of squares for each code. The set for 0 is all that have another code, which is what a ? matches.
type squareSets [maxCodes]uint64

func (e *engine) fits(squares grid.Grid) bool {
	return len(squares.Cells) <= bitboardSquares && e.planeCount <= maxPlanes
}

func (e *engine) code(mark byte) uint8 {
	switch {
	case int(mark) <= e.live:
		return mark
	case e.overhangs:
		return uint8(e.live + 1)
	}
	return 0
}

// put adds some empty squares, with a code.
func (b *bitboard) put(squares uint64, code uint8) {
	for ; code != 0; code &= code - 1 {
		b.planes[bits.TrailingZeros8(code)%maxPlanes] |= squares
	}
}

func (e *engine) pack(squares grid.Grid) *bitboard {
	b := &bitboard{columns: squares.Columns}
	for cell := range len(squares.Cells) {
		b.put(1<<cell, e.code(squares.Cells[cell]))
	}
	return b
}

// decode sorts the squares of b by their codes.
func (e *engine) decode(b *bitboard, sets *squareSets) {
	p := &b.planes
	if e.planeCount <= keyPlanes {
		sets[0], sets[1], sets[2], sets[3] = p[0]|p[1], p[0]&^p[1], p[1]&^p[0], p[0]&p[1]
		return
	}
	low := [4]uint64{^(p[0] | p[1]), p[0] &^ p[1], p[1] &^ p[0], p[0] & p[1]}
	high := [4]uint64{^(p[2] | p[3]), p[2] &^ p[3], p[3] &^ p[2], p[2] & p[3]}
	for code := range e.codes {
		sets[code] = low[code%4] & high[code/4]
	}
	sets[0] = p[0] | p[1] | p[2] | p[3]
}

// keyOf returns the solver's key for b.
func (e *engine) keyOf(b *bitboard, kind solver.Kind) solver.Key {
	kind.Stride = uint8(b.columns)
	if e.planeCount <= keyPlanes {
		return solver.Key{A: b.planes[0], B: b.planes[1], Kind: kind}
	}
	number, _ := e.bitboards.Add(e.meter, b.planes[:e.planeCount])
	return solver.Key{A: uint64(number), Kind: kind}
}

// load sets b, which is empty, to the bitboard of a key.
func (e *engine) load(b *bitboard, k solver.Key) {
	b.columns = int(k.Stride)
	if e.planeCount <= keyPlanes {
		b.planes[0], b.planes[1] = k.A, k.B
	} else {
		copy(b.planes[:], e.bitboards.At(int(k.A)))
	}
}

// A layout holds the rules as shifts and masks, for bitboards with some number of columns.
type layout struct {
	// rules holds those that fit: Left's, and then from firstRight on Right's, unless they are the same.
	rules      []shiftedRule
	firstRight int
	// distances lists how far apart two squares that one match links can be, in bits.
	distances []uint8
	// readsConstants says that some rule reads a square without changing it.
	readsConstants bool
	// matches and links are room for split to work in, by rule and by distance.
	matches, links []uint64
}

// A shiftedRule is a rule in a layout. A set of its matches has the bit of the first square of each.
type shiftedRule struct {
	// places has the bits at which the rule does not run off the end of a row.
	places uint64
	// reads is what must be there, witnesses included, and writes is each live mark that is put down.
	reads, writes []codeAt
	// changes lists the shifts of the squares that change, and flips what that does to each plane.
	changes []uint8
	flips   [maxPlanes]uint64
	// pairs joins the first square that changes to each other one that holds a mark.
	pairs []pair
}

type codeAt struct{ code, shift uint8 }

// A pair is two squares of a rule: the shift of the earlier, and the place of their distance in the layout's list.
type pair struct{ shift, distance uint8 }

// matchesIn finds all the matches of r at once.
func (r *shiftedRule) matchesIn(sets *squareSets) uint64 {
	matches := r.places
	for _, read := range r.reads {
		matches &= sets[read.code%maxCodes] >> (read.shift % 64)
	}
	return matches
}

func (l *layout) of(side game.Side) (first, end int) {
	if side == game.Left {
		return 0, l.firstRight
	}
	return l.firstRight, len(l.rules)
}

func (e *engine) layout(columns int) *layout {
	if e.layouts[columns] == nil {
		e.layouts[columns] = e.newLayout(columns)
	}
	return e.layouts[columns]
}

func (e *engine) newLayout(columns int) *layout {
	l := &layout{}
	add := func(rules []rule) {
		for _, r := range rules {
			if r.columns <= columns && r.rows*columns <= bitboardSquares {
				e.meter.Charge(160 + 8*int64(len(r.before)))
				l.rules = append(l.rules, e.shifted(l, r, columns))
			}
		}
	}
	add(e.rules[game.Left])
	l.firstRight = len(l.rules)
	if !e.impartial {
		add(e.rules[game.Right])
	}
	l.matches = make([]uint64, len(l.rules))
	l.links = make([]uint64, len(l.distances))
	return l
}

// shifted lays r out, and adds the distances that it needs to l.
func (e *engine) shifted(l *layout, r rule, columns int) (s shiftedRule) {
	for at := range bitboardSquares {
		if at%columns+r.columns <= columns {
			s.places |= 1 << at
		}
	}
	first := uint8(r.offset(r.firstChange(), columns))
	var flips bitboard
	for i := range len(r.before) {
		if r.before[i] == 0 {
			continue
		}
		shift := uint8(r.offset(i, columns))
		s.reads = append(s.reads, codeAt{r.before[i], shift})
		if r.changes(i) {
			s.changes = append(s.changes, shift)
			flips.put(1<<shift, r.before[i]^e.code(r.after[i]))
			if int(r.after[i]) <= e.live {
				s.writes = append(s.writes, codeAt{r.after[i], shift})
			}
		}
		if shift != first {
			distance := max(shift, first) - min(shift, first)
			if !slices.Contains(l.distances, distance) {
				l.distances = append(l.distances, distance)
			}
			s.pairs = append(s.pairs, pair{min(shift, first), uint8(slices.Index(l.distances, distance))})
		}
	}
	l.readsConstants = l.readsConstants || len(s.changes) < len(s.reads)
	for _, i := range r.witnesses() {
		s.reads = append(s.reads, codeAt{0, uint8(r.offset(i, columns))})
	}
	s.flips = flips.planes
	return s
}

// Moves gives each move a code of its rule's place in the layout, above the six bits of its first square.
func (e *engine) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	var b bitboard
	var sets squareSets
	e.load(&b, k)
	e.decode(&b, &sets)
	l := e.layout(b.columns)
	ranked := k.Method != solver.Small && !e.impartial
	before := 0
	if ranked {
		before = l.mobility(&sets, side)
	}
	first, end := l.of(side)
	for r := first; r < end; r++ {
		for matches := l.rules[r].matchesIn(&sets); matches != 0; matches &= matches - 1 {
			code := uint32(r<<6 | bits.TrailingZeros64(matches))
			rank := 0
			if ranked {
				after := b
				var afterSets squareSets
				l.play(&after, code)
				e.decode(&after, &afterSets)
				rank = l.mobility(&afterSets, side) - before
			}
			moves = append(moves, solver.NewMove(code, rank))
		}
	}
	return moves
}

// mobility orders the moves. It guesses how well a board suits side by the moves that each player has.
// Counting the opponent's three times gave the shortest searches on several different games.
func (l *layout) mobility(sets *squareSets, side game.Side) (score int) {
	first, end := l.of(side)
	for r := range l.rules {
		count := bits.OnesCount64(l.rules[r].matchesIn(sets))
		if first <= r && r < end {
			score += count
		} else {
			score -= 3 * count
		}
	}
	return score
}

func (l *layout) play(b *bitboard, code uint32) {
	flips, at := &l.rules[code>>6].flips, code%64
	b.planes[0] ^= flips[0] << at
	b.planes[1] ^= flips[1] << at
	b.planes[2] ^= flips[2] << at
	b.planes[3] ^= flips[3] << at
}

func (e *engine) Play(s *solver.Solver, k solver.Key, _ game.Side, code uint32) {
	var b bitboard
	e.load(&b, k)
	e.layout(b.columns).play(&b, code)
	e.split(s, k.Rules, &b)
}
