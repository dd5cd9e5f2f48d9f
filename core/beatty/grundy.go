package beatty

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/work"
)

// maxDiagonals bounds the diagonals of moves that are handled as sets, each of which takes a table.
const maxDiagonals = 8

// A grundyTable holds the values of the positions with x < width and y < height, where width ≤ height.
type grundyTable struct {
	width, height int
	values        []int32
}

// Grundy returns the n for which the position is worth ∗n.
func (r *Ruleset) Grundy(m *work.Meter, position Piles) int {
	position = position.sorted()
	x, y, old := atMost(position.X, MaxSide), atMost(position.Y, MaxSide), r.values
	if old == nil {
		old = &grundyTable{}
	}
	if x >= old.width || y >= old.height {
		height := r.roomy(old.height, y+1)
		grown := newGrundyTable(m, r.moveBoard(m, height), min(r.roomy(old.width, x+1), height))
		m.Charge(int64(len(grown.values)-len(old.values)) * 4)
		r.values = grown
	}
	return int(r.values.values[x*r.values.height+y])
}

// GrundyBoard returns the values of all positions with both piles below side; that of (x, y) is at x·side + y.
func (r *Ruleset) GrundyBoard(m *work.Meter, side int) []int32 {
	return newGrundyTable(m, r.moveBoard(m, side), side).values
}

// A grundySolver takes each cell's least excluded value. Whole lines of moves (the Nim moves, and
// diagonals of the band) are not followed one by one: each line of cells keeps the set of its values so far.
type grundySolver struct {
	*grundyTable
	m       *work.Meter
	charged int64
	nim     bool
	gaps    []int     // each d for which every (u, u+d) with u ≥ 1 is a move
	others  [][]int32 // for each u, the v of the remaining moves (u, v)
	used    []int     // each u that has some

	along   row     // the values of the current row
	columns []row   // by y
	lagged  [][]row // lagged[d][y−x+width] holds a diagonal's values, but for its last d rows
	seen    row
}

func newGrundyTable(m *work.Meter, moves *Board, width int) *grundyTable {
	height := moves.side
	s := &grundySolver{m: m, columns: make([]row, height)}
	defer func() { m.Charge(-s.charged) }()
	s.charge(int64(width*height) * 4)
	s.grundyTable = &grundyTable{width, height, make([]int32, width*height)}
	s.split(moves)
	for x := range width {
		s.along = s.along[:0]
		for y := range height {
			value := s.values[min(x, y)*height+max(x, y)]
			if y >= x {
				value = s.leastExcluded(x, y)
			}
			s.values[x*height+y] = value
			if s.nim {
				s.insert(&s.along, value)
				s.insert(&s.columns[y], value)
			}
		}
		for d, diagonals := range s.lagged {
			for y := 0; y < height && d <= x; y++ {
				s.insert(&diagonals[y-(x-d)+width], s.values[(x-d)*height+y])
			}
		}
	}
	return s.grundyTable
}

func (s *grundySolver) charge(bytes int64) {
	s.m.Charge(bytes)
	s.charged += bytes
}

func (s *grundySolver) insert(r *row, value int32) {
	for int(value)>>6 >= len(*r) {
		before := cap(*r)
		*r = append(*r, 0)
		s.charge(int64(cap(*r)-before) * 8)
	}
	r.set(int(value))
}

// split sorts the moves into whole lines and the rest. It empties moves of the lines.
func (s *grundySolver) split(moves *Board) {
	if s.nim = moves.row(0).count() == s.height-1; s.nim {
		for y := range s.height {
			moves.clear(0, y)
		}
	}
	for d := range min(maxDiagonals, s.height-1) {
		u := 1
		for moves.Has(u, u+d) {
			u++
		}
		if u+d < s.height {
			continue
		}
		for u := 1; u < s.height; u++ {
			moves.clear(u, u+d)
		}
		for s.gaps = append(s.gaps, d); len(s.lagged) <= d; {
			s.lagged = append(s.lagged, make([]row, s.width+s.height+maxDiagonals))
		}
	}
	for u := range s.width {
		s.charge(int64(moves.row(u).count()) * 8)
		var vs []int32
		for v := range moves.row(u).from(0) {
			vs = append(vs, int32(v))
		}
		if s.others = append(s.others, vs); vs != nil {
			s.used = append(s.used, u)
		}
	}
}

func (s *grundySolver) leastExcluded(x, y int) int32 {
	s.seen = s.seen[:0]
	steps := 0
	merge := func(r row) {
		for len(s.seen) < len(r) {
			s.seen = append(s.seen, 0)
		}
		for i, w := range r {
			s.seen[i] |= w
		}
		steps += len(r)
	}
	if s.nim {
		merge(s.along)
		merge(s.columns[y])
	}
	for _, d := range s.gaps {
		if diagonal := y - x + s.width; diagonal >= d {
			merge(s.lagged[0][diagonal-d])
		}
		if d > 0 {
			merge(s.lagged[d][y-x+s.width+d])
		}
	}
	for _, u := range s.used {
		if u > x {
			break
		}
		values := s.values[(x-u)*s.height:]
		for _, v := range s.others[u] {
			if int(v) > y {
				break
			}
			if value := values[y-int(v)]; int(value)>>6 < len(s.seen) {
				s.seen.set(int(value))
			} else {
				s.insert(&s.seen, value)
			}
		}
		steps += len(s.others[u])
	}
	s.m.Spend(1 + steps/32)
	for i, w := range s.seen {
		if ^w != 0 {
			return int32(i<<6 + bits.TrailingZeros64(^w))
		}
	}
	return int32(len(s.seen) << 6)
}
