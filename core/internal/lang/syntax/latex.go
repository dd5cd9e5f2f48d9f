package syntax

import (
	"slices"
	"strings"
	"unicode"
)

// commands gives the plain form of the LaTeX commands that take no argument.
var commands = map[string]string{
	"&": "&",
	"{": "{", "}": "}", "lbrace": "{", "rbrace": "}", "lbrack": "[", "rbrack": "]",
	"mid": "|", "vert": "|", "lvert": "|", "rvert": "|", "lVert": "∥", "rVert": "∥", "|": "∥", "Vert": "∥", "parallel": "∥",
	"ast": "∗", "star": "∗", "bigstar": "∗", "uparrow": "↑", "downarrow": "↓", "Uparrow": "↑↑", "Downarrow": "↓↓",
	"pm": "±", "mp": "∓", "cdot": "×", "times": "×", "div": "/", "emptyset": "∅", "varnothing": "∅", "infty": "∞",
	"le": "<=", "leq": "<=", "leqslant": "<=", "ge": ">=", "geq": ">=", "geqslant": ">=", "ne": "!=", "neq": "!=",
	"lt": "<", "gt": ">", "lhd": "⧏", "rhd": "⧐", "triangleleft": "⧏", "triangleright": "⧐", "coloneqq": ":=",
	"in": " in ", "land": " and ", "lor": " or ", "neg": " not ", "ldots": "...", "dots": "...", "cdots": "...",
	"phi": "\x00phi\x00", "varphi": "\x00phi\x00", "pi": "\x00pi\x00", "alpha": "α", "beta": "β", "omega": "ω", "_": "_",
	"min": "min", "max": "max", "lfloor": "\x00floor(", "rfloor": ")", "int": "∫",
	"cgstar": "∗", "cgup": "↑", "cgdown": "↓", "cgdoubleup": "↑↑", "cgdoubledown": "↓↓",
}

const (
	// silent commands only space or size what is around them.
	silent = ` , ; : ! > ( ) [ ] \ left right middle big Big bigg Bigg bigl bigr bigm Bigl Bigr Bigm biggl biggr biggm` +
		` Biggl Biggr Biggm quad qquad thinspace enspace negthinspace displaystyle textstyle scriptstyle `
	// wrappers only style their argument.
	wrappers = " operatorname mathrm mathit mathbf mathsf mathtt boldsymbol bm mathord mathbin mathrel mathop text textrm textbf textit texttt mbox "
)

// TeXEscapes pairs each character that TeX would act on with how a string spells it there.
var TeXEscapes = []string{
	`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "\n", `\newline{}`,
	"{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`,
}

func unescapeTeX(text string) string {
	pairs := make([]string, len(TeXEscapes))
	for i := range pairs {
		pairs[i] = TeXEscapes[i^1]
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// matchBraces pairs the bare braces, and notices whether the line is LaTeX.
func (p *speller) matchBraces() {
	p.closer, p.barred, p.over = map[int]int{}, map[int]bool{}, map[int]int{}
	var open []int // −1 for \{
	for i := 0; i < len(p.src) && p.src[i] != '#'; i++ {
		symbol, at := string(p.src[i]), i
		switch {
		case opensQuote(p.src, i):
			i = closingQuote(p.src, i)
			if i < 0 {
				return
			}
		case symbol == "$":
			p.latex = true
		case symbol == `\`:
			name, next := p.commandName(i)
			if name == "over" && len(open) > 0 {
				p.over[open[len(open)-1]] = i
			}
			p.latex = true
			symbol, at, i = commands[name], -1, next-1
		}
		last := len(open) - 1
		switch {
		case symbol == "{":
			open = append(open, at)
		case last < 0:
		case symbol == "}":
			if at >= 0 {
				p.closer[open[last]] = at
			}
			open = open[:last]
		case symbol == "|" || symbol == "∥" || symbol == "∣" || symbol == "‖":
			p.barred[open[last]] = true
		}
	}
}

// isGroup tells a brace that groups TeX from one that holds options.
func (p *speller) isGroup(i int) bool {
	if _, closed := p.closer[i]; !closed {
		return false
	}
	if _, fraction := p.over[i]; fraction || p.endsWith("+_") || p.endsWith("-_") || p.afterTiny() {
		return true
	}
	listed := p.endsWith("+-") || p.endsWith("±") || p.endsWith("+/-")
	return p.latex && !p.barred[i] && !listed
}

// afterTiny reports whether the subscript of tiny or miny comes next.
func (p *speller) afterTiny() bool {
	return p.endsWith("tiny_") || p.endsWith("miny_") || p.endsWith("Tiny_") || p.endsWith("Miny_")
}

// group spells a TeX group by what it follows.
func (p *speller) group(open int) int {
	close := p.closer[open]
	switch {
	case p.endsWith("+_") || p.endsWith("-_"):
		p.wrapped("(", open+1, close, ")")
	case p.afterTiny() && !isInteger(p.src[open+1:close]):
		p.out = p.out[:len(p.out)-1]
		p.wrapped("(", open+1, close, ")")
	case p.endsWith("^") || p.endsWith("_"):
		p.raised(open, close)
	default:
		p.wrapped(string(gap), open+1, close, string(gap))
	}
	return close + 1
}

// raised spells the group in ↑^{2}, ↑^{[2]} or G_{1}.
func (p *speller) raised(open, close int) {
	mark := p.out[len(p.out)-1]
	p.out = p.out[:len(p.out)-1]
	onArrow := p.afterArrow()
	p.out = append(p.out, mark)
	if mark.r == '^' && !onArrow {
		p.fail(mark.Start, close+1, neverAPower)
		return
	}
	p.spell(open+1, close)
	p.emit(string(gap), close, close+1)
}

func (p *speller) wrapped(before string, from, to int, after string) {
	p.emit(before, from-1, from)
	if over, ok := p.over[from-1]; ok && p.closer[from-1] == to {
		p.fraction(Span{from, to}, Span{from, over}, Span{over + len(`\over`), to})
	} else {
		p.spell(from, to)
	}
	p.emit(after, to, min(to+1, len(p.src)))
}

func (p *speller) commandName(backslash int) (name string, next int) {
	next = backslash + 1
	for next < len(p.src) && p.src[next] < unicode.MaxASCII && unicode.IsLetter(p.src[next]) {
		next++
	}
	next = min(max(next, backslash+2), len(p.src))
	return string(p.src[backslash+1 : next]), next
}

func (p *speller) skipSpaces(i, end int) int {
	for i < end && unicode.IsSpace(p.src[i]) {
		i++
	}
	return i
}

// argument finds what a command takes at i: a group, another command, or one character.
func (p *speller) argument(i, end int) (from, to, next int) {
	i = p.skipSpaces(i, end)
	if i >= end {
		return end, end, end
	}
	if close, ok := p.closer[i]; ok {
		return i + 1, close, close + 1
	}
	next = i + 1
	if p.src[i] == '\\' {
		_, next = p.commandName(i)
	}
	return i, next, next
}

func (p *speller) command(start, end int) int {
	name, i := p.commandName(start)
	if spelling, ok := commands[name]; ok {
		p.emit(spelling, start, i)
		if len(name) == 1 || strings.ContainsFunc(spelling, isNameRune) {
			return i
		}
		return p.skipSpaces(i, end)
	}
	if name == " " || name != "" && strings.Contains(silent, " "+name+" ") {
		p.emit(string(gap), start, i)
		i = p.skipSpaces(i, end)
		if i < end && p.src[i] == '.' && (name == "left" || name == "right") {
			return i + 1 // the delimiter that is not drawn
		}
		return i
	}
	from, to, next := p.argument(i, end)
	switch {
	case name == "frac" || name == "tfrac" || name == "dfrac" || name == "sfrac" || name == "nicefrac":
		under, underEnd, next := p.argument(next, end)
		p.fraction(Span{start, next}, Span{from, to}, Span{under, underEnd})
		return next
	case name == "over":
		p.fail(start, i, `\over needs a group of its own: write {1 \over 2}, or 1/2`)
		return i
	case name == "sqrt" && from < end && p.src[from] != '[':
		p.emit("√", start, i)
		p.wrapped("(", from, to, ")")
	case name == "overline":
		p.openFor(overline, start, from)
		p.wrapped("", from, to, ")")
	case name == "hspace":
		p.emit(string(gap), start, next)
	case name != "" && strings.Contains(wrappers, " "+name+" "):
		first := len(p.out)
		p.spell(from, to)
		if len(p.out) == first+1 && p.out[first].r == quoted {
			p.out[first].text = unescapeTeX(p.out[first].text)
		}
	default:
		p.fail(start, i, `the LaTeX command \`+name+` is not part of the language: write it in plain text`)
		return i
	}
	return next
}

// fraction spells top over bottom. Two integers make one literal, so that it can end a mixed number.
func (p *speller) fraction(whole, top, bottom Span) {
	a, b := p.trimmed(top), p.trimmed(bottom)
	if isInteger(a) && isInteger(b) {
		p.emit(string(gap)+string(a)+"/"+string(b)+string(gap), whole.Start, whole.End)
		return
	}
	p.openFor(fractionBar, whole.Start, top.Start)
	p.fractionPart(top, ")/")
	p.fractionPart(bottom, "))")
}

func (p *speller) trimmed(at Span) []rune {
	for at.End > at.Start && unicode.IsSpace(p.src[at.End-1]) {
		at.End--
	}
	return p.src[p.skipSpaces(at.Start, at.End):at.End]
}

// fractionPart spells the top or the bottom of a fraction. Only numbers can be divided, so here 2^3 is a power.
func (p *speller) fractionPart(part Span, after string) {
	base := p.skipSpaces(part.Start, part.End)
	caret := base
	for caret < part.End && isDigit(p.src[caret]) {
		caret++
	}
	if caret > base && caret+1 < part.End && p.src[caret] == '^' {
		from, to, next := p.argument(caret+1, part.End)
		for next < part.End && to == next && isDigit(p.src[from]) && isDigit(p.src[next]) {
			to++
			next++
		}
		if p.skipSpaces(next, part.End) == part.End {
			p.emit("(pow("+string(p.src[base:caret]), base, caret)
			p.wrapped(",", from, to, ")"+after)
			return
		}
	}
	p.wrapped("(", part.Start, part.End, after)
}

func isInteger(text []rune) bool {
	return len(text) > 0 && !slices.ContainsFunc(text, func(r rune) bool { return !isDigit(r) })
}
