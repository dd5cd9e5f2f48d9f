// Package tex sets users' text in LaTeX, so that none of it acts as a command.
package tex

import (
	"fmt"
	"strings"
)

// symbols holds the characters that TeX is to set as mathematics.
var symbols = map[rune]string{
	'{': `\{`, '}': `\}`, '#': `\#`, '$': `\$`, '%': `\%`, '&': `\&`, '_': `\_`, '\\': `\backslash`, '^': `\wedge`, '~': `\sim`, '"': `''`,
	'|': `|`, '<': `<`, '>': `>`, '+': `+`, '-': `-`, '−': `-`, '*': `\ast`, '∗': `\ast`, '±': `\pm`, '·': `\cdot`, '×': `\times`, '√': `\surd`,
	'↑': `\uparrow`, '↓': `\downarrow`, '⇑': `\Uparrow`, '⇓': `\Downarrow`, '…': `\ldots`, '≤': `\le`, '≥': `\ge`, '≠': `\ne`, '∥': `\|`,
	'α': `\alpha`, 'β': `\beta`, 'π': `\pi`, 'φ': `\varphi`, '⌊': `\lfloor`, '⌋': `\rfloor`, '½': `\frac12`, '¼': `\frac14`, '¾': `\frac34`,
	'⁰': `^0`, '¹': `^1`, '²': `^2`, '³': `^3`, '⁴': `^4`, '⁵': `^5`, '⁶': `^6`, '⁷': `^7`, '⁸': `^8`, '⁹': `^9`, 'ⁿ': `^n`,
	'₀': `_0`, '₁': `_1`, '₂': `_2`, '₃': `_3`, '₄': `_4`, '₅': `_5`, '₆': `_6`, '₇': `_7`, '₈': `_8`, '₉': `_9`,
	'←': `\leftarrow`, '→': `\rightarrow`, '↔': `\leftrightarrow`, '≈': `\approx`, '∞': `\infty`, '∈': `\in`, '∅': `\emptyset`, '⋅': `\cdot`,
	'⌈': `\lceil`, '⌉': `\rceil`, '⊕': `\oplus`, '•': `\bullet`, '●': `\bullet`, '○': `\circ`, '★': `\star`, '–': `-`, '’': `'`,
	'♠': `\spadesuit`, '♥': `\heartsuit`, '♦': `\diamondsuit`, '♣': `\clubsuit`,
	'γ': `\gamma`, 'δ': `\delta`, 'ε': `\varepsilon`, 'θ': `\theta`, 'λ': `\lambda`, 'μ': `\mu`, 'σ': `\sigma`, 'τ': `\tau`, 'ω': `\omega`, 'Δ': `\Delta`,
}

// Text returns a label for LaTeX's text mode. Nothing in it becomes a command, and a character
// that LaTeX cannot set without a package becomes a question mark.
func Text(label string) string {
	var text strings.Builder
	for _, r := range label {
		switch symbol, ok := symbols[r]; {
		case ok:
			text.WriteString(`\ensuremath{{` + symbol + `}}`)
		case r < ' ':
			text.WriteByte(' ')
		case r <= '~' || strings.ContainsRune("àáâäçèéêëíîïñóôöúûüßÄÉÖÜ", r):
			text.WriteRune(r)
		default:
			text.WriteByte('?')
		}
	}
	return text.String()
}

// Typewriter is [Text] in typewriter type, where ASCII stands for itself and is not mathematics.
func Typewriter(label string) string {
	var text strings.Builder
	for _, r := range label {
		switch {
		case strings.ContainsRune(`#$%&`, r):
			text.WriteString(`\` + string(r))
		case strings.ContainsRune(`\{}^_~`, r):
			fmt.Fprintf(&text, `\symbol{%d}`, r)
		case r >= ' ' && r <= '~':
			text.WriteRune(r)
		default:
			text.WriteString(Text(string(r)))
		}
	}
	return `\texttt{` + text.String() + `}`
}
