// Package solver finds the values and the winners of positions, for every ruleset alike.
//
// A ruleset breaks a position into independent components and names each by a [Key], the
// same for all its mirror images. The solver asks for a component's moves, and for the
// components that a move leaves. What it learns is kept with the store.
package solver

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/work"
)

// A Key names a component. What A, B and Stride mean is up to its rules.
type Key struct {
	A, B   uint64
	Stride uint8
	// Rules is the number that [Solver.Register] gave.
	Rules uint8
	// Size measures how much play is left. Equal keys must have equal sizes.
	Size uint16
}

// A Move is a ruleset's own code for a move in its low 32 bits, under a rank.
// Moves of higher rank are tried first.
type Move int64

// NewMove returns the move with this code and rank.
func NewMove(code uint32, rank int) Move { return Move(rank)<<32 | Move(code) }

// Code returns the code that m was made with.
func (m Move) Code() uint32 { return uint32(m) }

// Rules say how components are played. Their dynamic type must be comparable.
type Rules interface {
	// Moves appends the moves of side. It may leave out one that another dominates.
	Moves(moves []Move, k Key, side game.Side) []Move
	// Play makes a move, and hands what is left to [Solver.Add] and [Solver.AddInt].
	Play(s *Solver, k Key, side game.Side, code uint32)
}

// A Position can hand its components to [Solver.Add] and [Solver.AddInt].
type Position interface{ Split(s *Solver) }

// A Solver holds what is known of the components met in one store.
type Solver struct {
	store *game.Store
	meter *work.Meter
	rules []Rules
	nodes nodeTable

	// Stacks, shared by all levels of a recursion.
	terms   []term
	moves   []Move
	options []game.Game

	integer int // what AddInt has been given since it was last taken
}

// A term is a component or its negative: the node's number, above a sign bit.
type term uint32

func (t term) negated() bool { return t&1 != 0 }

// begin returns the store's solver, rid of whatever a halt left on its stacks.
func begin(store *game.Store) *Solver {
	s := game.Memo[Solver](store)
	s.store, s.meter = store, store.Meter()
	s.terms, s.moves, s.options, s.integer = s.terms[:0], s.moves[:0], s.options[:0], 0
	return s
}

// Store returns the store that s belongs to.
func (s *Solver) Store() *game.Store { return s.store }

// Register returns the number that keys of these rules must carry.
func (s *Solver) Register(rules Rules) uint8 {
	if !slices.Contains(s.rules, rules) {
		s.rules = append(s.rules, rules)
	}
	return uint8(slices.Index(s.rules, rules))
}

// Add adds a component, or its negative, to the position being handed over.
func (s *Solver) Add(k Key, negated bool) {
	t := term(s.nodes.intern(s.meter, k)) << 1
	if negated {
		t |= 1
	}
	s.terms = append(s.terms, t)
}

// AddInt adds an integer to the position being handed over.
func (s *Solver) AddInt(n int) { s.integer += n }

func (s *Solver) takeInteger() game.Game {
	n := s.integer
	s.integer = 0
	return s.store.Int(n)
}
