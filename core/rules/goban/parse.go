package goban

import (
	"errors"
	"fmt"
	"strings"
)

const maxCells = 1024

// Parse reads rows of X and O (immortal), x and o (mortal) and dots, split by | or by line
// breaks, or a forum diagram. The notes say how anything with a second reading was read.
func Parse(text string) (p Position, notes []string, err error) {
	read := readRows
	if strings.Contains(text, "$$") {
		read = readForum
	}
	rows, notes, err := read(text)
	if err != nil {
		return Position{}, nil, err
	}
	b := board{len(rows[0]), strings.Join(rows, "")}
	for i, row := range rows {
		if len(row) != b.width {
			return Position{}, nil, fmt.Errorf("row %d has %d points and row 1 has %d; give every row the same length", i+1, len(row), b.width)
		}
	}
	if b.cells == "" {
		return Position{}, nil, errNoPoints
	}
	if len(b.cells) > maxCells {
		return Position{}, nil, errors.New("this board is past the limit of 1,024 squares")
	}
	for _, side := range sides {
		for _, group := range b.pieces(string(mortal[side])) {
			if b.touches(immortal[side], group...) {
				b = b.with(immortal[side], group...)
			} else if !b.touches(vacant, group...) {
				return Position{}, nil, fmt.Errorf("the group at %s has no liberty; take it off the board, or write it with %c to make it immortal", b.name(group[0]), immortal[side])
			}
		}
	}
	return Position{board: b}, notes, nil
}

var errNoPoints = errors.New(`this board has no points; write its rows, such as "XXXX|Xo.O|XXXX"`)

func readRows(text string) (rows, notes []string, err error) {
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '|' || r == '\n' || r == '\r' }) {
		row := strings.ReplaceAll(strings.Join(strings.Fields(line), ""), "…", "...")
		if bad := strings.Trim(row, immortal+mortal+string(vacant)); bad != "" {
			return nil, nil, fmt.Errorf("%q is not a point of a Go board; write X or O for an immortal stone, x or o for one that can be captured, and a dot for an empty point", []rune(bad)[0])
		}
		if row != "" {
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil, nil, errNoPoints
	}
	return rows, nil, nil
}
