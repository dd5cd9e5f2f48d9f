package bitboard

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/intern"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// This file lets one piece of code play a game on boards of one word and of four.
// The game must be one that [AddSymmetric] suits.

// Code returns a move's code that holds three numbers, each a square or a step between squares.
func Code(first, second, third int) uint32 { return uint32(first | second<<8 | third<<16) }

// Decode undoes [Code].
func Decode(code uint32) (first, second, third int) {
	return int(uint8(code)), int(uint8(code >> 8)), int(code >> 16)
}

// FitsFourWords is [Fits] for a plane of four words.
func FitsFourWords(rows, columns int) bool {
	stride := max(rows, columns) + 1
	return stride < 255 && min(rows, columns)*stride <= 256 // a step along a diagonal must fit a byte
}

// A Board is what a solver's key stands for.
type Board[W Width] struct {
	A, B Plane[W]
	solver.Kind
}

// BoardOf returns the board of one word that a key holds, or its negative.
func BoardOf(k solver.Key, negated bool) Board[OneWord] {
	if negated {
		k.A, k.B = k.B, k.A
	}
	return Keys[OneWord]{}.Board(k)
}

// PlanesOf returns A and B for Left, and B and A for Right.
func (b Board[W]) PlanesOf(side game.Side) (own, other Plane[W]) {
	if side == game.Left {
		return b.A, b.B
	}
	return b.B, b.A
}

// Sorted returns the squares that are in both planes, in that of side alone, and in the other alone.
func (b Board[W]) Sorted(side game.Side) (both, own, other Plane[W]) {
	own, other = b.PlanesOf(side)
	return own.And(other), own.Without(other), other.Without(own)
}

// Within returns the part of b that lies in a region.
func (b Board[W]) Within(region Plane[W]) Board[W] {
	b.A, b.B = b.A.And(region), b.B.And(region)
	return b
}

// Keys turns boards into the solver's keys, and back. A key holds a board of one word
// as it is, for which the zero Keys will do. For a wider board it holds a number.
type Keys[W Width] struct{ wide *wideKeys }

// wideKeys numbers the boards of four words of one game.
type wideKeys struct {
	numbers intern.Table
	// oneWord is the same game on boards of one word, which takes over the regions that fit one.
	oneWord solver.RulesID
}

type allWideKeys struct{ byRules map[solver.RulesID]*wideKeys }

// WideKeys returns the keys for a game's boards of four words, given its rules on one.
func WideKeys(store *game.Store, oneWord solver.RulesID) Keys[FourWords] {
	all := game.Memo[allWideKeys](store)
	if all.byRules == nil {
		all.byRules = map[solver.RulesID]*wideKeys{}
	}
	if all.byRules[oneWord] == nil {
		all.byRules[oneWord] = &wideKeys{oneWord: oneWord}
	}
	return Keys[FourWords]{all.byRules[oneWord]}
}

// Board returns the board of a key.
func (keys Keys[W]) Board(k solver.Key) Board[W] {
	if len(*new(W)) == 0 {
		return Board[W]{Plane[W]{word0: k.A}, Plane[W]{word0: k.B}, k.Kind}
	}
	words := keys.wide.numbers.At(int(k.A))
	return Board[W]{Unpack[W](words, 0), Unpack[W](words, 1), k.Kind}
}

// Add hands a component to the solver.
func (keys Keys[W]) Add(s *solver.Solver, b Board[W]) {
	if len(*new(W)) == 0 {
		AddSymmetric(s, solver.Key{A: b.A.word0, B: b.B.word0, Kind: b.Kind}, false)
		return
	}
	var planes widePlanes
	b.B.AppendWords(b.A.AppendWords(planes[:0]))
	keys.wide.add(s, &planes, b.Kind)
}

// widePlanes holds the four words of A, and then those of B.
type widePlanes [8]uint64

// A piece is a square in use. Its mark has one bit for each plane.
type piece struct{ row, column, mark uint8 }

// add goes square by square, since a wide board that can be solved has few of its squares in use.
func (w *wideKeys) add(s *solver.Solver, planes *widePlanes, kind solver.Kind) {
	var room [256]piece
	pieces, rows, columns := planes.cropped(room[:0], kind.Stride)
	s.Store().Meter().Spend(len(pieces) / 16)
	kind.Stride = uint8(max(rows, columns) + 1)
	if Fits(rows, columns) {
		planes.lay(pieces, rows, columns, image{transposed: rows > columns})
		kind.Rules = w.oneWord
		AddSymmetric(s, solver.Key{A: planes[0], B: planes[4], Kind: kind}, false)
		return
	}
	chosen := balancedImage(pieces, rows, columns)
	planes.lay(pieces, rows, columns, chosen)
	number, _ := w.numbers.Add(s.Store().Meter(), planes[:])
	s.Add(solver.Key{A: uint64(number), Kind: kind}, chosen.swapped)
}

// cropped appends the pieces, placed in the least rectangle around them, and returns its size.
func (p *widePlanes) cropped(pieces []piece, stride uint8) (_ []piece, rows, columns int) {
	left, right := stride, uint8(0)
	var row, rowStart uint8
	for i := range 4 {
		a, b := p[i], p[4+i]
		for rest := a | b; rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros64(rest) & 63
			column := uint8(64*i+bit) - rowStart
			for ; column >= stride; column -= stride {
				row++
				rowStart += stride
			}
			left, right = min(left, column), max(right, column)
			pieces = append(pieces, piece{row, column, uint8(a>>bit&1 | b>>bit&1<<1)})
		}
	}
	top := pieces[0].row
	for i := range pieces {
		pieces[i].row -= top
		pieces[i].column -= left
	}
	return pieces, int(row-top) + 1, int(right-left) + 1
}

// An image says how to reflect a board, whether then to transpose it, and whether to swap its planes.
type image struct{ upsideDown, mirrored, transposed, swapped bool }

// balancedImage chooses an image that is no taller than it is wide, by the way that the board leans. That is quicker
// than making them all. Mirror images come out the same unless a lean is 0, and then they only take a key each.
func balancedImage(pieces []piece, rows, columns int) image {
	var mass, down, right [4]int // by mark
	for _, p := range pieces {
		y, x := 2*int(p.row)+1-rows, 2*int(p.column)+1-columns // from the centre
		weight := 101 + x*x + y*y                              // uneven, so that little cancels by chance
		mass[p.mark%4] += weight
		down[p.mark%4] += weight * y
		right[p.mark%4] += weight * x
	}
	chosen := image{swapped: mass[1] < mass[2]}
	heavier, lighter := 1, 2
	if chosen.swapped {
		heavier, lighter = 2, 1
	}
	leanDown := 7*down[heavier] + 2*down[lighter] + 3*down[3]
	leanRight := 7*right[heavier] + 2*right[lighter] + 3*right[3]
	chosen.upsideDown, chosen.mirrored = leanDown < 0, leanRight < 0
	chosen.transposed = rows > columns || rows == columns && max(leanDown, -leanDown) > max(leanRight, -leanRight)
	return chosen
}

// lay sets p to an image of some pieces.
func (p *widePlanes) lay(pieces []piece, rows, columns int, chosen image) {
	corner, down, right := 0, max(rows, columns)+1, 1
	if chosen.transposed {
		down, right = right, down
	}
	if chosen.upsideDown {
		corner, down = corner+(rows-1)*down, -down
	}
	if chosen.mirrored {
		corner, right = corner+(columns-1)*right, -right
	}
	*p = widePlanes{}
	a, b := (*[4]uint64)(p[:4]), (*[4]uint64)(p[4:])
	if chosen.swapped {
		a, b = b, a
	}
	for _, piece := range pieces {
		square := uint8(corner + int(piece.row)*down + int(piece.column)*right)
		a[square/64] |= uint64(piece.mark&1) << (square % 64)
		b[square/64] |= uint64(piece.mark>>1) << (square % 64)
	}
}
