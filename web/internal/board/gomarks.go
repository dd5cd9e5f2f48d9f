package board

import (
	"slices"
	"strconv"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// GoMarks lists the marks of a Go board, with what each means.
var GoMarks = []struct {
	Mark  byte
	Words string
}{
	{card.GoBlack, "Black's, proved"}, {card.GoWhite, "White's, proved"},
	{card.GoLikelyBlack, "Black's, assumed"}, {card.GoLikelyWhite, "White's, assumed"},
	{card.GoLikelyAlive, "assumed alive"}, {card.GoSeki, "seki"},
	{card.GoUnsettled, "can be fought over"}, {card.GoFill, "must be filled"},
}

// GoSwatch returns a small picture of a mark.
func GoSwatch(mark byte) *draw.Picture {
	const side = 26
	p, centre := &draw.Picture{Width: side, Height: side, Daylight: true}, draw.At(side/2, side/2)
	p.Stroke(draw.Backdrop, draw.Style{Fill: draw.Wood}, draw.Box(centre, side, side, 4)...)
	stone := "."
	if mark == card.GoLikelyAlive || mark == card.GoSeki || mark == card.GoUnsettled {
		stone = "O"
		square{p, centre, side}.goStone(stone)
	}
	square{p, centre, side}.goMark(mark, stone)
	return p
}

// goStone draws "X" or "O", and returns the ink that shows on it.
func (s square) goStone(stone string) draw.Ink {
	body, contrast := draw.White, draw.Black
	if stone == "X" {
		body, contrast = contrast, body
	}
	s.stone("", body, contrast, true)
	return contrast
}

// goMark draws a mark on a point that holds "X", "O" or ".". What is proved is a square, and what is assumed is round.
func (s square) goMark(mark byte, stone string) {
	contrast, owner := draw.Black, draw.Style{Fill: draw.White, Line: draw.Black, Width: 1}
	if stone == "X" {
		contrast = draw.White
	}
	if mark == card.GoBlack || mark == card.GoLikelyBlack {
		owner.Fill = draw.Black
	}
	if stone != "." && slices.Contains([]byte{card.GoBlack, card.GoWhite, card.GoLikelyBlack, card.GoLikelyWhite}, mark) {
		s.Disc(draw.Marks, s.at, 0.5*s.side, draw.Style{Fill: draw.Wood, Fade: 0.45}) // a dead stone fades
	}
	switch mark {
	case card.GoBlack, card.GoWhite:
		s.Stroke(draw.Marks, owner, draw.Box(s.at, 0.34*s.side, 0.34*s.side, 0)...)
	case card.GoLikelyBlack, card.GoLikelyWhite:
		s.Disc(draw.Marks, s.at, 0.13*s.side, owner)
	case card.GoLikelyAlive:
		s.Disc(draw.Marks, s.at, 0.06*s.side, draw.Style{Fill: contrast, Fade: 0.45})
	case card.GoSeki:
		s.Write(s.at, "=", 0.6*s.side, contrast)
	case card.GoUnsettled:
		s.Write(s.at, "?", 0.55*s.side, contrast)
	case card.GoFill:
		s.Stroke(draw.Marks, draw.Style{Line: draw.Fault, Width: 2.5}, cross(s.at, 0.17*s.side)...)
	}
}

// drawGo draws the marks of a whole board of Go, and then a numbered line of play or else the best moves.
func (g grid) drawGo(p *draw.Picture) {
	view := g.Go
	for cell := range len(view.Marks) {
		if !slices.Contains(view.Line, cell) {
			square{p, g.centre(cell), g.side}.goMark(view.Marks[cell], g.cells[cell])
		}
	}
	stone := view.LineStart
	for i, cell := range view.Line {
		if cell >= 0 && slices.Index(view.Line, cell) == i {
			p.Write(g.centre(cell), strconv.Itoa(i+1), 0.5*g.side, square{p, g.centre(cell), g.side}.goStone(stone))
		}
		stone = otherStone(stone)
	}
	for i, cell := range view.Best {
		if view.Line == nil {
			p.Disc(draw.Marks, g.centre(cell), 0.36*g.side, draw.Style{Fill: draw.Accent, Line: draw.Paper, Width: 1.5, Fade: 0.5 * float64(min(i, 1))})
			p.Write(g.centre(cell), "!", 0.5*g.side, draw.Paper)
		}
	}
}

func otherStone(stone string) string {
	if stone == "X" {
		return "O"
	}
	return "X"
}
