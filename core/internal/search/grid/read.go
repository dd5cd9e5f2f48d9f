// Package grid is what the games played on a rectangle of squares share: reading a board,
// naming its squares, and making a position of it that the solver can search.
package grid

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// MaxSquares is the limit on a board.
const MaxSquares = 1024

var errSize = errors.New("this board is past the limit of 1,024 squares")

// A Grid is a rectangle of marks, row after row from the top.
type Grid struct {
	Rows, Columns int
	Cells         string
}

// Lines returns the rows of g.
func (g Grid) Lines() []string {
	lines := make([]string, g.Rows)
	for row := range lines {
		lines[row] = g.Cells[row*g.Columns:][:g.Columns]
	}
	return lines
}

// Step returns the cell that lies some rows below cell and some columns to its right,
// and the mark there. Off the board the mark is 0.
func (g Grid) Step(cell, down, right int) (int, byte) {
	row, column := cell/g.Columns+down, cell%g.Columns+right
	if row < 0 || row >= g.Rows || column < 0 || column >= g.Columns {
		return 0, 0
	}
	cell = row*g.Columns + column
	return cell, g.Cells[cell]
}

// Name returns the name of a square, counted from 0: a1 is the top left, and aa follows z.
func Name(row, column int) string {
	name := strconv.Itoa(row + 1)
	for ; column >= 0; column = column/26 - 1 {
		name = string(rune('a'+column%26)) + name
	}
	return name
}

// Fill returns the grid whose squares hold mark(row, column).
func Fill(rows, columns int, mark func(row, column int) byte) (Grid, error) {
	if rows < 0 || columns < 0 {
		return Grid{}, errors.New("a board's size cannot be negative")
	}
	if max(rows, columns) > MaxSquares || rows*columns > MaxSquares {
		return Grid{}, errSize
	}
	cells := make([]byte, rows*columns)
	for i := range cells {
		cells[i] = mark(i/columns, i%columns)
	}
	return Grid{rows, columns, string(cells)}, nil
}

// Unpasted undoes what copying does to a board: other line breaks, invisible marks, and three dots made one.
func Unpasted(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u200b", "", "\ufeff", "", "…", "...").Replace(text)
}

// Read reads a board whose rows are split by | or by line breaks. Space around a row is
// ignored, and so is space between all its squares. The function mark gives the mark that
// a character stands for, or 0 if there is none; legend then tells the reader what to write.
func Read(text string, mark func(rune) byte, legend string) (Grid, error) {
	var g Grid
	text = Unpasted(text)
	isFrame := func(r rune) bool { return r == '|' || unicode.IsSpace(r) }
	if text = strings.TrimFunc(text, isFrame); text == "" {
		return g, errors.New("the board has no squares; write " + legend)
	}
	for line := range strings.SplitSeq(text, "\n") {
		for written := range strings.SplitSeq(strings.TrimFunc(line, isFrame), "|") {
			g.Rows++
			row, err := readRow(written, g.Rows, mark, legend)
			switch {
			case err != nil:
				return Grid{}, err
			case len(g.Cells)+len(row) > MaxSquares:
				return Grid{}, errSize
			case g.Rows > 1 && len(row) != g.Columns:
				return Grid{}, fmt.Errorf("the rows are ragged: row 1 has %s and row %d has %s; make them all the same length",
					squares(g.Columns), g.Rows, squares(len(row)))
			}
			g.Columns, g.Cells = len(row), g.Cells+row
		}
	}
	return g, nil
}

func readRow(written string, number int, mark func(rune) byte, legend string) (string, error) {
	var row []byte
	groups := 0
	for group := range strings.FieldsSeq(written) {
		groups++
		for _, r := range group {
			if mark(r) == 0 {
				return "", fmt.Errorf("row %d has %q, which is no square of this game; write %s", number, r, legend)
			}
			if row = append(row, mark(r)); len(row) > MaxSquares {
				return "", errSize
			}
		}
	}
	if groups > 1 && groups < len(row) {
		return "", fmt.Errorf("row %d has a space among its squares, and a space is not a square; write %s", number, legend)
	}
	return string(row), nil
}

func squares(n int) string {
	if n == 1 {
		return "1 square"
	}
	return strconv.Itoa(n) + " squares"
}
