// Package attempt lets a caller do without an answer that cannot be decided.
package attempt

import "github.com/upstar-cgt/upstar/core/work"

// Refusal runs f and returns the reason if it is undecided, or else nil.
func Refusal(m *work.Meter, f func()) error { return m.Catch(work.ErrUndecided, f) }

// Decided runs f and reports whether it was decided.
func Decided(m *work.Meter, f func()) bool { return Refusal(m, f) == nil }
