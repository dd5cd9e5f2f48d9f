package calc_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
)

func TestALongOutcomeReportsItsMovesAndItsRate(t *testing.T) {
	status := ""
	stopOnceReported := func() error {
		if status != "" {
			return errors.New("stopped")
		}
		return nil
	}
	calc.Evaluate("outcome(domineering(9,9))", calc.Options{Poll: stopOnceReported, Progress: func(s string) { status = s }})
	if !strings.HasPrefix(status, "0 of 72 moves settled, ") || !strings.Contains(status, "million steps a second") {
		t.Errorf("the progress is %q", status)
	}
}
