package solver

const aliasBits = 13

// An aliasCache remembers the terms of keys as they arose, before their rules chose among their
// mirror images. That choice costs more than the rest of a move. A new entry overwrites whatever shares its slot.
type aliasCache [1 << aliasBits]alias

type alias struct {
	a, b uint64
	term term
	kind uint32 // the stride and the rules, and never 0
}

// AddImage is [Solver.Add] for a component with several images. The function least gives the key
// that they share, and whether that is the negative of k. It is called only if k was not seen lately.
func (s *Solver) AddImage(k Key, negated bool, least func(Key) (Key, bool)) {
	kind := 1<<16 | uint32(k.Stride)<<8 | uint32(k.Rules)
	entry := &s.aliases[(k.A*0x9E3779B97F4A7C15^(k.B+uint64(kind))*0xD6E8FEB86659FD93)>>(64-aliasBits)]
	if entry.a != k.A || entry.b != k.B || entry.kind != kind {
		shared, swapped := least(k)
		*entry = alias{k.A, k.B, s.term(shared, swapped), kind}
	}
	t := entry.term
	if negated {
		t ^= 1
	}
	s.terms = append(s.terms, t)
}
