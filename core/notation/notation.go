// Package notation prints games in ascii, unicode or LaTeX. Whatever it prints in full
// reads back, in the calculator's language, as the same value.
//
// The functions here may halt, as the store's methods do.
package notation

import (
	"fmt"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/game"
)

// A Format is a set of symbols to print with.
type Format uint8

// The three formats.
const (
	ASCII Format = iota
	Unicode
	LaTeX
)

// ParseFormat returns the format with a name: ascii, unicode or latex. The empty name is ascii.
func ParseFormat(name string) (Format, error) {
	switch strings.ToLower(name) {
	case "", "ascii":
		return ASCII, nil
	case "unicode":
		return Unicode, nil
	case "latex":
		return LaTeX, nil
	}
	return 0, fmt.Errorf("there is no format %q: use ascii, unicode or latex", name)
}

// A Style says how to print. The zero Style is ascii with nested braces.
type Style struct {
	Format Format
	// Slashes prints {4||2|0} for {4|{2|0}}.
	Slashes bool
	// Limit is the most characters to print in full; 0 means 2,000.
	Limit int
}

const (
	defaultLimit = 2000
	// abbreviationLimit keeps an abbreviation short enough to take in at a glance.
	abbreviationLimit = 240
)

// Game returns the canonical form of g, with named values by name. If that would pass the
// style's limit, it returns only the outer levels, with an ellipsis for the rest, and false.
func (st Style) Game(s *game.Store, g game.Game) (text string, whole bool) {
	if st.Limit == 0 {
		st.Limit = defaultLimit
	}
	p := printer{Style: st, store: s, symbols: symbolsOf(st.Format)}
	if name, ok := p.name(g); ok && name.inner == nil {
		return name.text, true
	}
	if text, ok := p.print(g, -1); ok {
		return text, true
	}
	p.Limit, p.Slashes = min(p.Limit, abbreviationLimit), false
	text, _ = p.print(g, 0)
	for depth := 1; ; depth++ {
		deeper, ok := p.print(g, depth)
		if !ok {
			return text, false
		}
		text = deeper
	}
}

// Number returns x as an integer or a fraction.
func (st Style) Number(x dyadic.Number) string {
	text := x.String()
	if st.Format == ASCII || st.Format == Unicode && x.Sign() >= 0 {
		return text
	}
	digits, negative := strings.CutPrefix(text, "-")
	if top, bottom, ok := strings.Cut(digits, "/"); ok && st.Format == LaTeX {
		digits = `\frac{` + top + `}{` + bottom + `}`
	}
	if negative {
		return symbolsOf(st.Format).minus + digits
	}
	return digits
}

type symbols struct {
	open, close, bar, minus, plusMinus, star, ellipsis string
	arrow, doubleArrow                                 [2]string // up, then down
}

func symbolsOf(format Format) symbols {
	switch format {
	case Unicode:
		return symbols{"{", "}", "|", "−", "±", "∗", "…", [2]string{"↑", "↓"}, [2]string{"⇑", "⇓"}}
	case LaTeX:
		return symbols{`\{`, `\}`, `\mid`, "-", `\pm `, `{\ast}`, `\ldots`,
			[2]string{`{\uparrow}`, `{\downarrow}`}, [2]string{`{\Uparrow}`, `{\Downarrow}`}}
	}
	return symbols{"{", "}", "|", "-", "+-", "*", "...", [2]string{"^", "v"}, [2]string{"^^", "vv"}}
}
