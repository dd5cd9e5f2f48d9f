package main

import (
	"io"
	"strings"
	"testing"

	"golang.org/x/term"

	"github.com/upstar-cgt/upstar/core/calc"
)

func TestTabTakesTheLineThatWasMeant(t *testing.T) {
	var stderr strings.Builder
	a := &answerer{session: calc.NewSession(calc.Options{}), stdout: io.Discard, stderr: &stderr}
	a.answer("↑ + domineering(2×3)")
	if !strings.Contains(stderr.String(), "DID YOU MEAN: ↑ + domineering(2, 3)") {
		t.Errorf("it printed %q", stderr.String())
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{strings.NewReader("\t + 1\r2\t\r"), io.Discard}, "")
	editor.AutoCompleteCallback = a.takeOffer
	for _, want := range []string{"↑ + domineering(2, 3) + 1", "2"} {
		if got, err := editor.ReadLine(); got != want || err != nil {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}
