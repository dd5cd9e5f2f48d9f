package work

import "errors"

var errTried = errors.New("the steps allowed for a try have run out")

// Try runs f for about so many steps at most, and reports whether it finished.
// Tries may nest. Any other halt passes through.
func (m *Meter) Try(steps int64, f func()) bool {
	outer := m.deadline
	defer func() { m.deadline = outer }()
	if own := m.Steps() + max(steps, 1); outer == 0 || own < outer {
		m.deadline = own
	}
	err := m.Do(f)
	if err != nil && (err != errTried || m.deadline == outer) {
		Halt(err)
	}
	return err == nil
}

// Transient reports whether err comes from the meter and not from the question asked,
// so that the same work may succeed another time.
func Transient(err error) bool {
	var interrupt *Interrupt
	var full *MemoryError
	return errors.Is(err, errTried) || errors.As(err, &interrupt) || errors.As(err, &full)
}
