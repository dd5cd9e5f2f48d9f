package bitboard

import "math/bits"

// A Width says how many words a [Plane] has. Code that takes one as a type parameter is compiled once for each.
type Width interface{ OneWord | FourWords }

// A width is the type of each word after the first, which either takes no room or holds a word.
// That keeps a plane in registers, whereas an array of several words is copied through memory at every step.
type (
	OneWord   [0]uint64
	FourWords [1]uint64
)

// A Plane is a set of squares, numbered from 0.
//
// Its methods are written so that for one word they are inlined, and leave a single instruction.
// In them, i is 0 if the plane has more words, and −1 if not.
type Plane[W Width] struct {
	word3, word2, word1 W // these come first, since a last field of no size is padded
	word0               uint64
}

// Word returns the plane whose first 64 squares are those of a word.
func Word[W Width](squares uint64) Plane[W] { return Plane[W]{word0: squares} }

// Square returns the plane of one square.
func Square[W Width](number int) (x Plane[W]) {
	n := uint(number)
	x.word0 = 1 << n
	if i := len(x.word1) - 1; i == 0 {
		x.word1[i], x.word2[i], x.word3[i] = 1<<(n-64), 1<<(n-128), 1<<(n-192)
	}
	return x
}

// FirstSquares returns the plane of the squares below a number.
func FirstSquares[W Width](count uint8) Plane[W] {
	const all = ^uint64(0)
	return planeOf[W](all, all, all, all).Up(count).Xor(planeOf[W](all, all, all, all))
}

// planeOf leaves out the words that the width has no room for.
func planeOf[W Width](w0, w1, w2, w3 uint64) (x Plane[W]) {
	x.word0 = w0
	if i := len(x.word1) - 1; i == 0 {
		x.word1[i], x.word2[i], x.word3[i] = w1, w2, w3
	}
	return x
}

func (x Plane[W]) words() (w0, w1, w2, w3 uint64) {
	if i := len(x.word1) - 1; i == 0 {
		return x.word0, x.word1[i], x.word2[i], x.word3[i]
	}
	return x.word0, 0, 0, 0
}

// Low returns the first 64 squares as a word.
func (x Plane[W]) Low() uint64 { return x.word0 }

// AppendWords appends the words of x, which [Unpack] reads.
func (x Plane[W]) AppendWords(words []uint64) []uint64 {
	if i := len(x.word1) - 1; i == 0 {
		return append(words, x.word0, x.word1[i], x.word2[i], x.word3[i])
	}
	return append(words, x.word0)
}

// Unpack returns one of some planes whose words have been appended to each other.
func Unpack[W Width](words []uint64, plane int) Plane[W] {
	if len(*new(W)) == 0 {
		return Plane[W]{word0: words[plane]}
	}
	words = words[4*plane:]
	return planeOf[W](words[0], words[1], words[2], words[3])
}

// Empty reports whether x has no square.
func (x Plane[W]) Empty() bool {
	if i := len(x.word1) - 1; i == 0 {
		return x.word0|x.word1[i]|x.word2[i]|x.word3[i] == 0
	}
	return x.word0 == 0
}

// And returns the squares of both x and y.
func (x Plane[W]) And(y Plane[W]) Plane[W] {
	x.word0 &= y.word0
	if i := len(x.word1) - 1; i == 0 {
		x.word1[i] &= y.word1[i]
		x.word2[i] &= y.word2[i]
		x.word3[i] &= y.word3[i]
	}
	return x
}

// Or returns the squares of x or y.
func (x Plane[W]) Or(y Plane[W]) Plane[W] {
	x.word0 |= y.word0
	if i := len(x.word1) - 1; i == 0 {
		x.word1[i] |= y.word1[i]
		x.word2[i] |= y.word2[i]
		x.word3[i] |= y.word3[i]
	}
	return x
}

// Xor returns the squares of just one of x and y.
func (x Plane[W]) Xor(y Plane[W]) Plane[W] {
	x.word0 ^= y.word0
	if i := len(x.word1) - 1; i == 0 {
		x.word1[i] ^= y.word1[i]
		x.word2[i] ^= y.word2[i]
		x.word3[i] ^= y.word3[i]
	}
	return x
}

// Without returns the squares of x that y lacks.
func (x Plane[W]) Without(y Plane[W]) Plane[W] {
	x.word0 &^= y.word0
	if i := len(x.word1) - 1; i == 0 {
		x.word1[i] &^= y.word1[i]
		x.word2[i] &^= y.word2[i]
		x.word3[i] &^= y.word3[i]
	}
	return x
}

// Up adds n to each square's number, and drops those that pass the end.
func (x Plane[W]) Up(n uint8) Plane[W] {
	if len(x.word1) == 0 {
		x.word0 <<= n
		return x
	}
	return x.up(n)
}

func (x Plane[W]) up(n uint8) Plane[W] {
	w0, w1, w2, w3 := x.words()
	for ; n >= 64; n -= 64 {
		w0, w1, w2, w3 = 0, w0, w1, w2
	}
	rest := 64 - n
	return planeOf[W](w0<<n, w1<<n|w0>>rest, w2<<n|w1>>rest, w3<<n|w2>>rest)
}

// Down takes n from each square's number, and drops those that fall below 0.
func (x Plane[W]) Down(n uint8) Plane[W] {
	if len(x.word1) == 0 {
		x.word0 >>= n
		return x
	}
	return x.down(n)
}

func (x Plane[W]) down(n uint8) Plane[W] {
	w0, w1, w2, w3 := x.words()
	for ; n >= 64; n -= 64 {
		w0, w1, w2, w3 = w1, w2, w3, 0
	}
	rest := 64 - n
	return planeOf[W](w0>>n|w1<<rest, w1>>n|w2<<rest, w2>>n|w3<<rest, w3>>n)
}

// Count returns how many squares x has.
func (x Plane[W]) Count() int {
	if len(x.word1) == 0 {
		return bits.OnesCount64(x.word0)
	}
	return x.count()
}

//go:noinline
func (x Plane[W]) count() int {
	w0, w1, w2, w3 := x.words()
	return bits.OnesCount64(w0) + bits.OnesCount64(w1) + bits.OnesCount64(w2) + bits.OnesCount64(w3)
}

// First returns the least number of a square of x, which is not empty.
func (x Plane[W]) First() int {
	if len(x.word1) == 0 {
		return bits.TrailingZeros64(x.word0)
	}
	return x.first()
}

//go:noinline
func (x Plane[W]) first() int {
	w0, w1, w2, w3 := x.words()
	switch {
	case w0 != 0:
		return bits.TrailingZeros64(w0)
	case w1 != 0:
		return 64 + bits.TrailingZeros64(w1)
	case w2 != 0:
		return 128 + bits.TrailingZeros64(w2)
	}
	return 192 + bits.TrailingZeros64(w3)
}

// WithoutFirst returns x without its first square.
func (x Plane[W]) WithoutFirst() Plane[W] {
	if len(x.word1) == 0 {
		x.word0 &= x.word0 - 1
		return x
	}
	return x.withoutFirst()
}

func (x Plane[W]) withoutFirst() Plane[W] {
	w0, w1, w2, w3 := x.words()
	less0, borrow := bits.Sub64(w0, 1, 0)
	less1, borrow := bits.Sub64(w1, 0, borrow)
	less2, borrow := bits.Sub64(w2, 0, borrow)
	return planeOf[W](w0&less0, w1&less1, w2&less2, w3&(w3-borrow))
}

// OnlyFirst returns the plane of the first square of x.
func (x Plane[W]) OnlyFirst() Plane[W] {
	if len(x.word1) == 0 {
		x.word0 &= -x.word0
		return x
	}
	return x.onlyFirst()
}

func (x Plane[W]) onlyFirst() Plane[W] { return x.Xor(x.withoutFirst()) }

// plus adds each word of y to that of x. If y lies in x, the carries clear the squares of x that follow one of y without a gap.
func (x Plane[W]) plus(y Plane[W]) Plane[W] {
	x.word0 += y.word0
	if i := len(x.word1) - 1; i == 0 {
		x.word1[i] += y.word1[i]
		x.word2[i] += y.word2[i]
		x.word3[i] += y.word3[i]
	}
	return x
}

// Reversed returns the first squares of x, which has no others, in the opposite order.
func (x Plane[W]) Reversed(count int) Plane[W] {
	w0, w1, w2, w3 := x.words()
	if len(x.word1) == 0 {
		return Plane[W]{word0: bits.Reverse64(w0) >> ((64 - count) & 63)}
	}
	return planeOf[W](bits.Reverse64(w3), bits.Reverse64(w2), bits.Reverse64(w1), bits.Reverse64(w0)).Down(uint8(256 - count))
}

// Less is an order of planes, for choosing one among several.
func (x Plane[W]) Less(y Plane[W]) bool {
	if len(x.word1) == 0 {
		return x.word0 < y.word0
	}
	return x.less(y)
}

func (x Plane[W]) less(y Plane[W]) bool { return !x.Xor(y).onlyFirst().And(y).Empty() }

// Neighbours returns the squares next to one of x, in a row or a column.
func (x Plane[W]) Neighbours(stride uint8) Plane[W] {
	if len(x.word1) == 0 {
		return Plane[W]{word0: Neighbours(x.word0, stride)}
	}
	return x.up(1).Or(x.down(1)).Or(x.up(stride)).Or(x.down(stride))
}

// Around returns x and the squares a king's move from it.
func (x Plane[W]) Around(stride uint8) Plane[W] {
	x = x.Or(x.Up(1)).Or(x.Down(1))
	return x.Or(x.Up(stride)).Or(x.Down(stride))
}

// Region returns the squares of x that are connected to its first along rows and columns.
func (x Plane[W]) Region(stride uint8) Plane[W] {
	region := x.OnlyFirst()
	for {
		grown := region.Or(region.Up(1)).Or(region.Down(1)).Or(region.Up(stride)).Or(region.Down(stride))
		grown = grown.Or(x.Without(x.plus(region))).And(x)
		if grown == region || grown == x {
			return grown
		}
		region = grown
	}
}

// KingsRegion is [Plane.Region] with diagonals too.
func (x Plane[W]) KingsRegion(stride uint8) Plane[W] {
	region := x.OnlyFirst()
	for {
		grown := region.Around(stride).Or(x.Without(x.plus(region))).And(x)
		if grown == region || grown == x {
			return grown
		}
		region = grown
	}
}
