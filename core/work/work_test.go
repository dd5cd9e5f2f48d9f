package work_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/upstar-cgt/upstar/core/work"
)

func Example() {
	m := work.NewMeter(1<<20, nil)
	fmt.Println(m.Do(func() { m.Charge(2 << 20) }))
	// Output: this needs more than the memory limit of 1 MiB; raise it with --memory or in the page's settings
}

func TestAPollStopsEndlessWork(t *testing.T) {
	stop := errors.New("stop")
	m := work.NewMeter(0, func() error { return stop })
	err := m.Do(func() {
		for {
			m.Tick()
		}
	})
	if !errors.Is(err, stop) || !work.Transient(err) {
		t.Errorf("got %v", err)
	}
}

func TestEndlessRecursionIsRefused(t *testing.T) {
	m := work.NewMeter(0, nil)
	var descend func(levels int)
	descend = func(levels int) {
		if m.Enter(); levels != 0 {
			descend(levels - 1)
		}
		m.Leave()
	}
	if err := m.Do(func() { descend(-1) }); err == nil || work.Transient(err) {
		t.Errorf("got %v", err)
	}
	if err := m.Do(func() { descend(100_000) }); err != nil {
		t.Errorf("the levels of a halt were not given back: %v", err)
	}
}
