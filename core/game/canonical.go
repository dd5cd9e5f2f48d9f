package game

import (
	"math"
	"math/bits"
	"slices"
)

// A form is the one game being simplified. It is never stored: reversibility is tested
// against its options as they arrived, and the answers are cached under its serial number.
type form struct {
	options  [2][]word
	leftStop word
	outline  shape // only its brackets and its right cut are set
	serial   uint32
	order    orderCache
	kept     [2][]word
	pending  []word
}

const maxSerial = 1 << 31

// Make returns the value of {left | right}.
func (s *Store) Make(left, right []Game) Game {
	s.stack = s.stack[:0]
	if g, ok := s.mex(left, right); ok {
		return g
	}
	s.pushBest(Left, left)
	middle := len(s.stack)
	s.pushBest(Right, right)
	return Game{s.simplify(0, middle)}
}

// pushBest pushes the undominated options. The most promising goes first, since it tends
// to dominate the poor ones by their stops alone, before they are compared with one another.
func (s *Store) pushBest(side Side, options []Game) {
	if len(options) == 0 {
		return
	}
	from, top := len(s.stack), math.MinInt
	s.stack = append(s.stack, 0)
	for _, option := range options {
		sh := &s.shapes[option.w.shape()]
		height := s.estimate(option.w)<<8 + bits.OnesCount64(sh.atLeast) - bits.OnesCount64(sh.atMost)
		if side == Right {
			height = -height
		}
		if height > top {
			top, s.stack[from] = height, option.w
		}
	}
	for _, option := range options {
		s.stack = s.keep(side, s.stack, from, option.w)
	}
}

// Best returns the options that no other dominates for side, without repeats.
func (s *Store) Best(side Side, options []Game) []Game {
	var kept []word
	for _, option := range options {
		kept = s.keep(side, kept, 0, option.w)
	}
	return s.translated(kept, 0)
}

// keep adds option to the undominated options list[from:], unless one of them
// dominates it, and drops those that it dominates.
func (s *Store) keep(side Side, list []word, from int, option word) []word {
	if s.dominated(side, option, list[from:]) {
		return list
	}
	kept := s.undominated(side, list[from:], option)
	return append(list[:from+len(kept)], option)
}

// dominated reports whether one of others is at least as good as option.
func (s *Store) dominated(side Side, option word, others []word) bool {
	s.meter.Spend(1 + len(others)/4)
	if slices.Contains(others, option) {
		return true
	}
	for _, other := range others {
		if side == Left && s.lessEq(option, other) || side == Right && s.lessEq(other, option) {
			return true
		}
	}
	return false
}

// undominated drops from options, in place, those that rival is at least as good as.
func (s *Store) undominated(side Side, options []word, rival word) []word {
	n := 0
	for _, option := range options {
		if side == Left && !s.lessEq(option, rival) || side == Right && !s.lessEq(rival, option) {
			options[n] = option
			n++
		}
	}
	return options[:n]
}

// simplify pops the undominated options stack[base:middle] and stack[middle:], and returns their game.
func (s *Store) simplify(base, middle int) word {
	left, right := s.stack[base:middle], s.stack[middle:]
	s.stack = s.stack[:base]

	var low, high cut
	for i, option := range left {
		if c := s.rightCut(option); i == 0 || s.less(low, c) {
			low = c
		}
	}
	for i, option := range right {
		if c := s.leftCut(option); i == 0 || s.less(c, high) {
			high = c
		}
	}
	if len(left) == 0 || len(right) == 0 || s.less(low, high) {
		return s.simplest(low, high, len(left) > 0, len(right) > 0)
	}

	f := &s.form
	f.options = [2][]word{left, right}
	f.leftStop = low.number()
	f.outline.rightCut = s.minus(high, f.leftStop)
	f.outline.brackets = s.bracketsOf(left, right, f.leftStop, high.number())
	f.order.writes = 0 // only what one form needs should make its cache grow
	f.serial++
	if f.serial == maxSerial {
		f.serial = 1
		clear(f.order.entries)
	}
	s.bypass(Left)
	s.bypass(Right)
	return s.intern(f.kept[Left], f.kept[Right], low, high)
}

// bypass sets form.kept[side] to that side's options with the reversible ones bypassed.
//
// The form is not a number, so by number avoidance an option that is a number and could be
// reversed is dominated, and so is whatever replaces an option reversed through a number.
func (s *Store) bypass(side Side) {
	f := &s.form
	kept := f.kept[side][:0]
	f.pending = f.pending[:0]
	for _, option := range f.options[side] {
		if !s.reverses(side, option) {
			kept = append(kept, option)
		}
	}
	for i := 0; i < len(f.pending); i++ {
		if option := f.pending[i]; !s.reverses(side, option) {
			kept = s.keep(side, kept, 0, option)
		}
	}
	f.kept[side] = kept
}

// reverses reports whether an option of the form is reversible, and queues what replaces it.
func (s *Store) reverses(side Side, option word) bool {
	if option.shape() == 0 {
		return false
	}
	f := &s.form
	for _, reply := range s.sideOptions(option.shape(), side.Opponent()) {
		reply = s.plus(reply, option.number())
		if !s.formAtLeast(side, reply) {
			continue
		}
		if reply.shape() != 0 {
			for _, next := range s.sideOptions(reply.shape(), side) {
				s.meter.Spend(1 + len(f.pending)/64)
				next = s.plus(next, reply.number())
				if !slices.Contains(f.pending, next) {
					f.pending = append(f.pending, next)
				}
			}
		}
		return true
	}
	return false
}

func (s *Store) sideOptions(id uint32, side Side) []word {
	left, right := s.optionsOf(id)
	if side == Left {
		return left
	}
	return right
}

// formAtLeast reports whether the form is at least as good as g for side.
func (s *Store) formAtLeast(side Side, g word) bool {
	f := &s.form
	var v verdict
	sh := &s.shapes[g.shape()]
	if side == Left {
		v = s.quickLessEq(s.minus(g.number(), f.leftStop), sh, &f.outline)
	} else {
		v = s.quickLessEq(s.minus(f.leftStop, g.number()), &f.outline, sh)
	}
	if v != unsure {
		return v == holds
	}
	key := f.serial<<1 | uint32(side)
	if e := f.order.entry(g, key); e.game == g && e.other == key {
		return e.holds
	}
	s.meter.Enter()
	atLeast := true
	for _, option := range f.options[side.Opponent()] {
		if s.atLeast(side, g, option) {
			atLeast = false
			break
		}
	}
	if atLeast {
		for _, option := range s.sideOptions(g.shape(), side) {
			if s.formAtLeast(side.Opponent(), s.plus(option, g.number())) {
				atLeast = false
				break
			}
		}
	}
	s.meter.Leave()
	s.remember(&f.order, g, key, atLeast)
	return atLeast
}
