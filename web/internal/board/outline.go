package board

import "github.com/upstar-cgt/upstar/web/internal/draw"

// outline returns the border of some cells, a little inside them. It walks each border
// clockwise, with the cells on its right, from corner to corner of the squares.
func (g grid) outline(cells []int) (path []draw.Segment) {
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
	corner := func(at stretch, ahead, aside float64) draw.XY {
		a, b := steps[at.heading], steps[(at.heading+3)%4]
		return g.centre(at.y*g.columns+at.x).Plus(float64(a.x)*ahead+float64(b.x)*aside, float64(a.y)*ahead+float64(b.y)*aside)
	}
	reach := g.side/2 - 1.5
	for _, cell := range cells {
		var corners []draw.XY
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
			path = append(path, draw.Rounded(6, corners...)...)
		}
	}
	return path
}
