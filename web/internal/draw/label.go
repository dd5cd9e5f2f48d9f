package draw

import (
	"math"
	"slices"
	"strings"
)

// A Label is one line of text, centred vertically on its place.
type Label struct {
	At   XY
	Text string
	Font
}

// A Font is how a label looks.
type Font struct {
	Ink    Ink
	Size   float64
	Anchor Anchor
	Backed bool // it hides the lines beneath it
}

// An Anchor is the part of a label that stands at its place.
type Anchor int

// The anchors.
const (
	Middle Anchor = iota
	Start
	End
)

// TextWidth estimates the width of a text in the notation's font.
func TextWidth(text string, size float64) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ,.|/ilft", r):
			ems += 0.32
		case r > '~' || r == '+' || r == '=' || r == 'm' || r == 'w' || r >= 'A' && r <= 'Z':
			ems += 0.72
		default:
			ems += 0.5
		}
	}
	return ems * size
}

// Span returns the left and right edges of a label.
func (l Label) Span() (left, right float64) {
	width := TextWidth(l.Text, l.Size)
	switch l.Anchor {
	case Middle:
		return l.At.X - width/2, l.At.X + width/2
	case End:
		return l.At.X - width, l.At.X
	}
	return l.At.X, l.At.X + width
}

// Touches reports whether two labels are too near to be read apart.
func (l Label) Touches(other Label) bool {
	const gap = 7
	if math.Abs(l.At.Y-other.At.Y) >= (l.Size+other.Size)/2 {
		return false
	}
	left, right := l.Span()
	otherLeft, otherRight := other.Span()
	return left < otherRight+gap && otherLeft < right+gap
}

// Place adds a label, between the picture's sides, where it touches no other: at its own place or
// else at the first of the shifts that will do. It reports whether there was room.
func (p *Picture) Place(l Label, shifts ...XY) bool {
	for _, shift := range append([]XY{{}}, shifts...) {
		moved := l
		moved.At = l.At.Plus(shift.X, shift.Y)
		left, right := moved.Span()
		moved.At.X += max(0, -left) - max(0, right-p.Width)
		taken := slices.ContainsFunc(p.layers[Text], func(s Shape) bool {
			other, isLabel := s.(Label)
			return isLabel && moved.Touches(other)
		})
		if !taken {
			p.Add(Text, moved)
			return true
		}
	}
	return false
}

// printable makes a space of each character that XML forbids or that would end a line of TeX.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}
