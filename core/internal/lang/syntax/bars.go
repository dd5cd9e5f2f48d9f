package syntax

import "strings"

// A row is what stands inside one level of brackets: lists of options, with runs of bars between.
type row struct {
	lists [][]*Node
	bars  []*token
}

func (p *parser) row() (r row) {
	for {
		r.lists = append(r.lists, p.options())
		if p.peek(0).kind != barsToken {
			return r
		}
		r.bars = append(r.bars, p.next())
	}
}

// options reads a list of options, which may be empty or say that it is.
func (p *parser) options() (options []*Node) {
	ends := func(t *token) bool { return t.kind == barsToken || t.kind == endToken || t.is(")", "}", "]") }
	if ends(p.peek(1)) && p.accept("∅", "×", ".") || ends(p.peek(0)) {
		return nil
	}
	for {
		options = append(options, p.expression())
		if !p.accept(",") {
			return options
		}
	}
}

// group reads one expression, or a game with its braces left off.
func (p *parser) group(start Span) *Node {
	r := p.row()
	switch options := r.lists[0]; {
	case len(r.bars) > 0:
		return p.split(r, p.since(start))
	case len(options) == 0:
		p.missingOperand()
	case len(options) > 1:
		p.fail(options[0].to(p.last().Span), "commas need a list, as in [1, 2], or a game, as in {1, 2 | 0}; write numbers without commas")
	}
	return r.lists[0][0]
}

func (p *parser) braces(open *token) *Node {
	r := p.row()
	p.close(open)
	if len(r.bars) == 0 {
		p.fail(p.since(open.Span), "a game needs a bar between Left's options and Right's, as in {0|1} or {|}; a list is written [0, 1]")
	}
	return p.split(r, p.since(open.Span))
}

// plusMinus reads what follows ±. Braces with no bar list Left's options, as in ±{∗,↑}.
func (p *parser) plusMinus(sign *token, operand func() *Node) *Node {
	open := p.peek(0)
	if !open.is("{") || open.barred {
		kid := operand()
		return node(PlusMinus, p.since(sign.Span), kid)
	}
	p.next()
	return p.nested(func() *Node {
		options := p.options()
		p.close(open)
		return node(PlusMinus, p.since(sign.Span), options...)
	})
}

// split divides a row at its longest run of bars.
func (p *parser) split(r row, at Span) *Node {
	longest := 0
	for i, bars := range r.bars {
		if bars.count > r.bars[longest].count {
			longest = i
		}
	}
	for _, other := range r.bars[longest+1:] {
		if other.count == r.bars[longest].count {
			p.ambiguous(r.bars[longest], other, at)
		}
	}
	side := func(r row, at Span) []*Node {
		if len(r.bars) == 0 {
			return r.lists[0]
		}
		return []*Node{p.nested(func() *Node { return p.split(r, at) })}
	}
	bars := r.bars[longest]
	left := side(row{r.lists[:longest+1], r.bars[:longest]}, Span{at.Start, bars.Start})
	right := side(row{r.lists[longest+1:], r.bars[longest+1:]}, Span{bars.End, at.End})
	n := node(Braces, at, append(left, right...)...)
	n.Split = len(left)
	return n
}

func (p *parser) ambiguous(first, second *token, at Span) {
	piece := func(start, end int) string { return strings.TrimSpace(p.source(Span{start, end})) }
	a, b, c := piece(at.Start, first.Start), piece(first.End, second.Start), piece(second.End, at.End)
	if strings.Count(a, "{") > strings.Count(a, "}") || strings.Count(a, "(") > strings.Count(a, ")") {
		a = a[1:]
	}
	if strings.Count(c, "}") > strings.Count(c, "{") || strings.Count(c, ")") > strings.Count(c, "(") {
		c = c[:len(c)-1]
	}
	p.fail(first.to(second.Span), "these bars are the same length, so there are two readings: write {{%s|%s}|%s} or {%[1]s|{%[2]s|%[3]s}}", a, b, c)
}

// settleBars decides which double bars split a game and which mean "confused with".
// Outside braces, || is the relation unless a run of another length shares its level.
// Inside them, ∥ is a pasted ||, unless there is an if for it to be the condition of.
func settleBars(tokens []token) {
	type level struct {
		braces, otherRuns, condition bool
		doubles                      []*token
		open                         *token
	}
	settle := func(l level) {
		for _, t := range l.doubles {
			typedAsBars := t.kind == barsToken
			if l.braces && (typedAsBars || !l.condition) || typedAsBars && l.otherRuns {
				t.kind, t.text, t.count = barsToken, "", 2
				l.open.barred = true
			} else {
				t.kind, t.text = symbolToken, "<>"
			}
		}
	}
	levels := []level{{open: new(token)}}
	for i := range tokens {
		t, top := &tokens[i], &levels[len(levels)-1]
		switch {
		case t.is("(", "[", "{"):
			levels = append(levels, level{braces: t.is("{"), open: t})
		case t.is(")", "]", "}") && len(levels) > 1:
			settle(*top)
			levels = levels[:len(levels)-1]
		case t.is("∥") || t.kind == barsToken && t.count == 2:
			top.doubles = append(top.doubles, t)
		case t.kind == barsToken:
			top.otherRuns, top.open.barred = true, true
		case t.is("if"):
			top.condition = true
		}
	}
	for _, l := range levels {
		settle(l)
	}
}
