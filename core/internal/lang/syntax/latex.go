package syntax

import (
	"strings"
	"unicode"
)

// commands gives the plain form of the LaTeX commands that take no argument.
var commands = map[string]string{
	"{": "{", "}": "}", "lbrace": "{", "rbrace": "}", "lbrack": "[", "rbrack": "]",
	"mid": "|", "vert": "|", "|": "∥", "Vert": "∥", "parallel": "∥",
	"ast": "∗", "star": "∗", "bigstar": "∗", "uparrow": "↑", "downarrow": "↓", "Uparrow": "↑↑", "Downarrow": "↓↓",
	"pm": "±", "cdot": "×", "times": "×", "div": "/", "emptyset": "∅", "varnothing": "∅", "infty": "∞",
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
	p.closer, p.barred = map[int]int{}, map[int]bool{}
	var open []int // −1 for \{
	for i := 0; i < len(p.src) && p.src[i] != '#'; i++ {
		symbol, at := string(p.src[i]), i
		switch {
		case opensQuote(p.src, i):
			if i = closingQuote(p.src, i); i < 0 {
				return
			}
		case symbol == "$":
			p.latex = true
		case symbol == `\`:
			name, next := p.commandName(i)
			p.latex, symbol, at, i = true, commands[name], -1, next-1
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
	if p.endsWith("+_") || p.endsWith("-_") {
		return true
	}
	listed := p.endsWith("+-") || p.endsWith("±") || p.endsWith("+/-")
	return p.latex && !p.barred[i] && !listed
}

// group spells a TeX group by what it follows.
func (p *speller) group(open int) int {
	close := p.closer[open]
	switch {
	case p.endsWith("+_") || p.endsWith("-_"):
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
	p.spell(from, to)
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
	if i = p.skipSpaces(i, end); i >= end {
		return end, end, end
	}
	if close, ok := p.closer[i]; ok {
		return i + 1, close, close + 1
	}
	if next = i + 1; p.src[i] == '\\' {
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
		return p.skipSpaces(i, end)
	}
	from, to, next := p.argument(i, end)
	switch {
	case name == "frac" || name == "tfrac" || name == "dfrac" || name == "sfrac" || name == "nicefrac":
		return p.fraction(start, from, to, next, end)
	case name == "sqrt" && from < end && p.src[from] != '[':
		p.emit("√", start, i)
		p.wrapped("(", from, to, ")")
	case name == "overline":
		p.wrapped("(", from, to, ")")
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

// fraction spells \frac. Two integers make one literal, so that a star can follow it.
func (p *speller) fraction(start, from, to, next, end int) int {
	under, underEnd, next := p.argument(next, end)
	isInteger := func(text []rune) bool {
		return len(text) > 0 && strings.Trim(string(text), "0123456789") == ""
	}
	if top, bottom := p.src[from:to], p.src[under:underEnd]; isInteger(top) && isInteger(bottom) {
		p.emit(string(gap)+string(top)+"/"+string(bottom)+string(gap), start, next)
		return next
	}
	p.emit("(", start, from)
	p.wrapped("(", from, to, ")/")
	p.wrapped("(", under, underEnd, "))")
	return next
}
