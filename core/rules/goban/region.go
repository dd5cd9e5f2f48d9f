package goban

import (
	"encoding/binary"
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// A Region is an area that immortal stones cut off from the rest of the board.
type Region struct {
	// Name is that of the region's first point, such as "C17".
	Name  string
	Cells []int
	// Solved is false for a region that is too open to solve.
	Solved bool
	// Values holds the value when Left wins every ko, and when Right does, indexed by side.
	Values [2]game.Game
	// Enclosed is true if the immortal stones round the region are all of one colour.
	// Count is then its value if no invasion can live, and its owner can do no better.
	Enclosed bool
	Count    int
}

// Regions returns the regions from the top left, each solved if a bounded amount of work can do it.
func (p Position) Regions(s *game.Store) []Region {
	var regions []Region
	for _, cells := range p.regions() {
		regions = append(regions, p.region(s, cells))
	}
	return regions
}

type solution struct {
	value  span
	solved bool
}

type solutions struct{ game.Cache[string, solution] }

func (b board) region(s *game.Store, cells []int) Region {
	s.Meter().Spend(4 * len(cells))
	r := Region{Name: b.name(cells[0]), Cells: cells}
	for _, side := range sides {
		if !b.touches(immortal[side], cells...) || b.touches(immortal[side.Opponent()], cells...) {
			continue
		}
		r.Enclosed = true
		for _, cell := range cells {
			switch b.cells[cell] {
			case vacant:
				r.Count += signed(side, 1)
			case mortal[side.Opponent()]:
				r.Count += signed(side, 2)
			}
		}
		// Where every point touches the wall, at any size, an invader has nowhere to make an eye.
		if !slices.ContainsFunc(cells, func(cell int) bool { return !b.touches(immortal[side], cell) }) {
			r.Solved, r.Values = true, exactly(s.Int(r.Count))
		}
	}
	if !r.Solved && len(cells) <= maxPoints {
		sh, st := b.local(cells)
		var key []byte
		for _, a := range append([]set{st.stones[0], st.stones[1], st.safe[0], st.safe[1]}, sh...) {
			key = binary.AppendUvarint(key, uint64(a))
		}
		found := game.Memo[solutions](s).Get(s, string(key), func() solution {
			value, solved := solve(s, sh, st)
			s.Meter().Charge(int64(len(key)))
			return solution{value, solved}
		})
		if found.solved {
			r.Solved, r.Values = true, found.value
		}
	}
	return r
}
