// Package work keeps long computations interruptible and within a memory budget.
//
// The mathematics calls [Meter.Tick] as it goes and [Meter.Charge] before it
// allocates. Either may halt the computation by unwinding to the nearest
// [Meter.Do], which returns the reason. Code that can halt must leave its tables
// consistent at those calls, so that it goes on giving right answers afterwards.
package work

import (
	"fmt"
	"runtime"
)

// DefaultMemory is the budget, in bytes, of a meter that is given none.
const DefaultMemory = 1 << 30

const (
	// ticksPerPoll makes a poll come about once a millisecond, at a tick per small step.
	ticksPerPoll = 4096
	// maxDepth keeps a goroutine's stack far below the size at which Go ends the process.
	maxDepth = 400_000
	// hostDepth is how many levels may pile up on a browser's own stack, which overflows
	// near 7,000 frames with an error that recover cannot catch.
	hostDepth = 128
)

// A Meter watches one computation at a time. It is not safe for concurrent use.
type Meter struct {
	poll         func() error
	budget, used int64
	fuel         int
	steps        int64
	deadline     int64 // the step at which the innermost try gives up, or 0
	depth        int
	unwoundAt    int
}

// NewMeter returns a meter with a budget in bytes, or [DefaultMemory] for 0.
// If poll is not nil it is called often, and an error from it halts the work.
func NewMeter(budget int64, poll func() error) *Meter {
	if budget <= 0 {
		budget = DefaultMemory
	}
	return &Meter{poll: poll, budget: budget, fuel: ticksPerPoll}
}

// A MemoryError reports work that needed more than its budget.
type MemoryError struct{ Budget int64 }

func (e *MemoryError) Error() string {
	size := fmt.Sprintf("%d MiB", e.Budget>>20)
	switch {
	case e.Budget%(1<<30) == 0:
		size = fmt.Sprintf("%d GiB", e.Budget>>30)
	case e.Budget < 1<<20:
		size = fmt.Sprintf("%d bytes", e.Budget)
	}
	return "this needs more than the memory limit of " + size + "; raise it with --memory or in the page's settings"
}

// An Interrupt reports work that its poll function stopped.
type Interrupt struct{ Cause error }

func (e *Interrupt) Error() string { return e.Cause.Error() }
func (e *Interrupt) Unwrap() error { return e.Cause }

type halt struct{ error }

// Halt abandons the computation: the nearest [Meter.Do] returns err.
func Halt(err error) { panic(halt{err}) }

// Do runs f and returns the error that halted it, if one did. It is for the outermost caller,
// which takes interrupts too; the work within it uses [Meter.Catch].
func (m *Meter) Do(f func()) (err error) {
	depth := m.depth
	defer func() {
		m.depth, m.unwoundAt = depth, min(m.unwoundAt, depth)
		switch r := recover().(type) {
		case nil:
		case halt:
			err = r.error
		default:
			panic(r)
		}
	}()
	f()
	return nil
}

// Tick records one small step, of the order of 100 ns.
func (m *Meter) Tick() {
	m.fuel--
	if m.fuel < 0 {
		m.refuel()
	}
}

// Spend records n small steps at once.
func (m *Meter) Spend(n int) {
	m.fuel -= n
	if m.fuel < 0 {
		m.refuel()
	}
}

//go:noinline
func (m *Meter) refuel() {
	m.steps += int64(ticksPerPoll - m.fuel)
	m.fuel = ticksPerPoll
	if m.deadline != 0 && m.steps >= m.deadline {
		Halt(errOutOfSteps)
	}
	if m.poll == nil {
		return
	}
	if err := m.poll(); err != nil {
		Halt(&Interrupt{err})
	}
}

// Steps returns how many steps have been recorded.
func (m *Meter) Steps() int64 { return m.steps + int64(ticksPerPoll-m.fuel) }

// Charge records an allocation that is about to be made, or with a negative size a release.
// It halts with a [MemoryError], recording nothing, if the budget has no room.
func (m *Meter) Charge(bytes int64) {
	if bytes > m.budget-m.used {
		Halt(&MemoryError{m.budget})
	}
	m.used += bytes
}

// Memory returns the bytes charged so far and the budget.
func (m *Meter) Memory() (used, budget int64) { return m.used, m.budget }

// Enter records a step and one more level of recursion. Every function whose depth
// depends on its input pairs it with [Meter.Leave]; a halt needs no Leave.
func (m *Meter) Enter() {
	m.depth++
	m.fuel--
	if m.fuel < 0 || m.depth-m.unwoundAt > hostDepth {
		m.descend()
	}
}

//go:noinline
func (m *Meter) descend() {
	if m.depth-m.unwoundAt > hostDepth {
		if m.depth > maxDepth {
			Halt(fmt.Errorf("the computation goes past the limit of %d levels deep", maxDepth))
		}
		m.unwoundAt = m.depth
		if runtime.GOARCH == "wasm" {
			runtime.Gosched() // empties the host's stack; Go's own stays
		}
	}
	if m.fuel < 0 {
		m.refuel()
	}
}

// Leave ends the level that [Meter.Enter] began.
func (m *Meter) Leave() {
	m.depth--
	m.unwoundAt = min(m.unwoundAt, m.depth)
}
