// Package attempt runs work that may be refused, for callers that can do without its answer.
package attempt

import (
	"errors"

	"github.com/upstar-cgt/upstar/core/work"
)

// Refusal runs f and returns the refusal that ended it, or nil. An interrupt or a lack of memory still halts.
func Refusal(m *work.Meter, f func()) error {
	err := m.Do(f)
	if err != nil && (errors.As(err, new(*work.Interrupt)) || errors.As(err, new(*work.MemoryError))) {
		work.Halt(err)
	}
	return err
}

// Decided runs f and reports whether it ended without a [Refusal].
func Decided(m *work.Meter, f func()) bool { return Refusal(m, f) == nil }
