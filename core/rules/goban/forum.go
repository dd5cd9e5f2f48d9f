package goban

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/grid"
)

// The symbols of a forum diagram, besides X, O, x, o and the digits.
const (
	markedBlack = "B#YZ" // with a circle, a square, a triangle, a cross
	markedWhite = "W@QP"
	markedEmpty = ".,+*CSTM"
	blank       = '_' // where no line is drawn
	// moveNumbers are in the order of play: 0 is the tenth move.
	moveNumbers = "1234567890"
)

// A forum is a diagram in the format of Go forums and wikis, whose lines start with $$.
type forum struct {
	rows       []string
	whiteFirst bool
	borders    borders
	notes      []string
}

// borders says on which sides a diagram shows the edge of the board.
type borders struct{ top, bottom, left, right bool }

// readForum returns the position after the numbered moves of a diagram.
func readForum(text string) (Position, []string, error) {
	f := &forum{}
	f.readLines(text)
	f.dropPlusBorders()
	f.dropBlankMargins()
	if len(f.rows) == 0 {
		return Position{}, nil, errors.New("this diagram has no rows; write each as $$ and its points, such as $$ X . O")
	}
	b, err := f.board()
	if err != nil {
		return Position{}, nil, err
	}
	b = f.playNumberedMoves(b)
	return Position{board: b, origin: origin{pasted: true, borders: f.borders}}, f.notes, nil
}

func (f *forum) note(text string) {
	if !slices.Contains(f.notes, text) {
		f.notes = append(f.notes, text)
	}
}

// readLines sorts the lines into a title, borders and rows.
func (f *forum) readLines(text string) {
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
			f.borders.top = f.borders.top || f.rows == nil
			f.borders.bottom = f.rows != nil
		case i == 0 && isTitle(line, flush, lines[1:]):
			f.whiteFirst = flush && line[0] == 'W'
		default:
			f.borders.left = f.borders.left || line[0] == '|'
			f.borders.right = f.borders.right || strings.Contains(line[1:], "|")
			row, _, _ := strings.Cut(strings.TrimPrefix(line, "|"), "|")
			f.rows = append(f.rows, strings.Join(strings.Fields(row), ""))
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
	return len(words) == 1 && (wider || cellOf(symbol) == 0)
}

// dropPlusBorders takes off the sides that are drawn with +. Anywhere else, + is a star point.
func (f *forum) dropPlusBorders() {
	if len(f.rows) == 0 {
		return
	}
	if !f.borders.left && f.trimEveryRow(func(row string) (string, bool) { return strings.CutPrefix(row, "+") }) {
		f.borders.left = true
	}
	if !f.borders.right && f.trimEveryRow(func(row string) (string, bool) { return strings.CutSuffix(row, "+") }) {
		f.borders.right = true
	}
}

// dropBlankMargins takes off the rows and columns of blanks round the board.
func (f *forum) dropBlankMargins() {
	isBlank := func(row string) bool { return strings.Trim(row, string(blank)) == "" }
	for len(f.rows) > 0 && isBlank(f.rows[0]) {
		f.rows = f.rows[1:]
	}
	for len(f.rows) > 0 && isBlank(f.rows[len(f.rows)-1]) {
		f.rows = f.rows[:len(f.rows)-1]
	}
	for _, cut := range []func(row, mark string) (string, bool){strings.CutPrefix, strings.CutSuffix} {
		for len(f.rows) > 0 && f.trimEveryRow(func(row string) (string, bool) { return cut(row, string(blank)) }) {
		}
	}
}

// trimEveryRow trims the rows only if each of them can be trimmed, and reports whether it did.
func (f *forum) trimEveryRow(trim func(row string) (string, bool)) bool {
	trimmed := make([]string, len(f.rows))
	for i, row := range f.rows {
		shorter, ok := trim(row)
		if !ok {
			return false
		}
		trimmed[i] = shorter
	}
	f.rows = trimmed
	return true
}

// board returns the board before the numbered moves, and notes what could be read another way.
func (f *forum) board() (board, error) {
	for y, row := range f.rows {
		for x, symbol := range row {
			cell := cellOf(symbol)
			if cell == 0 {
				return board{}, fmt.Errorf("%q in row %d is not a point of a forum diagram; write X, O or a dot", symbol, y+1)
			}
			switch {
			case symbol == blank:
				f.note("A _ inside the board is read as an empty point.")
			case strings.ContainsRune(mortal, symbol):
				f.note("The letters x and o are read as stones that can be captured, not as labels.")
			case cell == mortal[game.Left] || cell == mortal[game.Right]:
				f.note("Marked stones are read as stones that can be captured; write X or O for immortal ones.")
			}
			if cell == vacant && !strings.ContainsRune(moveNumbers, symbol) && f.borders.cutAt(y, x, len(f.rows), len(row)) {
				f.note("The board is taken to end where the diagram does, also on a side with no border.")
			}
		}
	}
	g, err := grid.Read(strings.Join(f.rows, "|"), cellOf, legend)
	return board{g.Columns, g.Cells}, err
}

// cutAt reports whether a point lies on a side where the diagram stops short of the edge.
func (drawn borders) cutAt(row, column, rows, columns int) bool {
	return row == 0 && !drawn.top || row == rows-1 && !drawn.bottom || column == 0 && !drawn.left || column == columns-1 && !drawn.right
}

// cellOf returns what a symbol stands for before any numbered move is played, or 0.
func cellOf(symbol rune) byte {
	switch {
	case strings.ContainsRune(immortal+mortal, symbol):
		return byte(symbol)
	case strings.ContainsRune(markedBlack, symbol):
		return mortal[game.Left]
	case strings.ContainsRune(markedWhite, symbol):
		return mortal[game.Right]
	case strings.ContainsRune(markedEmpty+moveNumbers, symbol), symbol == blank, 'a' <= symbol && symbol <= 'z':
		return vacant
	}
	return 0
}

// playNumberedMoves plays them in order, as in a real game: they capture any stones, X and O too.
// Those that are left on the board are immortal. A diagram shows no prisoners, so none are counted.
func (f *forum) playNumberedMoves(b board) board {
	symbols := strings.Join(f.rows, "") // all ASCII, since each is a point
	if !strings.ContainsAny(symbols, moveNumbers) {
		return b
	}
	var taken [2]int
	for i, number := range moveNumbers {
		side := game.Side(i % 2)
		if f.whiteFirst {
			side = side.Opponent()
		}
		for cell, symbol := range symbols {
			if symbol != number {
				continue
			}
			b = b.with(immortal[side], cell)
			// All stones are mortal here, but a group that runs off the diagram may have liberties there.
			ordinary := board{b.width, strings.ToLower(b.cells)}
			for _, group := range ordinary.capturedBy(side, cell) {
				if !b.runsOff(f.borders, group) {
					b = b.with(vacant, group...)
					taken[side] += len(group)
				}
			}
		}
	}
	note := "Numbered moves are played in order, and their stones are then immortal."
	if taken != [2]int{} {
		note += fmt.Sprintf(" They capture %d of White's stones and %d of Black's, and the value leaves those prisoners out: to count them, write go(…) + %[1]d - %[2]d.",
			taken[game.Left], taken[game.Right])
	}
	f.note(note)
	return b
}
