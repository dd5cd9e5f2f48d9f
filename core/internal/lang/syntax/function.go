package syntax

import "slices"

// This file reads what binds names inside an expression: x -> …, where, and patterns.

// namesInParentheses reads ahead, from an opening parenthesis, for a list of bare names.
// It returns them and how many tokens they take, or nil.
func (p *parser) namesInParentheses(ahead int) (names []*token, length int) {
	names = []*token{}
	for length = 1; !p.peek(ahead + length).is(")"); length++ {
		t := p.peek(ahead + length)
		isName := length%2 == 1
		if isName && t.kind != nameToken || !isName && !t.is(",") {
			return nil, 0
		}
		if isName {
			names = append(names, t)
		}
	}
	return names, length + 1
}

// lambdaHead returns the parameters of the x -> or (a, b) -> that comes next, and how many tokens it takes, or nil.
func (p *parser) lambdaHead() (params []*token, length int) {
	switch first := p.peek(0); {
	case first.kind == nameToken:
		params, length = []*token{first}, 1
	case first.is("("):
		params, length = p.namesInParentheses(0)
	}
	if params == nil || !p.peek(length).is("->") {
		return nil, 0
	}
	return params, length + 1
}

func (p *parser) lambda(params []*token, headLength int) *Node {
	start := p.peek(0).Span
	p.i += headLength
	n := node(Lambda, start, p.expression())
	n.Span = p.since(start)
	for _, param := range params {
		n.Kids = append(n.Kids, &Node{Kind: Name, Span: param.Span, Text: param.text})
	}
	p.checkDistinct(n.Kids[1:])
	return n
}

func (p *parser) checkDistinct(names []*Node) {
	seen := map[string]bool{}
	for _, name := range names {
		if seen[name.Text] {
			p.fail(name.Span, "%s stands twice here: rename one", name.Text)
		}
		seen[name.Text] = true
	}
}

// MayBeFunction reports whether n could give a function. After anything else, a parenthesis is no call.
func (n *Node) MayBeFunction() bool {
	return slices.Contains([]Kind{Name, Call, Apply, Lambda, Where, If, Index}, n.Kind)
}

// markWhere makes a keyword of each where that a binding follows. Any other stays a name.
func markWhere(tokens []token) {
	for i := 1; i < len(tokens)-1; i++ {
		t, before, after := &tokens[i], &tokens[i-1], &tokens[i+1]
		if t.kind != nameToken || t.text != "where" {
			continue
		}
		isIndexed := after.is("[") && !after.spaced && before.kind == symbolToken && before.nesting() >= 0
		if !isIndexed && startsBinding(tokens[i+1:]) {
			t.kind = symbolToken
		}
	}
}

// startsBinding reports whether tokens start with a pattern and an equals sign.
func startsBinding(tokens []token) bool {
	depth := 0
	for i := range tokens {
		t := &tokens[i]
		if t.kind != nameToken && !t.is("[", "]", ",") {
			return false
		}
		depth += t.nesting()
		if depth <= 0 {
			return depth == 0 && !t.is(",") && tokens[i+1].is("=", ":=")
		}
	}
	return false
}

// where reads the bindings that follow an expression, if any do.
func (p *parser) where(body *Node) *Node {
	if !p.accept("where") {
		return body
	}
	n := node(Where, body.Span, body)
	for {
		binding := &Node{Kind: Binding, Pattern: p.pattern()}
		p.next() // the equals sign
		binding.Kids = []*Node{p.nested(p.expression)}
		binding.Span = p.since(binding.Pattern.Span)
		n.Kids = append(n.Kids, binding)
		if !p.peek(0).is(",") || !startsBinding(p.tokens[p.i+1:]) {
			break
		}
		p.next()
	}
	n.Span = p.since(body.Span)
	return p.nested(func() *Node { return p.where(n) })
}

// pattern reads a name, or a list of patterns that takes a list apart.
func (p *parser) pattern() *Node {
	n := p.patternPart()
	p.checkDistinct(n.boundNames(nil))
	return n
}

func (p *parser) patternPart() *Node {
	t := p.peek(0)
	if t.kind == nameToken {
		return &Node{Kind: Name, Span: p.next().Span, Text: t.text}
	}
	if !p.accept("[") {
		p.fail(t.Span, "a name is needed here, or names in brackets, as in [a, b]; v and the reserved words are not names")
	}
	n := node(List, t.Span)
	for more := !p.peek(0).is("]"); more; more = p.accept(",") {
		n.Kids = append(n.Kids, p.nested(p.patternPart))
	}
	p.close(t)
	n.Span = p.since(t.Span)
	return n
}

// boundNames appends the names in a pattern, which may be nil.
func (n *Node) boundNames(names []*Node) []*Node {
	for queue := []*Node{n}; n != nil && len(queue) > 0; queue = queue[1:] {
		if queue[0].Kind == Name {
			names = append(names, queue[0])
		}
		queue = append(queue, queue[0].Kids...)
	}
	return names
}
