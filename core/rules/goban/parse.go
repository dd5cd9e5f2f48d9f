package goban

import (
	"fmt"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/search/grid"
)

// Parse reads rows of X and O (immortal), x and o (mortal) and dots, split by | or by line
// breaks, or a forum diagram. The notes say how anything with a second reading was read.
func Parse(text string) (p Position, notes []string, err error) {
	if strings.Contains(text, "$$") {
		if text, notes, err = readForum(grid.Unpasted(text)); err != nil {
			return Position{}, nil, err
		}
	}
	g, err := grid.Read(text, mark, "X or O (immortal stones), x or o (stones that can be captured) or . (empty)")
	if err != nil {
		return Position{}, nil, err
	}
	b := board{g.Columns, g.Cells}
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

func mark(written rune) byte {
	switch {
	case strings.ContainsRune(immortal+mortal, written):
		return byte(written)
	case strings.ContainsRune(".,·", written):
		return vacant
	}
	return 0
}
