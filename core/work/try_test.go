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
