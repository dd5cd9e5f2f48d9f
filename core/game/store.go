package game

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/work"
)

// A Store holds canonical forms and what is known of them. It only grows;
// to free its memory, drop it. It is not safe for concurrent use.
type Store struct {
	meter *work.Meter

	shapes  []shape
	options []word   // every shape's options: Left's, then Right's
	index   []uint64 // open-addressed: a shape's hash above its id

	large      []dyadic.Number
	largeIndex map[string]word

	upStars     []upStar
	upStarIndex pairTable

	sums      pairTable
	order     orderCache
	form      form
	questions []question // waiting, in comparisons within comparisons
	stack     []word     // options being gathered, by sums within sums

	memos []any
}

// A shape is a canonical form whose left stop is 0. Shape 0 is the game 0.
type shape struct {
	brackets
	rightCut    cut
	start       uint32 // where its options begin
	left, right uint32 // how many each side has; 0 for an up-star not yet unfolded
	negative    uint32 // the shape of its negative, or 0 if not yet known
	upStar      uint32 // its place in upStars, or 0 if it is not ups plus a nimber
	flags       uint8  // the tag of its left cut, and allSmall
	starBits    uint8  // every nimber within it is below 2 to this power
	meanDrop    uint8  // roughly how far its mean is below 0, in the units of [Store.Estimate]
	logSize     uint8  // see [Store.LogTreeSize]
}

const allSmall = 2

func (sh *shape) leftCut() cut { return cut(sh.flags & 1) }

var errShapes = errors.New("this needs more than the limit of 268 million distinct games")

// NewStore returns an empty store that works under m, or under a default meter if m is nil.
func NewStore(m *work.Meter) *Store {
	if m == nil {
		m = work.NewMeter(0, nil)
	}
	s := &Store{
		meter:       m,
		shapes:      []shape{{rightCut: 1, flags: allSmall}},
		index:       make([]uint64, 256),
		largeIndex:  map[string]word{},
		upStars:     []upStar{{}},
		upStarIndex: newPairTable(),
		sums:        newPairTable(),
		order:       newOrderCache(),
		form:        form{order: newOrderCache()},
	}
	s.shapes[0].brackets = s.bracketsOfUpStar(upStar{})
	return s
}

// Meter returns the meter that s works under.
func (s *Store) Meter() *work.Meter { return s.meter }

// Memo returns the one T that belongs to s, which starts as the zero T.
// A package keeps its tables about the games of s in an unexported T.
func Memo[T any](s *Store) *T {
	for _, memo := range s.memos { // there are few, and under WebAssembly a map is slow
		if found, ok := memo.(*T); ok {
			return found
		}
	}
	memo := new(T)
	s.memos = append(s.memos, memo)
	return memo
}

// reserve makes room for n more items, charging the meter for it.
func reserve[T any](m *work.Meter, items []T, n int) []T {
	if cap(items)-len(items) >= n {
		return items
	}
	var item T
	size := max(len(items)+n, cap(items)+cap(items)/2, 64)
	m.Charge(int64(size-cap(items)) * int64(unsafe.Sizeof(item)))
	return append(make([]T, 0, size), items...)
}

// optionsOf returns the options of a shape other than 0.
func (s *Store) optionsOf(id uint32) (left, right []word) {
	if s.shapes[id].left == 0 {
		s.unfold(id)
	}
	sh := &s.shapes[id]
	all := s.options[sh.start : sh.start+sh.left+sh.right]
	return all[:sh.left], all[sh.left:]
}

func (s *Store) leftCut(g word) cut  { return g.number() | s.shapes[g.shape()].leftCut() }
func (s *Store) rightCut(g word) cut { return s.plus(s.shapes[g.shape()].rightCut, g.number()) }

// intern returns the game with these canonical options and cuts, which is not a number.
// It overwrites the options.
func (s *Store) intern(left, right []word, leftCut, rightCut cut) word {
	stop := leftCut.number()
	hash := uint64(len(left))
	for _, side := range [2][]word{left, right} {
		for i, option := range side {
			side[i] = s.minus(option, stop)
		}
		slices.Sort(side)
		for _, option := range side {
			hash = mix(hash, uint64(option))
		}
	}
	if leftCut.number() == rightCut.number() {
		if id, ok := s.recogniseUpStar(left, right); ok {
			return stop | word(id)
		}
	}
	if len(s.shapes)*4 > len(s.index)*3 {
		s.growIndex()
	}
	hash >>= 32
	mask := uint64(len(s.index) - 1)
	slot := hash & mask
	for ; s.index[slot] != 0; slot = (slot + 1) & mask {
		if entry := s.index[slot]; entry>>32 == hash {
			if l, r := s.optionsOf(uint32(entry)); slices.Equal(l, left) && slices.Equal(r, right) {
				return stop | word(uint32(entry))
			}
		}
	}
	sh := shape{flags: uint8(leftCut&1) | allSmall, rightCut: s.minus(rightCut, stop)}
	sh.brackets = s.bracketsOf(left, right, 0, sh.rightCut.number())
	s.storeOptions(&sh, left, right)
	nodes := uint64(1)
	for _, option := range s.options[sh.start:] {
		inner := &s.shapes[option.shape()]
		if inner.flags&allSmall == 0 || option.number() != 0 {
			sh.flags &^= allSmall
		}
		nodes += treeSize(inner.logSize)
		sh.starBits = max(sh.starBits, inner.starBits)
	}
	sh.meanDrop = s.estimateDrop(left, right, sh.rightCut)
	sh.logSize = logSizeOf(nodes)
	id := s.addShape(sh)
	s.index[slot] = hash<<32 | uint64(id)
	return stop | word(id)
}

func (s *Store) storeOptions(sh *shape, left, right []word) {
	if uint64(len(s.options)+len(left)+len(right)) >= 1<<32 {
		work.Halt(errShapes)
	}
	s.options = reserve(s.meter, s.options, len(left)+len(right))
	sh.start, sh.left, sh.right = uint32(len(s.options)), uint32(len(left)), uint32(len(right))
	s.options = append(append(s.options, left...), right...)
}

func (s *Store) addShape(sh shape) uint32 {
	if len(s.shapes) > int(tagMask) {
		work.Halt(errShapes)
	}
	s.shapes = append(reserve(s.meter, s.shapes, 1), sh)
	return uint32(len(s.shapes) - 1)
}

func (s *Store) growIndex() {
	size := len(s.index)
	for len(s.shapes)*4 > size*3 {
		size *= 2
	}
	s.meter.Charge(int64(size-len(s.index)) * 8)
	index := make([]uint64, size)
	mask := uint64(size - 1)
	for _, entry := range s.index {
		if entry != 0 {
			slot := entry >> 32 & mask
			for index[slot] != 0 {
				slot = (slot + 1) & mask
			}
			index[slot] = entry
		}
	}
	s.index = index
}
