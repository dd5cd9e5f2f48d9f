// Package attempt lets a caller do without an answer that cannot be decided,
// while every other halt, such as an interrupt, still ends its work.
package attempt

import "github.com/upstar-cgt/upstar/core/work"

type declined struct{ error }

// Decline halts with a refusal that [Refusal] catches.
func Decline(reason error) { work.Halt(declined{reason}) }

// Refusal runs f and returns the reason if it declined, or else nil.
func Refusal(m *work.Meter, f func()) error {
	err := m.Do(f)
	if _, ok := err.(declined); err != nil && !ok {
		work.Halt(err)
	}
	return err
}

// Decided runs f and reports whether it ended without declining.
func Decided(m *work.Meter, f func()) bool { return Refusal(m, f) == nil }
