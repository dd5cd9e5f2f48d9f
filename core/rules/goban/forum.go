package goban

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// The symbols of a forum diagram, besides X, O, x, o and the digits.
const (
	markedBlack = "B#YZ" // with a circle, a square, a triangle, a cross
	markedWhite = "W@QP"
	markedEmpty = ".,+*CSTM"
)

// A forum is a diagram in the format of Go forums and wikis, whose lines start with $$.
type forum struct {
	rows                     []string
	whiteFirst               bool
	top, bottom, left, right bool // which borders are drawn
}

// readForum rewrites a diagram as plain rows.
func readForum(text string) (rows string, notes []string, err error) {
	text, _, _ = strings.Cut(text, "[/go]")
	var f forum
	for i, line := range strings.Split(text, "$$")[1:] {
		// What follows a line break is not part of the diagram, such as the > that quotes the next line.
		line, _, _ = strings.Cut(line, "\n")
		flush := line != "" && !unicode.IsSpace(rune(line[0]))
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '[' || line[0] == '{': // a link or an arrow
		case strings.Trim(line, "-+|–— \t\u00a0") == "" && strings.ContainsAny(line, "-–—"):
			f.top, f.bottom = f.top || f.rows == nil, f.rows != nil
		case i == 0 && isTitle(line, flush):
			f.whiteFirst = flush && line[0] == 'W'
		default:
			f.left, f.right = f.left || line[0] == '|', f.right || strings.Contains(line[1:], "|")
			row, _, _ := strings.Cut(strings.TrimPrefix(line, "|"), "|")
			f.rows = append(f.rows, strings.Join(strings.Fields(row), ""))
		}
	}
	if f.rows == nil {
		return "", nil, errors.New("this diagram has no rows; write each as $$ and its points, such as $$ X . O")
	}
	return f.translate()
}

// isTitle tells a first line that holds options or a title from one that holds points.
func isTitle(line string, flush bool) bool {
	if line[0] == '|' || strings.Trim(line, "XOxo., ") == "" {
		return false
	}
	words := strings.Fields(line)
	return flush || slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 })
}

func (f forum) translate() (rows string, notes []string, err error) {
	note := func(text string) {
		if !slices.Contains(notes, text) {
			notes = append(notes, text)
		}
	}
	var cells []byte
	for y, row := range f.rows {
		for x, symbol := range row {
			cell, remark := f.cell(symbol)
			if cell == 0 {
				return "", nil, fmt.Errorf("%q in row %d is not a point of a forum diagram; write X, O or a dot", symbol, y+1)
			}
			if remark != "" {
				note(remark)
			}
			unbordered := y == 0 && !f.top || y == len(f.rows)-1 && !f.bottom || x == 0 && !f.left || x == len(row)-1 && !f.right
			if cell == vacant && unbordered {
				note("The board is taken to end where the diagram does, also on a side with no border.")
			}
			cells = append(cells, cell)
		}
		cells = append(cells, '|')
	}
	return string(cells), notes, nil
}

// cell returns what a symbol stands for, or 0, and a note if it could be read another way.
func (f forum) cell(symbol rune) (cell byte, note string) {
	const marked = "Marked stones are read as stones that can be captured; write X or O for immortal ones."
	switch {
	case strings.ContainsRune(immortal, symbol):
		return byte(symbol), ""
	case strings.ContainsRune(mortal, symbol):
		return byte(symbol), "The letters x and o are read as stones that can be captured, not as labels."
	case strings.ContainsRune(markedBlack, symbol):
		return mortal[0], marked
	case strings.ContainsRune(markedWhite, symbol):
		return mortal[1], marked
	case '0' <= symbol && symbol <= '9':
		side := int(symbol-'0'+1) % 2
		if f.whiteFirst {
			side = 1 - side
		}
		return immortal[side], "Numbered moves are read as immortal stones that are already on the board."
	case strings.ContainsRune(markedEmpty, symbol) || 'a' <= symbol && symbol <= 'z':
		return vacant, ""
	}
	return 0, ""
}
