// Package forum reads the diagrams of Go forums and wikis, whose lines start with $$.
package forum

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The symbols of a diagram, besides X, O and the small letters.
const (
	MarkedBlack = "B#YZ" // with a circle, a square, a triangle, a cross
	MarkedWhite = "W@QP"
	markedEmpty = ".,+*CSTM"
	Blank       = '_' // where no line is drawn
	// MoveNumbers are in the order of play: 0 is the tenth move.
	MoveNumbers = "1234567890"
)

// A Diagram holds a symbol for each point.
type Diagram struct {
	Rows []string
	// Title is the first line, with its options.
	Title      string
	WhiteFirst bool
	Borders    Borders
}

// Borders says on which sides a diagram shows the edge of the board.
type Borders struct{ Top, Bottom, Left, Right bool }

// CutAt reports whether a point lies on a side where the diagram stops short of the edge.
func (drawn Borders) CutAt(row, column, rows, columns int) bool {
	return row == 0 && !drawn.Top || row == rows-1 && !drawn.Bottom || column == 0 && !drawn.Left || column == columns-1 && !drawn.Right
}

// IsEmpty reports whether a symbol is a point with no stone, before any numbered move. A small letter is a label.
func IsEmpty(symbol rune) bool {
	return strings.ContainsRune(markedEmpty+MoveNumbers, symbol) || symbol == Blank || 'a' <= symbol && symbol <= 'z'
}

// Read returns the first diagram in a text. It does not check the symbols, nor that the rows are equally long.
func Read(text string) (Diagram, error) {
	var d Diagram
	d.readLines(text)
	d.dropPlusBorders()
	d.dropBlankMargins()
	if len(d.Rows) == 0 {
		return d, errors.New("this diagram has no rows; write each as $$ and its points, such as $$ X . O")
	}
	return d, nil
}

// readLines sorts the lines into a title, borders and rows.
func (d *Diagram) readLines(text string) {
	text, _, _ = strings.Cut(text, "[/go]")
	lines := strings.Split(text, "$$")[1:]
	for i, line := range lines {
		// What follows a line break is not part of the diagram, such as the > that quotes the next line.
		line, _, _ = strings.Cut(line, "\n")
		flush := line != "" && !unicode.IsSpace(rune(line[0]))
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '[' || line[0] == '{': // a link or an arrow
		case isBorder(line):
			d.Borders.Top = d.Borders.Top || d.Rows == nil
			d.Borders.Bottom = d.Rows != nil
		case i == 0 && isTitle(line, flush, lines[1:]):
			d.Title, d.WhiteFirst = line, flush && line[0] == 'W'
		default:
			d.Borders.Left = d.Borders.Left || line[0] == '|'
			d.Borders.Right = d.Borders.Right || strings.Contains(line[1:], "|")
			row, _, _ := strings.Cut(strings.TrimPrefix(line, "|"), "|")
			d.Rows = append(d.Rows, strings.Join(strings.Fields(row), ""))
		}
	}
}

// isBorder reports whether a line is the top or the bottom edge.
func isBorder(line string) bool {
	return strings.Trim(line, "-+|–— \t\u00a0") == "" && (strings.ContainsAny(line, "-–—") || strings.Count(line, "+") > 1)
}

// isTitle tells a first line that holds options or a title from one that holds points.
func isTitle(line string, flush bool, later []string) bool {
	if line[0] == '|' || strings.Trim(line, "XOxo.,+_ ") == "" {
		return false
	}
	words := strings.Fields(line)
	if flush || slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 }) {
		return true
	}
	// One symbol is a row only if the board is one point wide.
	symbol, _ := utf8.DecodeRuneInString(line)
	wider := slices.ContainsFunc(later, func(row string) bool { return len(strings.Join(strings.Fields(row), "")) > 1 })
	return len(words) == 1 && (wider || !IsEmpty(symbol) && !strings.ContainsRune("XO"+MarkedBlack+MarkedWhite, symbol))
}

// dropPlusBorders takes off the sides that are drawn with +. Anywhere else, + is a star point.
func (d *Diagram) dropPlusBorders() {
	if len(d.Rows) == 0 {
		return
	}
	if !d.Borders.Left && d.trimEveryRow(func(row string) (string, bool) { return strings.CutPrefix(row, "+") }) {
		d.Borders.Left = true
	}
	if !d.Borders.Right && d.trimEveryRow(func(row string) (string, bool) { return strings.CutSuffix(row, "+") }) {
		d.Borders.Right = true
	}
}

// dropBlankMargins takes off the rows and columns of blanks round the board.
func (d *Diagram) dropBlankMargins() {
	isBlank := func(row string) bool { return strings.Trim(row, string(Blank)) == "" }
	for len(d.Rows) > 0 && isBlank(d.Rows[0]) {
		d.Rows = d.Rows[1:]
	}
	for len(d.Rows) > 0 && isBlank(d.Rows[len(d.Rows)-1]) {
		d.Rows = d.Rows[:len(d.Rows)-1]
	}
	for _, cut := range []func(row, mark string) (string, bool){strings.CutPrefix, strings.CutSuffix} {
		for len(d.Rows) > 0 && d.trimEveryRow(func(row string) (string, bool) { return cut(row, string(Blank)) }) {
		}
	}
}

// trimEveryRow trims the rows only if each of them can be trimmed, and reports whether it did.
func (d *Diagram) trimEveryRow(trim func(row string) (string, bool)) bool {
	trimmed := make([]string, len(d.Rows))
	for i, row := range d.Rows {
		shorter, ok := trim(row)
		if !ok {
			return false
		}
		trimmed[i] = shorter
	}
	d.Rows = trimmed
	return true
}
