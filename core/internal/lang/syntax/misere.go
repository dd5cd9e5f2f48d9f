package syntax

import (
	"slices"
	"strings"
	"unicode"
)

// MisereForm is the name of the function that a form such as *[2#320] calls, on the text between its brackets.
const MisereForm = "*["

func opensForm(runes []rune, i int) bool {
	return strings.ContainsRune("*∗⋆", runes[i]) && i+1 < len(runes) && runes[i+1] == '['
}

// closingBracket returns where the square bracket at a place is closed, or −1.
func closingBracket(runes []rune, open int) int {
	depth := 0
	for i := open; i < len(runes); i++ {
		switch runes[i] {
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}

// startsMisereForm reports whether *[ stands where an operand is due. Elsewhere the star multiplies, as in 2*[1;(2)].
func (p *speller) startsMisereForm(i int) bool {
	if !opensForm(p.src, i) {
		return false
	}
	end := len(p.out)
	for end > 0 && (p.out[end-1].r == ' ' || p.out[end-1].r == gap) {
		end--
	}
	start := end
	for start > 0 && isNameRune(p.out[start-1].r) {
		start--
	}
	if start == end {
		return end == 0 || !strings.ContainsRune(")]}'^↑↓", p.out[end-1].r) && !unicode.IsControl(p.out[end-1].r)
	}
	var word strings.Builder
	for _, c := range p.out[start:end] {
		word.WriteRune(c.r)
	}
	return slices.Contains(reserved, word.String())
}

// misereForm spells a whole form as one character, since its # starts no comment.
func (p *speller) misereForm(i, end int) int {
	last := closingBracket(p.src[:end], i+1)
	if last < 0 {
		p.fail(i, end, "this misère form is never closed: add ]")
		return end
	}
	p.out = append(p.out, char{form, Span{i, last + 1}, string(p.src[i+2 : last])})
	return last + 1
}

func misereFormNode(t *token) *Node {
	text := &Node{Kind: Text, Span: Span{t.Start + 1, t.End}, Text: t.text}
	return &Node{Kind: Call, Span: t.Span, Text: MisereForm, NameAt: Span{t.Start, t.Start + 1}, Kids: []*Node{text}}
}
