package work_test

import (
	"errors"
	"testing"

	"github.com/upstar-cgt/upstar/core/work"
)

func TestTry(t *testing.T) {
	m := work.NewMeter(0, nil)
	forever := func() {
		for {
			m.Tick()
		}
	}
	if !m.Try(10_000, m.Tick) || m.Try(10_000, forever) {
		t.Error("a try must report whether it finished")
	}
	if !m.Try(100_000, func() { m.Try(10_000, forever) }) {
		t.Error("an inner try that gave up ended the outer one")
	}
	if m.Try(10_000, func() { m.Try(1<<40, forever) }) {
		t.Error("an inner try outlasted the outer one")
	}
	refusal := errors.New("refused")
	if err := m.Do(func() { m.Try(10_000, func() { work.Halt(refusal) }) }); err != refusal {
		t.Errorf("another halt became %v", err)
	}
}

func TestCatchTakesOnlyItsKind(t *testing.T) {
	m := work.NewMeter(100, nil)
	refusal, other := errors.New("refused"), errors.New("other")
	undecided, full := work.Undecided(other), &work.MemoryError{Budget: 100}
	for _, c := range []struct {
		kind, halt error
		caught     bool
	}{
		{refusal, refusal, true},
		{refusal, other, false},
		{work.ErrRefused, refusal, true},
		{work.ErrRefused, undecided, true},
		{work.ErrRefused, full, false},
		{work.ErrUndecided, undecided, true},
		{work.ErrUndecided, refusal, false},
	} {
		var inner error
		outer := m.Do(func() { inner = m.Catch(c.kind, func() { work.Halt(c.halt) }) })
		if c.caught && (inner != c.halt || outer != nil) || !c.caught && outer != c.halt {
			t.Errorf("catching %q, the halt %q was caught as %v and passed on as %v", c.kind, c.halt, inner, outer)
		}
	}
	if m.Try(10_000, func() { m.Catch(work.ErrRefused, func() { m.Spend(1 << 20) }) }) {
		t.Error("a try that ran out was taken for a refusal")
	}
}
