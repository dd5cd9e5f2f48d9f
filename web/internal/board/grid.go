package board

import (
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/internal/card"
)

// A grid places the squares of a board, below and beside their coordinates.
type grid struct {
	*card.Board
	cells   string
	columns int
	side    float64 // of a square
}

const margin = 20

func newGrid(b *card.Board) grid {
	g := grid{Board: b, cells: strings.Join(b.Rows, ""), columns: len(b.Rows[0]), side: 44}
	if max(g.columns, len(b.Rows)) > 9 {
		g.side = 30
	}
	return g
}

func (g grid) isGo() bool { return g.Ruleset == "go" }

func (g grid) centre(cell int) XY {
	return XY{margin + (float64(cell%g.columns)+0.5)*g.side, margin + (float64(cell/g.columns)+0.5)*g.side}
}

// coordinates returns the names that moves give to a cell's column and row. Go has its own.
func (g grid) coordinates(cell int) (column, row string) {
	letters, number := "abcdefghijklmnopqrstuvwxyz", cell/g.columns+1
	if g.isGo() {
		letters, number = "ABCDEFGHJKLMNOPQRSTUVWXYZ", len(g.Rows)-cell/g.columns
	}
	for n := cell % g.columns; n >= 0; n = n/len(letters) - 1 {
		column = string(letters[n%len(letters)]) + column
	}
	return column, strconv.Itoa(number)
}

func (p *Picture) drawGrid(b *card.Board) {
	g := newGrid(b)
	p.Width, p.Height = margin+float64(g.columns)*g.side+2, margin+float64(len(b.Rows))*g.side+2
	p.Wooden = true
	p.drawSurface(g)
	for cell := range len(g.cells) {
		column, row := g.coordinates(cell)
		at, name := g.centre(cell), column+row
		if cell < g.columns {
			p.text(XY{at.X, margin/2 - 1}, column, 12, muted)
		}
		if cell%g.columns == 0 {
			p.text(XY{margin/2 - 1, at.Y}, row, 12, muted)
		}
		if i := slices.IndexFunc(b.Symbols, func(s card.Symbol) bool { return s.Mark[0] == g.cells[cell] }); i >= 0 {
			name += ", " + b.Symbols[i].Name
		}
		p.Targets = append(p.Targets, Target{Name: name, Cells: []int{cell}, At: at, Width: g.side, Height: g.side})
	}
	for _, r := range b.Regions {
		p.path(style{fill: white, fade: 0.6}, g.outline(r.Cells)...)
	}
	p.drawPieces(g)
	for _, r := range b.Regions {
		p.path(style{line: regionInk(r), width: 2, dashed: r.Unsolved}, g.outline(r.Cells)...)
	}
	for _, r := range b.Regions {
		p.tag(g.tagPlace(r), r)
	}
	p.drawBest(g)
}

func (p *Picture) drawSurface(g grid) {
	last := g.centre(len(g.cells) - 1)
	width, height := float64(g.columns)*g.side, float64(len(g.Rows))*g.side
	p.path(style{fill: wood}, box(g.centre(0).towards(last, 0.5), width, height, 3)...)
	var marks []segment
	for cell := range len(g.cells) {
		at := g.centre(cell)
		if !g.isGo() && (cell/g.columns+cell%g.columns)%2 == 1 {
			marks = append(marks, box(at, g.side, g.side, 0)...)
		}
		if g.isGo() && cell < g.columns {
			marks = append(marks, polyline(at, XY{at.X, last.Y})...)
		}
		if g.isGo() && cell%g.columns == 0 {
			marks = append(marks, polyline(at, XY{last.X, at.Y})...)
		}
	}
	if !g.isGo() {
		p.path(style{fill: grain}, marks...)
		return
	}
	p.path(style{line: black, width: 1, fade: 0.4}, marks...)
	if g.columns == 19 && len(g.Rows) == 19 {
		for star := range 9 {
			p.circle(g.centre((3+star/3*6)*19+3+star%3*6), 2.5, style{fill: black})
		}
	}
}

func (p *Picture) drawPieces(g grid) {
	covered := map[int]bool{}
	for _, move := range g.Played {
		if g.Ruleset == "domineering" {
			p.domino(g.centre(move.Cells[0]), g.centre(move.Cells[1]), g.side, sideInk(move.Side))
			covered[move.Cells[0]], covered[move.Cells[1]] = true, true
		}
	}
	for cell := range len(g.cells) {
		if !covered[cell] {
			p.piece(g.Ruleset, g.cells[cell], g.centre(cell), g.side)
		}
	}
	if n := len(g.Played); n > 0 && g.Ruleset != "domineering" {
		for _, cell := range g.Played[n-1].Cells {
			p.path(style{line: sideInk(g.Played[n-1].Side), width: 2, dashed: true}, box(g.centre(cell), g.side-3, g.side-3, 6)...)
		}
	}
}

// drawBest marks each player's best point with the player's letter.
func (p *Picture) drawBest(g grid) {
	for _, move := range g.Best {
		at, radius := g.centre(move.Cells[0]), 0.38*g.side
		if len(g.Best) == 2 && g.Best[0].Cells[0] == g.Best[1].Cells[0] {
			shift := 0.19 * g.side
			if move.Side == "L" {
				shift = -shift
			}
			at, radius = at.plus(shift, shift), 0.28*g.side
		}
		p.circle(at, radius, style{fill: sideInk(move.Side), line: paper, width: 1.5})
		p.text(at, move.Side, 1.4*radius, paper)
	}
}

// tagPlace prefers an empty square that no best move needs, and else takes a corner.
func (g grid) tagPlace(r card.Region) XY {
	for _, cell := range r.Cells {
		if g.cells[cell] == '.' && !slices.ContainsFunc(g.Best, func(t card.Touch) bool { return t.Cells[0] == cell }) {
			return g.centre(cell)
		}
	}
	return g.centre(r.Cells[0]).plus((tagWidth(r.Label)-g.side)/2-2, -g.side/2+2)
}

// outline returns the border of some cells, a little inside them. It walks each border
// clockwise, with the cells on its right, from corner to corner of the squares.
func (g grid) outline(cells []int) (path []segment) {
	type square struct{ x, y int }
	type stretch struct {
		square
		heading int
	}
	steps := [4]square{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	step := func(from square, heading int) square {
		return square{from.x + steps[heading%4].x, from.y + steps[heading%4].y}
	}
	inside, walked := map[square]bool{}, map[stretch]bool{}
	for _, cell := range cells {
		inside[square{cell % g.columns, cell / g.columns}] = true
	}
	// corner returns the point of a square that lies ahead and to the left, each by a share of the side.
	corner := func(at stretch, ahead, aside float64) XY {
		a, b := steps[at.heading], steps[(at.heading+3)%4]
		return g.centre(at.y*g.columns+at.x).plus(float64(a.x)*ahead+float64(b.x)*aside, float64(a.y)*ahead+float64(b.y)*aside)
	}
	reach := g.side/2 - 1.5
	for _, cell := range cells {
		var corners []XY
		at := stretch{square{cell % g.columns, cell / g.columns}, 0}
		for !walked[at] && !inside[step(at.square, at.heading+3)] {
			walked[at] = true
			switch ahead := step(at.square, at.heading); {
			case !inside[ahead]:
				corners = append(corners, corner(at, reach, reach))
				at.heading = (at.heading + 1) % 4
			case inside[step(ahead, at.heading+3)]:
				corners = append(corners, corner(at, g.side-reach, reach))
				at = stretch{step(ahead, at.heading+3), (at.heading + 3) % 4}
			default:
				at.square = ahead
			}
		}
		if corners != nil {
			path = append(path, rounded(6, corners...)...)
		}
	}
	return path
}
