package rulesets

import (
	"fmt"
	"strings"
)

// separateStalks reads the words of a Hackenbush stalk, such as "BB RR", as a stalk each.
func separateStalks(text string) (meant, note string) {
	stalks := strings.Fields(text)
	if len(stalks) < 2 || strings.ContainsAny(text, "0123456789:") {
		return "", ""
	}
	var edges []string
	for _, stalk := range stalks {
		below := 0
		for _, colour := range stalk {
			top := len(edges) + 1
			edges = append(edges, fmt.Sprintf("%d-%d:%c", below, top, colour))
			below = top
		}
	}
	return strings.Join(edges, " "), fmt.Sprintf("These letters are read as one stalk, since spaces are ignored. For %d stalks, add a hackenbush(…) for each, or list the edges.", len(stalks))
}
