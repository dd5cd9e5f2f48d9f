// Package typeset cuts printed notation and prose into the pieces that the page sets apart.
package typeset

import "strings"

// A Piece is a run of text and its class: "left" or "right" for the options of a game in
// braces, "bar" for the bar between them, or none.
type Piece struct{ Text, Class string }

// Pieces returns pieces that join up to the text. It is one piece unless the text is,
// as a whole, a game in braces with one bar of its own.
func Pieces(text string) []Piece {
	whole := []Piece{{Text: text}}
	if !strings.HasPrefix(text, "{") || !strings.HasSuffix(text, "}") {
		return whole
	}
	inside := text[1 : len(text)-1]
	depth, bar := 0, -1
	for i, r := range inside {
		switch {
		case r == '{':
			depth++
		case r == '}' && depth == 0, r == '|' && depth == 0 && bar >= 0:
			return whole
		case r == '}':
			depth--
		case r == '|' && depth == 0:
			bar = i
		}
	}
	if bar < 0 {
		return whole
	}
	return []Piece{{Text: "{"}, {inside[:bar], "left"}, {"|", "bar"}, {inside[bar+1:], "right"}, {Text: "}"}}
}
