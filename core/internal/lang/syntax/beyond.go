package syntax

import (
	"slices"
	"strings"
)

// OutsideScope ends every refusal of what the books have and Upstar does not compute.
const OutsideScope = "that is outside what Upstar computes, which is short games under normal play"

// Beyond returns the refusal of a name that belongs to such a theory, or "" for any other name.
func Beyond(name string) string {
	lower := strings.ToLower(name)
	among := func(names string) bool { return slices.Contains(strings.Fields(names), lower) }
	switch {
	case among("on off dud over under upon uponth ace deuce trey tis tisn hot joker pass sidle onside offside"):
		return name + " belongs to loopy games: " + OutsideScope
	case among("ω omega ∞ inf infinity ε epsilon"):
		return name + " is an infinite or infinitely small surreal number: " + OutsideScope
	}
	return ""
}
