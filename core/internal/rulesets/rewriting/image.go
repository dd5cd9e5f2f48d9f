package rewriting

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// add hands one region to the solver, under the key that all its symmetric images share.
func (e *engine) add(s *solver.Solver, b *bitboard, kind solver.Kind) {
	if e.planeCount <= keyPlanes {
		s.AddImage(e.keyOf(b, kind), false, e.least)
		return
	}
	least, negated := e.leastImage(b)
	s.Add(e.keyOf(&least, kind), negated)
}

func (e *engine) leastKey(k solver.Key) (_ solver.Key, negated bool) {
	var b bitboard
	e.load(&b, k)
	least, negated := e.leastImage(&b)
	return e.keyOf(&least, k.Kind), negated
}

// leastImage crops a region, and returns the least of its images and whether that is its negative.
func (e *engine) leastImage(b *bitboard) (least bitboard, negated bool) {
	rows := e.crop(b)
	// If the game has a symmetry that transposes, only the images that lie on their longer side are needed.
	upright, flipped := true, e.transposes
	if e.transposes && rows != b.columns {
		upright = rows < b.columns
		flipped = !upright
	}
	var images [transforms]bitboard
	if upright {
		e.reflect(b, rows, images[:transposed])
	}
	if flipped {
		other := e.transpose(b, rows)
		e.reflect(&other, b.columns, images[transposed:])
	}
	for i := range e.symmetries {
		symmetry := &e.symmetries[i]
		image := &images[symmetry.transform]
		if image.columns == 0 {
			continue
		}
		if symmetry.renaming != nil {
			renamed := e.rename(image, symmetry.renaming)
			image = &renamed
		}
		if least.columns == 0 || image.less(&least) {
			least, negated = *image, symmetry.negates
		}
	}
	return least, negated
}

func (b *bitboard) less(other *bitboard) bool {
	for p, plane := range b.planes {
		if plane != other.planes[p] {
			return plane < other.planes[p]
		}
	}
	return false
}

// crop shrinks b, which is not empty, to the rectangle around its squares, and returns how many rows that has.
func (e *engine) crop(b *bitboard) (rows int) {
	all := b.planes[0] | b.planes[1] | b.planes[2] | b.planes[3]
	width := uint(b.columns)
	row := uint64(1)<<width - 1
	corner := uint(0)
	for ; all&row == 0; all >>= width {
		corner += width
	}
	var shadow uint64 // the columns that are in use
	for ; all != 0; all >>= width {
		shadow |= all & row
		rows++
	}
	margin := uint(bits.TrailingZeros64(shadow))
	corner += margin
	columns := uint(bits.Len64(shadow)) - margin
	row = uint64(1)<<columns - 1
	for p := range e.planeCount {
		rest := b.planes[p] >> corner
		if columns == width {
			b.planes[p] = rest
			continue
		}
		b.planes[p] = 0
		for at := uint(0); rest != 0; at += columns {
			b.planes[p] |= rest & row << at
			rest >>= width
		}
	}
	b.columns = int(columns)
	return rows
}

// reflect sets images[t] to b under each transform t that does not transpose.
func (e *engine) reflect(b *bitboard, rows int, images []bitboard) {
	width := uint(b.columns)
	row := uint64(1)<<width - 1
	spare := uint(bitboardSquares - rows*b.columns)
	for p := range e.planeCount {
		plane := b.planes[p]
		var inverted uint64
		for rest, n := plane, rows; n > 0; n-- {
			inverted = inverted<<width | rest&row
			rest >>= width
		}
		// Reversing the bits turns a plane half round.
		images[0].planes[p] = plane
		images[upsideDown].planes[p] = inverted
		images[mirrored].planes[p] = bits.Reverse64(inverted) >> spare
		images[upsideDown|mirrored].planes[p] = bits.Reverse64(plane) >> spare
	}
	for t := range images {
		images[t].columns = b.columns
	}
}

func (e *engine) transpose(b *bitboard, rows int) bitboard {
	image := bitboard{columns: rows}
	width := uint(b.columns)
	for p := range e.planeCount {
		for row, rest := 0, b.planes[p]; rest != 0; row++ {
			for line := rest & (1<<width - 1); line != 0; line &= line - 1 {
				image.planes[p] |= 1 << ((bits.TrailingZeros64(line)*rows + row) & 63)
			}
			rest >>= width
		}
	}
	return image
}

func (e *engine) rename(b *bitboard, renaming []byte) bitboard {
	var sets squareSets
	e.decode(b, &sets)
	image := bitboard{columns: b.columns}
	for code := 1; code < e.codes; code++ {
		if code < len(renaming) {
			image.put(sets[code], renaming[code])
		} else {
			image.put(sets[code], uint8(code))
		}
	}
	return image
}
