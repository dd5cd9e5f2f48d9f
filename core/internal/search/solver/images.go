package solver

const imageCacheBits = 13

// An imageCache remembers the term of a key as it arose, before its rules chose among its mirror images.
// That choice costs more than the rest of a move. A new entry overwrites whatever shares its slot.
type imageCache [1 << imageCacheBits]image

type image struct {
	a, b uint64
	tag  uint32
	term term
}

// AddImage is [Solver.Add] for a component with several images. The function least gives the key
// that they share, and whether that is the negative of k. It is called only if k was not seen lately.
func (s *Solver) AddImage(k Key, negated bool, least func(Key) (Key, bool)) {
	tag := k.tag()
	hash := k.A*multiplier1 ^ (k.B+uint64(tag))*multiplier2
	entry := &s.images[hash>>(64-imageCacheBits)]
	if entry.a != k.A || entry.b != k.B || entry.tag != tag {
		shared, swapped := least(k)
		*entry = image{k.A, k.B, tag, s.term(shared, swapped)}
	}
	t := entry.term
	if negated {
		t = t.negative()
	}
	s.terms = append(s.terms, t)
}
