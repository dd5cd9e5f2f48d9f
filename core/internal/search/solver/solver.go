// Package solver finds the values and the winners of positions, for every ruleset alike.
//
// A ruleset breaks a position into independent components and names each by a [Key], the
// same for all its mirror images. The solver asks for a component's moves, and for the
// components that a move leaves. What it learns is kept with the store.
//
// Who wins a sum is found by search (search.go), over contests (contest.go) whose results
// are remembered (results.go). A value comes from all its options (value.go), or from a few
// of them and searches which show that the others do not matter (guess.go).
package solver

import (
	"slices"
	"unsafe"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// A Key names a component. What A, B and Stride mean is up to its rules.
type Key struct {
	A, B   uint64
	Stride uint8
	// Rules is the number that [Solver.Register] gave.
	Rules uint8
	// Method affects only speed. The first that a component is given stays.
	Method Method
}

// A Method is a way to find a component's value.
type Method uint8

const (
	// Small values every option, and does so even in a search, which then drops the component.
	Small Method = iota
	// AllOptions values every option.
	AllOptions
	// ProbeFirst is AllOptions, after searching for a simple value if the component stands on the board asked about.
	ProbeFirst
	// FewOptions searches for a simple value, and failing that values only the options that matter.
	// It pays where few do, and where the ranks of the moves point to them.
	FewOptions
)

// Above returns m for a size above small, and otherwise [Small].
func (m Method) Above(small, size int) Method {
	if size <= small {
		return Small
	}
	return m
}

// A Move is a ruleset's own code for a move in its low 32 bits, under a rank.
// Moves of higher rank are tried first; a rank of 6 is about a gain of 1.
type Move int64

// NewMove returns the move with this code and rank.
func NewMove(code uint32, rank int) Move { return Move(rank)<<32 | Move(code) }

// Code returns the code that m was made with.
func (m Move) Code() uint32 { return uint32(m) }

// Rules say how components are played. Their dynamic type must be comparable.
type Rules interface {
	// Moves appends the moves of side. It may leave out one that another dominates.
	// Where the method is [Small] all will be played, so that they need no ranks.
	Moves(moves []Move, k Key, side game.Side) []Move
	// Play makes a move, and hands what is left to [Solver.Add] and [Solver.AddInt].
	Play(s *Solver, k Key, side game.Side, code uint32)
}

// BoundedRules can also tell the least that a component is worth.
type BoundedRules interface {
	Rules
	// Bound returns a game that is no better for side than the component.
	// It may use [Solver.Worth] on smaller components.
	Bound(s *Solver, k Key, side game.Side) game.Game
}

// A Position can hand its components to [Solver.Add] and [Solver.AddInt].
type Position interface{ Split(s *Solver) }

// A Solver holds what is known of the components met in one store.
type Solver struct {
	store   *game.Store
	meter   *work.Meter
	rules   []Rules
	bounded []BoundedRules // the same, or nil: a type assertion is slow in wasm
	nodes   nodeTable
	known   resultTable
	aliases aliasCache

	// Stacks, shared by all levels of a recursion.
	terms      []term
	moves      []Move
	options    []game.Game
	trials     []trial
	stackBytes int64 // what has been charged for them

	integer    int  // what AddInt has been given since it was last taken
	exhaustive bool // treats FewOptions as AllOptions
}

// A term is a component or its negative: the node's number, above a sign bit.
type term uint32

func (t term) negated() bool { return t&1 != 0 }

func (s *Solver) node(t term) *node { return s.nodes.at(uint32(t >> 1)) }

// begin returns the store's solver, rid of whatever a halt left on its stacks.
func begin(store *game.Store) *Solver {
	s := game.Memo[Solver](store)
	s.store, s.meter = store, store.Meter()
	s.terms, s.moves, s.options, s.trials = s.terms[:0], s.moves[:0], s.options[:0], s.trials[:0]
	s.integer, s.exhaustive = 0, false
	return s
}

// appendMoves pushes the moves of side, and charges for what the stacks have grown by.
// On a wide board they can hold more than all the tables.
func (s *Solver) appendMoves(k Key, side game.Side) {
	first := len(s.moves)
	s.moves = s.rules[k.Rules].Moves(s.moves, k, side)
	s.meter.Spend((len(s.moves) - first) / 2)
	bytes := int64(4*cap(s.terms) + 8*(cap(s.moves)+cap(s.options)) + int(unsafe.Sizeof(trial{}))*cap(s.trials))
	if bytes > s.stackBytes {
		s.meter.Charge(bytes - s.stackBytes)
		s.stackBytes = bytes
	}
}

// Store returns the store that s belongs to.
func (s *Solver) Store() *game.Store { return s.store }

// Register returns the number that keys of these rules must carry.
func (s *Solver) Register(rules Rules) uint8 {
	if !slices.Contains(s.rules, rules) {
		bounded, _ := rules.(BoundedRules)
		s.rules, s.bounded = append(s.rules, rules), append(s.bounded, bounded)
	}
	return uint8(slices.Index(s.rules, rules))
}

// Add adds a component, or its negative, to the position being handed over.
func (s *Solver) Add(k Key, negated bool) { s.terms = append(s.terms, s.term(k, negated)) }

func (s *Solver) term(k Key, negated bool) term {
	t := term(s.nodes.intern(s.meter, k)) << 1
	if negated {
		t |= 1
	}
	return t
}

// AddInt adds an integer to the position being handed over.
func (s *Solver) AddInt(n int) { s.integer += n }

func (s *Solver) takeInteger() game.Game {
	n := s.integer
	s.integer = 0
	return s.store.Int(n)
}
