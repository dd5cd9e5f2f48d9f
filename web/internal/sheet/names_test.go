package sheet

import (
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/internal/card"
)

var reference = card.Reference{
	Entries: []card.Entry{
		{Name: "freeze", Usage: "freeze(G)", Help: "G cooled by its temperature."},
		{Name: "thermograph", Usage: "thermograph(G)"},
		{Name: "temperature", Usage: "temperature(G)"},
		{Name: "uptimal", Usage: "uptimal(G)"},
		{Name: "up", Usage: "up"},
		{Name: "leftOptions", Usage: "leftOptions(G)"},
		{Name: "leftStop", Usage: "leftStop(G)"},
	},
	Terms: []card.Term{{Name: "hot", Definition: "Of positive temperature."}},
}

func usages(entries []card.Entry) string {
	var all []string
	for _, entry := range entries {
		all = append(all, entry.Usage)
	}
	return strings.Join(all, " ")
}

func TestComplete(t *testing.T) {
	for typed, want := range map[string]string{
		"↑+LEF^": "leftStop(G) leftOptions(G)", "G.te^": "temperature(G)", `f("#", te^)`: "temperature(G)",
		"t^": "", "up^": "", "te^m": "", `"te^`: "", "# te^": "", `\le^`: "", "if a then^": "",
	} {
		at := strings.Index(typed, "^")
		line := typed[:at] + typed[at+1:]
		matches, start := Complete(line, at, reference.Entries)
		if got := usages(matches); got != want || !strings.HasPrefix(want, strings.ToLower(line[start:at])) {
			t.Errorf("%q offers %q for %q, want %q", typed, got, line[start:at], want)
		}
	}
}

func TestSearch(t *testing.T) {
	for query, want := range map[string]string{"Temperature": "temperature(G) freeze(G) hot", "its cooled": "freeze(G)", "loopy": ""} {
		if got := usages(Search(&reference, query)); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}
