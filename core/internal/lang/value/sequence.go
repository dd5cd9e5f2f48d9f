package value

import "iter"

// A Sequence is a list, a string or a family. Its methods count from 0, and are given places that exist.
type Sequence interface {
	Value
	Len(e *Env) int64
	At(e *Env, i int64) Value
	// Slice returns the items from one place up to, and not including, another.
	Slice(e *Env, from, to int64) Value
}

// AsSequence returns v as a sequence, or refuses.
func (e *Env) AsSequence(v Value) Sequence {
	if s, ok := v.(Sequence); ok {
		return s
	}
	return e.AsList(v) // refuses, with the reason
}

// LenOf returns the length of a sequence, or refuses.
func (e *Env) LenOf(v Value) int64 {
	switch v := v.(type) {
	case List:
		return int64(len(v))
	case String:
		return v.Len(e)
	}
	return e.AsSequence(v).Len(e)
}

// Items goes through a sequence.
func (e *Env) Items(s Sequence) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if text, ok := s.(String); ok { // finding each place afresh would take quadratic time
			for _, r := range text {
				if e.Meter.Tick(); !yield(OfRune(r)) {
					return
				}
			}
			return
		}
		for i := range s.Len(e) {
			if e.Meter.Tick(); !yield(s.At(e, i)) {
				return
			}
		}
	}
}

// Place returns where item number i is, for the language's numbers: from 1, or from −1 at the end.
func (e *Env) Place(s Sequence, i Value) int64 {
	length := s.Len(e)
	n, small := i.(Int)
	if !small {
		i = e.OfInteger(e.AsInteger(i))
		n, small = i.(Int)
	}
	switch {
	case small && 1 <= n && int64(n) <= length:
		return int64(n) - 1
	case length == IntLimit && e.AsInteger(i).Sign() != 0:
		Refuse("this family is so large that only its first 2⁶¹ − 1 members can be reached, counting from the start")
	case small && n < 0 && int64(-n) <= length:
		return length + int64(n)
	}
	RefusePlace(e, s, i)
	return 0
}

// RefusePlace says that s has no item number i.
func RefusePlace(e *Env, s Sequence, i Value) {
	number := Shorten(e.AsInteger(i).String())
	if s.Len(e) == 0 {
		Refuse("this %s is empty, so it has no item %s", s.Kind().Name, number)
	}
	Refuse("this %s has items 1 to %d, and no item %s", s.Kind().Name, s.Len(e), number)
}
