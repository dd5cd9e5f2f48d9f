package syntax

import (
	"slices"
	"strings"
)

// Beyond returns the refusal of a name that the books have and Upstar does not, or "" for any other name.
func Beyond(name string) string {
	among := func(names string) bool { return slices.Contains(strings.Fields(names), strings.ToLower(name)) }
	switch {
	case among("uponth ace deuce trey tis tisn hot joker sidle"):
		return name + " is not built in: write a loopy game with on, off, over, upon, a pass or a label, as in {on|off} or a{{|a}|}"
	case among("ω omega ∞ inf infinity ε epsilon"):
		return name + " is an infinite or infinitely small surreal number: that is outside what Upstar computes, which is games with finitely many positions"
	}
	return ""
}

// IsCounter reports whether a name is one of the letters that by custom stand for a whole number.
func IsCounter(name string) bool { return len(name) == 1 && strings.Contains("ijkmn", name) }
