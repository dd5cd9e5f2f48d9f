package syntax

import "strings"

// The names of the built-in values and functions that the notation of loopy games stands for.
const (
	Pass      = "pass"
	Upon      = "upon"
	UpToTheOn = "^<on>"
	Sides     = "&"
)

// sided reads G & H.
func (p *parser) sided() *Node {
	onside, and := p.sum(), p.peek(0)
	if !p.accept("&") {
		return onside
	}
	offside := p.sum()
	if again := p.peek(0); again.is("&") {
		p.fail(again.Span, "a game has two sides, as in G & H: add parentheses; to join conditions, write and")
	}
	return &Node{Kind: Call, Span: onside.to(offside.Span), Text: Sides, NameAt: and.Span, Kids: []*Node{onside, offside}}
}

// startsLabel reports whether a name comes next with braces run on to it.
func (p *parser) startsLabel() bool {
	open := p.peek(1)
	return p.peek(0).kind == nameToken && open.is("{") && !open.spaced && open.barred
}

func (p *parser) labelled() *Node {
	name, open := p.next(), p.next()
	n := p.nested(func() *Node { return p.braces(open) })
	n.Text, n.Span = name.text, p.since(name.Span)
	return n
}

// overAfterNumber reads the over of 2over, if one comes next.
func (p *parser) overAfterNumber() *Node {
	t := p.peek(0)
	if t.kind != nameToken || t.spaced || !strings.EqualFold(t.text, "over") && !strings.EqualFold(t.text, "under") {
		return nil
	}
	return &Node{Kind: Constant, Span: p.next().Span, Text: t.text}
}

// loopyArrow reads the [on] or <on> that may follow one arrow, and returns the name of that value for up.
func (s *scanner) loopyArrow() (name string, ok bool) {
	start := s.i
	for _, mark := range [][2]string{{"[on]", Upon}, {"<on>", UpToTheOn}, {"^[on]", Upon}, {"^on", UpToTheOn}} {
		s.i = start
		matched := true
		for _, r := range mark[0] {
			s.while(func(r rune) bool { return r == gap })
			matched = matched && s.take(string(r))
		}
		if matched && !(mark[0] == "^on" && isNameRune(s.peek(0))) {
			return mark[1], true
		}
	}
	s.i = start
	return "", false
}
