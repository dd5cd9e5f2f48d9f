package syntax

import (
	"math/big"
	"slices"
	"strings"
)

// This file lists the text that has a second common reading. Each function is called where
// the parser has just read such text its own way, and offers the edits that give the other.

// maxSpelledPower is the largest exponent that an offered line writes out.
const maxSpelledPower = 64

// mostGroupedDigits is the length of the longest number that anyone would write with commas.
const mostGroupedDigits = 300

// doubtListMarker: "2. {1|0}" and "- {1|0}" may be items of a list, pasted with their markers.
func (p *parser) doubtListMarker() {
	first, second, third := p.peek(0), p.peek(1), p.peek(2)
	switch {
	case first.isInteger() && second.is(".") && !second.spaced && third.spaced:
		p.offer([]Edit{{Span{first.Start, third.Start}, ""}},
			"%s. is read as part of the expression, as in 3.^ for three ups. If it numbers an exercise, take it out.", first.text)
	case first.is("-") && second.spaced && p.latex == nil:
		p.offer([]Edit{{Span{first.Start, second.Start}, ""}},
			"The dash that starts this line is read as a minus sign. If it marks an item of a list, take it out.")
	}
}

// doubtSeparators: the commas of "10,000" may mark thousands, and that of "1{,}5" decimals.
func (p *parser) doubtSeparators() {
	open := []*token{{}}
	for i := 0; i < len(p.tokens); i++ {
		t := &p.tokens[i]
		switch {
		case t.is("(", "[", "{"):
			open = append(open, t)
		case t.is(")", "]", "}") && len(open) > 1:
			open = open[:len(open)-1]
		case t.kind == numberToken:
			p.doubtDigits(t)
			i += p.doubtCommas(p.tokens[i:], open[len(open)-1])
		}
	}
}

// doubtCommas looks at the number that starts tokens, and returns how many more tokens may belong to it.
func (p *parser) doubtCommas(tokens []token, open *token) int {
	first := &tokens[0]
	if !first.isInteger() {
		return 0
	}
	continues := func(i int) bool {
		return tokens[i+1].is(",") && !tokens[i+1].spaced && tokens[i+2].kind == numberToken && !tokens[i+2].spaced
	}
	braced := func(comma *token) bool { return p.src[comma.Start-1] == '{' }

	// A list such as [100,200] is common, so there it takes more to raise a doubt.
	likely := open.is("{") || open.spacedCommas
	digits, last := first.text, 0
	for len(first.text) <= 3 && first.text[0] != '0' && continues(last) && leadingDigits(tokens[last+2].text) == 3 {
		likely = likely || tokens[last+2].text[0] == '0' || braced(&tokens[last+1])
		last += 2
		digits += tokens[last].text
		if !tokens[last].isInteger() || len(digits) > mostGroupedDigits {
			break
		}
	}
	switch at := first.to(tokens[last].Span); {
	case last > 0 && likely:
		p.offer([]Edit{{at, digits}}, "%s is read as separate numbers, since a comma parts the items of a list. For thousands, write %.40s.", p.source(at), digits)
	case last == 0 && continues(0) && braced(&tokens[1]) && tokens[2].isInteger():
		at = first.to(tokens[2].Span)
		decimal := first.text + "." + tokens[2].text
		p.offer([]Edit{{at, decimal}}, "%s is read as two numbers, since a comma parts the items of a list. For a decimal, write %.40s.", p.source(at), decimal)
	}
	return last
}

func leadingDigits(text string) int { return len(text) - len(strings.TrimLeftFunc(text, isDigit)) }

// doubtDigits: the point of "10.000" may mark thousands, and the 2 of "3₂" is hardly a digit of 32.
func (p *parser) doubtDigits(t *token) {
	whole, decimals, _ := strings.Cut(t.text, ".")
	if decimals == "000" && len(whole) <= 3 && t.value.Sign() > 0 {
		p.offer([]Edit{{t.Span, whole + decimals}}, "%s is read as %s, since a point starts the decimals. For thousands, write %[2]s000.", t.text, whole)
	}
	written := p.src[t.Start:t.End]
	lowered := slices.IndexFunc(written, func(r rune) bool { return strings.ContainsRune(subscripts, r) })
	if lowered > 0 && isDigit(written[lowered-1]) {
		p.offer(nil, "%s is read as %.40s, since lowered digits are digits. For G cooled by t, write cool(G, t).", p.source(t.Span), t.text)
	}
}

// doubtQuotedForm: CGSuite writes a form that is not to be simplified as '{*|*}'.
func (p *parser) doubtQuotedForm(t *token) {
	if isSingleQuote(p.src[t.Start]) && strings.Contains(t.text, "{") && strings.Contains(t.text, "|") {
		p.offer([]Edit{{t.Span, t.text}},
			"%s is read as a string. For CGSuite's unsimplified form, leave the quotes off: explain, tree and play see a form as it is typed.", p.source(t.Span))
	}
}

// doubtNimber: "3*2" may be a product.
func (p *parser) doubtNimber(number, star *Node) {
	order := star.Kids[0]
	p.offer([]Edit{{Span{number.End, order.Start}, " × "}},
		"%s is read as %s + *%s, a number plus a nimber. To multiply, write %[2]s × %[3]s.",
		p.source(number.to(star.Span)), p.source(number.Span), p.source(order.Span))
}

// doubtStarMinus: "3*-1" may be a product. The star is the next token.
func (p *parser) doubtStarMinus() {
	p.offer([]Edit{{p.peek(0).Span, " × "}},
		"%s is read as a star and then a subtraction. To multiply, write × or put a space on both sides of *.", p.source(p.last().to(p.peek(2).Span)))
}

// doubtArrow: a number and an arrow may be a power, as in "10^3" and "1/2^3", or copies, as in "2↑".
// The number's last token is digits, and a star may have been read after the arrow.
func (p *parser) doubtArrow(number *Node, digits, arrow *token, star *Node) {
	if arrow.arrow != Ups {
		return
	}
	a, b := p.source(number.Span), p.source(arrow.Span)
	caret := arrow.text == "^" && arrow.value.IsInt()
	sign, exponent := p.peek(0), p.peek(1)
	switch {
	case caret && arrow.count > 0 && digits.isZero() && p.zeroPowerEndsSide(digits, star):
		// doubtZeroPower sees to it, once the options of both sides are known.
	case caret && arrow.count > 0:
		p.doubtPower(number, digits, arrow, star)
	case caret && b == "^" && star == nil && sign.is("-") && !sign.spaced && exponent.isInteger() && !exponent.spaced:
		at := digits.to(exponent.Span)
		meant := p.power(digits, "-"+exponent.text)
		p.offer([]Edit{{at, meant}}, "%s is read as %s plus up, less %s, since ^ is never a power. For the power, write %s.", p.source(at), digits.text, exponent.text, meant)
	case number.Value.IsInt() && number.Value.Sign() != 0:
		p.offer([]Edit{insert(arrow.Start, "·")}, "%s is read as %s + %s. For copies, write %[2]s·%[3]s.", p.source(number.to(arrow.Span)), a, b)
	}
}

func (p *parser) doubtPower(number *Node, base, arrow *token, star *Node) {
	exponent := arrow.value.Num().String()
	meant := p.power(base, exponent)
	edits := []Edit{{base.to(arrow.Span), meant}}
	switch {
	case star == nil:
	case star.Kids[0].Span != star.Span && p.src[star.Start] == '*': // 2^3*5
		edits = append(edits, Edit{Span{arrow.End, star.Kids[0].Start}, " × "})
	case strings.Contains(meant, "pow"):
		edits = append(edits, insert(star.Start, " + "))
	}
	sign := ""
	if number.Value.Sign() < 0 {
		sign = "-"
	}
	if number.Start < base.Start-len(sign) { // the whole part of a mixed number
		sign = p.source(Span{number.Start, base.Start})
	}
	p.offer(edits, "%s%s is read as %[1]s plus %.40[3]s ups, since ^ is never a power. For the power, write %.60[4]s.",
		p.source(number.Span), p.source(arrow.Span), exponent, sign+meant)
}

// power spells base^exponent. In 1/2^3 the power takes only the 2, but in ½^3 it takes the whole.
func (p *parser) power(base *token, exponent string) string {
	top, bottom, _ := strings.Cut(base.text, "/")
	if !slices.Contains(p.src[base.Start:base.End], '/') {
		return "pow(" + base.text + ", " + exponent + ")"
	}
	n := integer(exponent)
	if n.Sign() < 0 || n.Cmp(big.NewInt(maxSpelledPower)) > 0 || len(bottom) > maxSpelledPower {
		return top + "/pow(" + bottom + ", " + exponent + ")"
	}
	return top + "/" + n.Exp(integer(bottom), n, nil).String()
}

// zeroPowerEndsSide reports whether the 0^n just read is all of one side of a game, and records it if so.
func (p *parser) zeroPowerEndsSide(zero *token, star *Node) bool {
	arrow, after := p.last(), p.peek(0)
	if star != nil || arrow.value.Sign() == 0 || arrow.value.Cmp(big.NewRat(maxSpelledPower, 1)) > 0 {
		return false
	}
	before := &token{}
	if p.i > 2 {
		before = &p.tokens[p.i-3]
	}
	starts := before.kind == endToken || before.is("{", "(", ":=", "=")
	ends := after.kind == endToken || after.is("}", ")")
	if !(starts && after.kind == barsToken || before.kind == barsToken && (ends || after.kind == barsToken)) {
		return false
	}
	p.zeroPowers[zero.to(arrow.Span)] = arrow
	return true
}

// doubtZeroPower: Winning Ways writes {0^2|x} for {0|{0|x}}, and {x|0^2} for {{x|0}|0}.
// The game's options run from start to end.
func (p *parser) doubtZeroPower(left, right []*Node, start, end int) {
	for side, options := range [][]*Node{left, right} {
		if len(options) != 1 || p.zeroPowers[options[0].Span] == nil {
			continue
		}
		arrow := p.zeroPowers[options[0].Span]
		more := int(arrow.value.Num().Int64()) - 1
		edits := []Edit{{arrow.Span, strings.Repeat("|{0", more)}, insert(end, strings.Repeat("}", more))}
		if side == 1 {
			edits = []Edit{insert(start, strings.Repeat("{", more)), {arrow.Span, strings.Repeat("}|0", more)}}
		}
		p.offer(edits, "0^%d is read as 0 plus %[1]d ups. For Winning Ways' repeated move to 0, write the moves out, as in {0|{0|x}} for {0^2|x}.", more+1)
	}
}

// doubtSubscriptStar: the star of "+_2*" may belong to the subscript. It is the next token.
func (p *parser) doubtSubscriptStar(sign *token, subscript *Node) {
	last := p.peek(0)
	if order := p.peek(1); order.isInteger() && !order.spaced {
		last = order
	}
	inside := p.spelled(Span{last.Start, last.End}, MaxLineBytes)
	if last != p.peek(0) {
		inside = "*" + inside
	}
	p.offer([]Edit{{sign.to(last.Span), sign.text + "(" + subscript.Value.RatString() + inside + ")"}},
		"The star after %s is added to the whole value. To put it inside, write tiny(%[1]s*) or miny(%[1]s*).", p.source(subscript.Span))
}

// doubtSwitch: "3+-1" may be a subtraction.
func (p *parser) doubtSwitch(before *Node, op *token, after *Node) {
	p.offer([]Edit{{op.Span, " - "}}, "%s+-%s is read as %[1]s ± %[2]s, with a switch. To subtract, write %[1]s - %[2]s.", p.source(before.Span), p.source(after.Span))
}

// doubtMinusPlus: "∓1" may be {-1|1}, with the signs of ±1 exchanged.
func (p *parser) doubtMinusPlus(op *token, n *Node) {
	if op.text != "∓" {
		return
	}
	var edits []Edit
	if len(n.Kids) == 1 {
		edits = []Edit{{op.Span, "±(-("}, insert(n.End, "))")}
	}
	p.offer(edits, "∓G is read as −(±G), which is ±G again. For {-G|G}, write ±(-G).")
}

// doubtStarOfCopies: in "2·↑∗" the star may be added once. It is the last token read.
func (p *parser) doubtStarOfCopies(count, copied *Node) {
	p.offer([]Edit{insert(p.last().Start, " + ")}, "%s·%s is read as copies of all of %[2]s, its star too. To add one star, write %[1]s·%[3]s + *.",
		p.source(count.Span), p.source(copied.Span), p.source(copied.Kids[0].Span))
}

// doubtCopies: "2{1|0}" may be a sum, as 2↑ is. The brace is the next token.
func (p *parser) doubtCopies(count *Node) {
	p.offer([]Edit{insert(p.peek(0).Start, " + ")}, "%s{…} is read as %[1]s copies of the game. To add %[1]s to it, write %[1]s + {…}.", p.source(count.Span))
}

// doubtFraction: in "√6/2" and "8 / 4/2" the operator may take only the top of the fraction, which is the next token.
func (p *parser) doubtFraction(op string) {
	t := p.peek(0)
	top, bottom, ok := strings.Cut(p.source(t.Span), "/")
	if ok && t.kind == numberToken {
		p.offer([]Edit{{t.Span, strings.Replace(t.text, "/", " / ", 1)}},
			"%s%s/%s is read as %[1]s(%[2]s/%[3]s), since a fraction is one literal. For the other reading, write %[1]s%[2]s / %[3]s, with the spaces.", op, top, bottom)
	}
}

// doubtRecurring: "0.(3)" may be a recurring decimal. The point is the last token read.
func (p *parser) doubtRecurring() {
	whole, point, period := &p.tokens[p.i-2], p.last(), p.peek(1)
	if !whole.isInteger() || !point.is(".") || point.spaced || !p.peek(0).is("(") || p.peek(0).spaced || !period.isInteger() || !p.peek(2).is(")") {
		return
	}
	nines := new(big.Rat).SetInt(integer(strings.Repeat("9", len(period.text))))
	meant := new(big.Rat).Quo(period.value, nines)
	meant.Add(meant, whole.value)
	at := whole.to(p.peek(2).Span)
	p.offer([]Edit{{at, meant.RatString()}}, "%s is read as a product. For the recurring decimal, write %.40s.", p.source(at), meant.RatString())
}

// doubtOverline: \overline{G} may be the conjugate of G. Its closing bracket is the last token read.
func (p *parser) doubtOverline(open *token) {
	p.offer([]Edit{insert(open.Start, "(-"), insert(p.last().End, ")")}, "A line over a game is read as brackets round it. For its conjugate, write -(G).")
}

// doubtSignedMethod: CGSuite reads "-2.Tiny" as −(2.Tiny).
func (p *parser) doubtSignedMethod(sign *token, number, call *Node) {
	p.offer([]Edit{insert(sign.End, "("), insert(call.End, ")")},
		"In %s the minus sign belongs to the number, as in (%s). CGSuite applies it last: for that, write -(%s).",
		p.source(call.Span), p.source(number.Span), p.source(Span{sign.End, call.End}))
}

// doubtEmptySet: in "{{}|0}" the inner braces may be the game 0.
func (p *parser) doubtEmptySet(at Span) {
	p.offer([]Edit{{at, "0"}}, "{} is read as the empty set, which is no option at all. For a move to the game {|}, write 0.")
}

// doubtMissingComma: "{1 -1|0}" and "{0 *|1}" may list two options. The option's tokens start at first.
func (p *parser) doubtMissingComma(first int) {
	tokens := p.tokens[first:p.i]
	for i := 1; i < len(tokens) && i <= 2; i++ {
		before, t := &tokens[i-1], &tokens[i]
		signed := t.is("-") && i+1 < len(tokens) && !tokens[i+1].spaced && before.kind == numberToken
		afterZero := i == 1 && before.isZero() && (t.kind == arrowToken || t.is("*", "∗") && (i+1 == len(tokens) || !tokens[i+1].spaced))
		if t.spaced && (signed || afterZero) && (i == 1 || tokens[0].is("-")) {
			p.offer([]Edit{insert(before.End, ",")}, "%s is read as one option. For two, put a comma between them.", p.source(p.since(tokens[0].Span)))
		}
	}
}

// doubtBareGame: in "3|1 + *" the star may be added to the whole game, and not to its last option.
func (p *parser) doubtBareGame(r row, start int) {
	last := r.lists[len(r.lists)-1]
	if len(last) == 0 || last[len(last)-1].Kind != Sum {
		return
	}
	sum := last[len(last)-1]
	// The operator is the first token after the first term, and after any brackets that close round it.
	i, _ := slices.BinarySearchFunc(p.tokens, sum.Kids[0].End, func(t token, end int) int { return t.Start - end })
	for p.tokens[i].is(")") {
		i++
	}
	if p.tokens[i].spaced && !r.bars[len(r.bars)-1].spaced && sum.Start == sum.Kids[0].Start {
		p.offer([]Edit{insert(start, "{"), insert(p.tokens[i-1].End, "}")},
			"%s is read as one option, since bars bind loosest. To add to the whole game, put braces round it.", p.source(sum.Span))
	}
}
