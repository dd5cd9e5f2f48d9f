package chart

import (
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
)

// wallRoom is the margin that the name of an upright wall needs.
const wallRoom = 46

// dashes tell the games of one thermograph apart, since colour tells Left from Right.
var dashes = []string{"", "dashed", "dotted"}

// Thermograph draws games as the books do: value rises to the left, and temperature upward.
// A guide leads from each bend to its exact coordinates on the axes.
func Thermograph(t *card.Thermograph, width float64) Drawing {
	temperatures := slices.Clone(t.TemperatureTicks)
	for _, g := range t.Games {
		for _, bend := range slices.Concat(g.Left, g.Right) {
			temperatures = append(temperatures, bend.Y)
		}
	}
	f := newFrame(width, temperatures, "← value", "temperature")
	f.origin, f.far = XY{width - wallRoom, f.axes.Y}, XY{f.axes.X + wallRoom - 8, f.far.Y + 4}
	if t.Ground.At > 0 {
		f.line(Rule, 1, XY{f.axes.X, f.y(t.Ground.At)}, XY{width, f.y(t.Ground.At)})
	}
	for _, g := range t.Games {
		for _, taxed := range g.Taxed {
			f.taxedWall(taxed)
		}
	}
	for i, g := range t.Games {
		f.walls(g, dashes[i%len(dashes)])
		f.mast(g, dashes[i%len(dashes)], len(t.Games) > 1)
	}
	for _, g := range t.Games {
		f.bends(g.Left, Left)
		f.bends(g.Right, Right)
	}
	if len(t.Games) == 1 {
		f.nameWalls(t.Games[0])
	}
	if t.Level != nil {
		f.level(t)
	}
	f.ticks(t.ValueTicks, t.TemperatureTicks)
	return f.Drawing
}

func (f *frame) walls(g card.ThermalGame, dash string) {
	left, right := f.points(g.Left), f.points(g.Right)
	f.Strokes = append(f.Strokes,
		Stroke{Points: left, Ink: Left, Width: 2.5, Dash: dash},
		Stroke{Points: right, Ink: Right, Width: 2.5, Dash: dash})
	inside := slices.Clone(right)
	slices.Reverse(inside)
	f.shade(Muted, slices.Concat(left, inside)...)
}

func (f *frame) mast(g card.ThermalGame, dash string, named bool) {
	foot := g.Left[len(g.Left)-1]
	at := f.point(foot)
	top := XY{at.X, f.far.Y - 18}
	f.Strokes = append(f.Strokes, Stroke{Points: []XY{at, top}, Ink: Plain, Width: 2.5, Dash: dash})
	f.dot(top, DotStyle{Ink: Plain, Size: 9, Shape: "triangle"})
	f.dot(at, DotStyle{Ink: Plain, Size: 8})
	f.guide(XY{f.axes.X, at.Y}, at, XY{at.X, f.axes.Y})
	f.markX(foot.X, Plain)
	f.markY(foot.Y, Plain)
	if named { // beside the foot, which tells apart games that share a mast
		name := newLabel(XY{at.X + 9, at.Y - 12}, g.Label, Plain, numberSize, "left")
		name.Backed = true
		across := -textWidth(name.Text, name.Size) - 18
		f.place(name, XY{across, 0}, XY{0, -18}, XY{across, -18}, XY{0, -36}, XY{across, -36})
	}
}

// bends marks the points of a wall below the mast.
func (f *frame) bends(wall []card.Point, ink Ink) {
	for _, bend := range wall[:len(wall)-1] {
		at := f.point(bend)
		f.dot(at, DotStyle{Ink: ink, Size: 7})
		f.markX(bend.X, ink)
		if at.Y < f.axes.Y {
			f.guide(XY{f.axes.X, at.Y}, at, XY{at.X, f.axes.Y})
			f.markY(bend.Y, Plain)
		}
	}
}

// nameWalls says whose wall is which, so that colour is not the only sign.
func (f *frame) nameWalls(g card.ThermalGame) {
	foot := g.Left[len(g.Left)-1].Y.At
	if height := (g.Left[0].Y.At + foot) / 2; f.y(height)-f.y(foot) > wordSize {
		f.place(newLabel(XY{f.x(wallAt(g.Left, height)) - 12, f.y(height) - 9}, "Left", Left, wordSize, "right"))
		f.place(newLabel(XY{f.x(wallAt(g.Right, height)) + 12, f.y(height) - 9}, "Right", Right, wordSize, "left"))
	}
}

// level draws the slider's temperature, and the stops of each game cooled by it.
func (f *frame) level(t *card.Thermograph) {
	y := f.y(t.Level.At)
	f.line(Accent, 1.5, XY{f.axes.X, y}, XY{f.Width, y})
	f.markY(*t.Level, Accent)
	for _, g := range t.Games {
		for _, wall := range [][]card.Point{g.Left, g.Right} {
			f.dot(XY{f.x(wallAt(wall, t.Level.At)), y}, DotStyle{Ink: Accent, Size: 9, Hollow: true})
		}
	}
}

// wallAt returns where a wall, or the mast above it, is at a height.
func wallAt(wall []card.Point, height float64) float64 {
	for i, above := range wall[1:] {
		if below := wall[i]; height < above.Y.At && below.Y.At < above.Y.At {
			share := max(0, height-below.Y.At) / (above.Y.At - below.Y.At)
			return below.X.At + share*(above.X.At-below.X.At)
		}
	}
	return wall[len(wall)-1].X.At
}

func (f *frame) taxedWall(wall card.TaxedWall) {
	points := f.points(wall.Points)
	for i := 1; i < len(points); i++ {
		if piece := clip(points[i-1], points[i], XY{f.axes.X, f.far.Y - 12}, XY{f.Width, f.axes.Y}); piece != nil {
			f.Strokes = append(f.Strokes, Stroke{Points: piece, Ink: sideInk(wall.Side), Width: 1.25, Dash: "dashed", Fade: 0.55})
		}
	}
}

// clip returns the ends of the part of a segment that lies in a box, or nil.
func clip(a, b, least, most XY) []XY {
	from, to := 0.0, 1.0
	for _, axis := range [][4]float64{{a.X, b.X, least.X, most.X}, {a.Y, b.Y, least.Y, most.Y}} {
		start, run, low, high := axis[0], axis[1]-axis[0], axis[2], axis[3]
		if run != 0 {
			enter, leave := (low-start)/run, (high-start)/run
			from, to = max(from, min(enter, leave)), min(to, max(enter, leave))
		} else if start < low || start > high {
			return nil
		}
	}
	if from >= to {
		return nil
	}
	along := func(share float64) XY { return XY{a.X + share*(b.X-a.X), a.Y + share*(b.Y-a.Y)} }
	return []XY{along(from), along(to)}
}
