package naive

import (
	"bytes"
	"math/rand/v2"
)

// Corridor draws a board of walls, through which a path of random marks winds from one corner to the opposite one.
// It is large as a rectangle, and yet within reach of plain search.
func Corridor(random *rand.Rand, rows, columns int, wall byte, marks string) string {
	board := make([][]byte, rows)
	for row := range board {
		board[row] = bytes.Repeat([]byte{wall}, columns)
	}
	mirrored := random.IntN(2) == 0
	for row, column := 0, 0; row < rows; {
		at := column
		if mirrored {
			at = columns - 1 - column
		}
		board[row][at] = marks[random.IntN(len(marks))]
		down, across := rows-1-row, columns-1-column
		if across > 0 && random.IntN(down+across) < across {
			column++
		} else {
			row++
		}
	}
	return string(bytes.Join(board, []byte("|")))
}
