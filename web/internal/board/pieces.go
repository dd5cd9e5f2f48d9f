package board

import "math"

// Swatch returns a small picture of one symbol of a ruleset, or of one colour of edge.
func Swatch(ruleset, mark string) *Picture {
	const side = 26
	p := &Picture{Width: side, Height: side}
	if ruleset == "hackenbush" {
		p.edge(mark, polyline(XY{4, side - 4}, XY{side - 4, 4}))
		return p
	}
	p.path(style{fill: wood}, box(XY{side / 2, side / 2}, side, side, 4)...)
	p.piece(ruleset, mark[0], XY{side / 2, side / 2}, side)
	return p
}

// piece draws what a square holds. A mark that it does not know is drawn as its character.
func (p *Picture) piece(ruleset string, mark byte, at XY, side float64) {
	// place turns coordinates in hundredths of the side, about the centre, into points.
	place := func(coordinates ...float64) (points []XY) {
		for i := 0; i < len(coordinates); i += 2 {
			points = append(points, at.plus(coordinates[i]*side/100, coordinates[i+1]*side/100))
		}
		return points
	}
	switch mark {
	case '.':
	case '#':
		p.path(style{fill: black, fade: 0.22}, box(at, side, side, 0)...)
		if ruleset == "amazons" {
			p.path(style{line: white, width: 1.5, fade: 0.4}, append(polyline(place(-16, -16, 16, 16)...), polyline(place(16, -16, -16, 16)...)...)...)
		}
	case 'T':
		p.animal(place, 1, side, left)
	case 'F':
		p.animal(place, -1, side, right)
	case 'x', 'X', 'o', 'O':
		body, contrast, radius := black, white, 0.38*side
		if mark == 'o' || mark == 'O' {
			body, contrast = white, black
		}
		if ruleset == "go" {
			radius = 0.47 * side
		}
		p.circle(at, radius, style{fill: body, line: black, width: 1})
		if ruleset == "amazons" {
			p.path(style{fill: contrast}, polygon(place(-17, 16, -23, -13, -10, -1, 0, -21, 10, -1, 23, -13, 17, 16)...)...)
		} else if ruleset == "go" && mark >= 'a' {
			p.path(style{line: contrast, width: 1.5}, polygon(place(0, -24, 21, 12, -21, 12)...)...)
		}
	default:
		p.text(at, string(rune(mark)), 0.6*side, black)
	}
}

// animal draws a toad or a frog from the side, facing right for 1 and left for −1.
func (p *Picture) animal(place func(...float64) []XY, facing, side float64, colour ink) {
	turned := func(coordinates ...float64) []XY {
		for i := 0; i < len(coordinates); i += 2 {
			coordinates[i] *= facing
		}
		return place(coordinates...)
	}
	curve := func(coordinates ...float64) segment { return segment{'C', turned(coordinates...)} }
	outlined, crease := style{fill: colour, line: black, width: 1}, style{line: black, width: 1}
	p.path(outlined, segment{'M', turned(-38, 26)}, curve(-44, 0, -20, -16, 4, -20), curve(16, -28, 38, -20, 42, -8),
		curve(40, 4, 28, 8, 22, 12), curve(21, 18, 22, 24, 24, 27), curve(30, 27, 35, 29, 35, 33), curve(24, 33, 18, 33, 14, 33),
		curve(12, 28, 10, 24, 8, 21), curve(0, 27, -20, 32, -38, 26), segment{command: 'Z'})
	p.path(outlined, segment{'M', turned(-34, 33)}, curve(-46, 24, -32, 2, -16, 4), curve(-2, 6, -4, 20, -14, 27),
		curve(-6, 26, 3, 28, 3, 33), segment{command: 'Z'})
	p.path(crease, segment{'M', turned(41, -6)}, curve(34, -3, 26, -3, 20, -6))
	p.circle(turned(17, -22)[0], 0.1*side, style{fill: white, line: black, width: 1})
	p.circle(turned(20, -22)[0], 0.045*side, style{fill: black})
}

func (p *Picture) domino(a, b XY, side float64, colour ink) {
	middle := a.towards(b, 0.5)
	p.path(style{fill: colour, line: black, width: 1}, box(middle, math.Abs(b.X-a.X)+side-6, math.Abs(b.Y-a.Y)+side-6, 6)...)
	across := XY{(b.Y - a.Y) * 0.3, (b.X - a.X) * 0.3}
	p.path(style{line: paper, width: 1.5}, polyline(middle.plus(across.X, across.Y), middle.plus(-across.X, -across.Y))...)
	for _, pip := range []XY{a, b.plus(-0.16*side, -0.16*side), b.plus(0.16*side, 0.16*side)} {
		p.circle(pip, 0.07*side, style{fill: paper})
	}
}

// edge draws blue solid, red hollow and green dashed, so that colour is not the only sign.
func (p *Picture) edge(colour string, path []segment) {
	switch colour {
	case "B":
		p.path(style{line: left, width: 5.5}, path...)
	case "R":
		p.path(style{line: right, width: 6.5}, path...)
		p.path(style{line: paper, width: 2}, path...)
	default:
		p.path(style{line: green, width: 4.5, dashed: true}, path...)
	}
}
