package syntax

import (
	"math/big"
	"strings"
)

func (p *parser) startsLiteral() bool {
	return p.peek(0).kind == numberToken || p.peek(0).is("*", "∗") || p.startsInfinitesimal()
}

func (p *parser) startsInfinitesimal() bool {
	t, next := p.peek(0), p.peek(1)
	if t.kind == nameToken && (strings.EqualFold(t.text, "tiny") || strings.EqualFold(t.text, "miny")) {
		return next.is("(") || next.is("-") && !next.spaced && !p.peek(2).spaced
	}
	return t.kind == arrowToken || t.is("⧾", "⧿")
}

// literal reads a number, an infinitesimal and a star, any of which may be missing.
func (p *parser) literal() *Node {
	var number, small, star *Node
	if p.peek(0).is("-") || p.peek(0).kind == numberToken {
		number = p.number()
	}
	if t := p.peek(0); p.startsInfinitesimal() {
		small = p.infinitesimal()
		if number != nil && t.kind == arrowToken {
			p.noteArrow(number, small, t)
		}
	}
	if t := p.peek(0); t.is("∗") || t.is("*") && (number == nil && small == nil || p.starAdds(small != nil)) {
		star = p.star()
		if number != nil && small == nil && p.last() != t {
			a, b := p.source(number.Span), p.source(star.Kids[0].Span)
			p.note("%s is read as %s + *%s, a number plus a nimber. To multiply, write %[2]s × %[3]s.", p.source(number.to(star.Span)), a, b)
		}
	}
	var parts []*Node
	for _, part := range []*Node{number, small, star} {
		if part != nil {
			parts = append(parts, part)
		}
	}
	return joined(Together, parts, nil)
}

// starAdds reports whether the * that follows the start of a literal belongs to it.
func (p *parser) starAdds(afterInfinitesimal bool) bool {
	star, after := p.peek(0), p.peek(1)
	if afterInfinitesimal && after.is("(") && !after.spaced {
		return true
	}
	if p.starMultiplies() {
		return false
	}
	if !after.spaced && after.is("-") && !star.spaced && !p.peek(2).spaced && !afterInfinitesimal {
		p.note("%s is read as a star and then a subtraction. To multiply, write × or put a space on both sides of *.", p.source(p.last().to(p.peek(2).Span)))
	}
	return !startsOperand(after) || after.kind == numberToken && !after.spaced
}

// number reads a signed number, which may be mixed, as in -10 31/32.
func (p *parser) number() *Node {
	start := p.peek(0)
	negative := p.accept("-")
	whole := p.next()
	value := new(big.Rat).Set(whole.value)
	if part := p.peek(0); whole.isInteger() && part.kind == numberToken && strings.Contains(part.text, "/") {
		if part.value.Cmp(big.NewRat(1, 1)) >= 0 {
			p.fail(whole.to(part.Span), "the fraction in a mixed number must be below 1: put + or × between these")
		}
		value.Add(value, p.next().value)
	}
	if negative {
		value.Neg(value)
	}
	return numeric(Number, p.since(start.Span), value)
}

func (p *parser) infinitesimal() *Node {
	t := p.next()
	var n *Node
	switch {
	case t.kind == arrowToken:
		n = numeric(t.arrow, t.Span, t.value)
	case t.kind == nameToken && p.peek(0).is("("):
		return p.call(t.Span, t)
	default: // tiny-2, ⧾2 or +_2
		if t.kind == nameToken {
			p.next()
		}
		kid := p.subscript()
		n = node(Tiny, p.since(t.Span), kid)
	}
	if t.down || t.is("⧿") || strings.EqualFold(t.text, "miny") {
		return node(Negate, n.Span, n)
	}
	return n
}

func (p *parser) subscript() *Node {
	if p.peek(0).kind != numberToken {
		return p.nested(p.primary)
	}
	n := p.number()
	if star := p.peek(0); star.is("*", "∗") && !star.spaced {
		p.note("The star after %s is added to the whole value. To put it inside, write tiny(%[1]s*) or miny(%[1]s*).", p.source(n.Span))
	}
	return n
}

func (p *parser) noteArrow(number, small *Node, arrow *token) {
	if arrow.arrow != Ups || !number.Value.IsInt() || number.Value.Sign() == 0 {
		return
	}
	a, b := p.source(number.Span), p.source(small.Span)
	if arrow.text == "^" && arrow.count > 0 {
		p.note("%s%s is read as %[1]s plus %[3]s ups, since ^ is never a power. For the power, write pow(%[1]s, %[3]s).", a, b, b[1:])
		return
	}
	p.note("%s is read as %s + %s. For copies, write %[2]s·%[3]s.", p.source(number.to(small.Span)), a, b)
}

// star reads ∗, ∗2, ∗n or ∗(n).
func (p *parser) star() *Node {
	t := p.next()
	order := numeric(Number, t.Span, big.NewRat(1, 1))
	switch after := p.peek(0); {
	case after.kind == numberToken && (!after.value.IsInt() || strings.ContainsAny(after.text, "/.")):
		p.fail(t.to(after.Span), "a nimber's order is a whole number, as in *2; to multiply, write × or put a space on both sides of *")
	case after.kind == numberToken:
		order = numeric(Number, p.next().Span, after.value)
	case after.is("(") && !after.spaced:
		order = p.primary()
	case after.kind == nameToken && !after.spaced && (p.i == 1 || p.tokens[p.i-2].kind != numberToken):
		order = p.nested(p.primary)
	}
	return node(Star, p.since(t.Span), order)
}
