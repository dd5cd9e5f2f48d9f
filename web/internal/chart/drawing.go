// Package chart lays out the figures of cards. Each becomes a [Drawing], made of strokes,
// dots and labels at their final places, and a Drawing becomes options for ECharts.
// It has no browser in it, and is tested natively.
package chart

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// An Ink is one of the colours that the style sheet defines.
type Ink string

// The inks. Left and Right belong to the players, and mean nothing else.
const (
	Left   Ink = "left"
	Right  Ink = "right"
	Plain  Ink = "ink"
	Muted  Ink = "muted"
	Rule   Ink = "rule"
	Paper  Ink = "paper"
	Accent Ink = "accent"
)

// sideInk returns the ink of "L" or "R", and Plain for anything else.
func sideInk(side string) Ink {
	switch side {
	case "L":
		return Left
	case "R":
		return Right
	}
	return Plain
}

// A Drawing is a figure laid out in pixels, from its top left corner.
// Strokes lie under dots, and dots under labels.
type Drawing struct {
	Width, Height float64
	Strokes       []Stroke
	Dots          []Dot
	Labels        []Label
}

// An XY is a place in a drawing.
type XY struct{ X, Y float64 }

// A Stroke is a line through points or, if it has no width, the area that they enclose.
type Stroke struct {
	Points []XY
	Ink    Ink
	Width  float64
	Dash   string  // "", "dashed" or "dotted"
	Fade   float64 // from 0 for full colour to 1 for none
}

// A Dot marks a point.
type Dot struct {
	At XY
	DotStyle
}

// A DotStyle is how a dot looks.
type DotStyle struct {
	Ink    Ink
	Size   float64
	Shape  string // "" for a circle, "diamond", "rect" or "triangle"
	Hollow bool
}

// A Label is one line of text, centred vertically on its place.
type Label struct {
	At   XY
	Text string
	LabelStyle
}

// A LabelStyle is how a label looks.
type LabelStyle struct {
	Ink    Ink
	Size   float64
	Align  string // which part of it is at its place: "left", "center" or "right"
	Backed bool   // it hides the strokes beneath it
}

// The sizes of labels: exact numbers and games, and the words around them.
const (
	numberSize = 16
	wordSize   = 14
)

// maxLabel is how many characters a label may have. The text alternative has the rest.
const maxLabel = 18

// shorten cuts the middle out of a text that is longer than so many characters.
func shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	runes := []rune(text)
	return string(runes[:limit/2]) + "…" + string(runes[len(runes)-(limit-1)/2:])
}

func newLabel(at XY, text string, ink Ink, size float64, align string) Label {
	text = strings.ReplaceAll(shorten(text, maxLabel), "-", "−")
	return Label{At: at, Text: text, LabelStyle: LabelStyle{Ink: ink, Size: size, Align: align}}
}

// textWidth estimates the width of a text in the notation's font.
func textWidth(text string, size float64) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ,.|/ilft", r):
			ems += 0.32
		case r > '~' || r == '+' || r == '=' || r >= 'A' && r <= 'Z':
			ems += 0.72
		default:
			ems += 0.5
		}
	}
	return ems * size
}

// span returns the left and right edges of a label.
func (l Label) span() (left, right float64) {
	width := textWidth(l.Text, l.Size)
	switch l.Align {
	case "center":
		return l.At.X - width/2, l.At.X + width/2
	case "right":
		return l.At.X - width, l.At.X
	}
	return l.At.X, l.At.X + width
}

func (l Label) touches(other Label) bool {
	const gap = 7
	left, right := l.span()
	otherLeft, otherRight := other.span()
	return left < otherRight+gap && otherLeft < right+gap && math.Abs(l.At.Y-other.At.Y) < (l.Size+other.Size)/2
}

// place adds a label, inside the drawing, where it touches no other: at its own place or else
// at the first of the shifts that will do. It reports whether there was room.
func (d *Drawing) place(l Label, shifts ...XY) bool {
	for _, shift := range append([]XY{{}}, shifts...) {
		moved := l
		moved.At = XY{l.At.X + shift.X, l.At.Y + shift.Y}
		left, right := moved.span()
		moved.At.X += max(0, -left) - max(0, right-d.Width)
		if !slices.ContainsFunc(d.Labels, moved.touches) {
			d.Labels = append(d.Labels, moved)
			return true
		}
	}
	return false
}

func (d *Drawing) line(ink Ink, width float64, points ...XY) {
	d.Strokes = append(d.Strokes, Stroke{Points: points, Ink: ink, Width: width})
}

// guide draws a faint line that leads the eye to an axis.
func (d *Drawing) guide(points ...XY) {
	d.Strokes = append(d.Strokes, Stroke{Points: points, Ink: Muted, Width: 1, Dash: "dotted", Fade: 0.3})
}

// shade tints the area inside some points.
func (d *Drawing) shade(ink Ink, points ...XY) {
	d.Strokes = append(d.Strokes, Stroke{Points: points, Ink: ink, Fade: 0.93})
}

func (d *Drawing) dot(at XY, style DotStyle) { d.Dots = append(d.Dots, Dot{at, style}) }
