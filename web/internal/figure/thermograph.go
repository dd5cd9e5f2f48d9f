package figure

import (
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// wallRoom is the margin that the name of an upright wall needs.
const wallRoom = 46

// dashes tell the games of one thermograph apart, since colour tells Left from Right.
var dashes = []draw.Dash{draw.Solid, draw.Dashed, draw.Dotted}

// thermograph draws games as the books do: value rises to the left, and temperature upward.
// A guide leads from each bend to its exact coordinates on the axes.
func thermograph(t *card.Thermograph, width float64) *draw.Picture {
	temperatures := slices.Clone(t.TemperatureTicks)
	var names []string
	for _, g := range t.Games {
		names = append(names, g.Label)
		for _, bend := range slices.Concat(g.Left, g.Right) {
			temperatures = append(temperatures, bend.Y)
		}
	}
	f := newFrame(width, widest(temperatures), "← value", "temperature")
	f.origin, f.far = draw.At(width-wallRoom, f.corner.Y), draw.At(f.corner.X+wallRoom-8, f.far.Y+4)
	f.markY(t.Ground, draw.Muted)
	if t.Ground.At > 0 {
		f.Line(draw.Rule, 1, f.across(f.y(t.Ground.At))...)
	}
	for _, g := range t.Games {
		for _, taxed := range g.Taxed {
			f.taxedWall(taxed)
		}
	}
	for i, name := range abbreviate(names, maxLabel) {
		g, dash := t.Games[i], dashes[i%len(dashes)]
		f.walls(g, dash)
		f.mast(g, dash)
		if len(t.Games) > 1 {
			f.nameGame(g, name)
		}
	}
	for _, g := range t.Games {
		f.bends(g.Left, draw.Left)
		f.bends(g.Right, draw.Right)
	}
	if len(t.Games) == 1 {
		f.nameWalls(t.Games[0])
	}
	if t.Level != nil {
		f.level(t)
	}
	f.ticks(t.ValueTicks, t.TemperatureTicks)
	return f.Picture
}

func mastFoot(g card.ThermalGame) card.Point { return g.Left[len(g.Left)-1] }

func (f *frame) wall(points []draw.XY, ink draw.Ink, dash draw.Dash) {
	f.Stroke(draw.Lines, draw.Style{Line: ink, Width: 2.5, Dash: dash}, draw.Polyline(points...)...)
}

func (f *frame) walls(g card.ThermalGame, dash draw.Dash) {
	left, right := f.points(g.Left), f.points(g.Right)
	f.wall(left, draw.Left, dash)
	f.wall(right, draw.Right, dash)
	for i := 1; i < len(left); i++ { // where the walls of a ko run together, they are a mast
		if j := slices.Index(right, left[i]); j > 0 && right[j-1] == left[i-1] {
			f.wall(left[i-1:i+1], draw.Plain, dash)
		}
	}
	downward := slices.Clone(right)
	slices.Reverse(downward)
	shade(f.Picture, draw.Muted, slices.Concat(left, downward)...)
}

func (f *frame) mast(g card.ThermalGame, dash draw.Dash) {
	foot := mastFoot(g)
	at := f.point(foot)
	top := draw.At(at.X, f.far.Y-18)
	f.wall([]draw.XY{at, top}, draw.Plain, dash)
	f.Dot(top, draw.Mark{Ink: draw.Plain, Size: 9, Symbol: draw.Triangle})
	f.Dot(at, draw.Mark{Ink: draw.Plain, Size: 8})
	f.guide(draw.At(f.corner.X, at.Y), at, draw.At(at.X, f.corner.Y))
	f.markX(foot.X, draw.Plain)
	f.markY(foot.Y, draw.Plain)
}

// nameGame writes a name beside the foot of the mast, which tells apart games that share a mast.
func (f *frame) nameGame(g card.ThermalGame, name string) {
	l := backed(label(f.point(mastFoot(g)).Plus(9, -12), name, draw.Plain, numberSize, draw.Start))
	across := -draw.TextWidth(l.Text, l.Size) - 18
	f.Place(l, draw.At(across, 0), draw.At(0, -18), draw.At(across, -18), draw.At(0, -36), draw.At(across, -36))
}

// bends marks the points of a wall below the mast.
func (f *frame) bends(wall []card.Point, ink draw.Ink) {
	for _, bend := range wall[:len(wall)-1] {
		at := f.point(bend)
		f.Dot(at, draw.Mark{Ink: ink, Size: 7})
		f.markX(bend.X, ink)
		if at.Y < f.corner.Y {
			f.guide(draw.At(f.corner.X, at.Y), at, draw.At(at.X, f.corner.Y))
			f.markY(bend.Y, draw.Plain)
		}
	}
}

// nameWalls says whose wall is which, so that colour is not the only sign.
func (f *frame) nameWalls(g card.ThermalGame) {
	foot := mastFoot(g).Y.At
	height := (g.Left[0].Y.At + foot) / 2
	if y := f.y(height); y-f.y(foot) > wordSize {
		f.Place(label(draw.At(f.x(wallAt(g.Left, height))-12, y-9), "Left", draw.Left, wordSize, draw.End))
		f.Place(label(draw.At(f.x(wallAt(g.Right, height))+12, y-9), "Right", draw.Right, wordSize, draw.Start))
	}
}

// level draws the slider's temperature, and the stops of each game cooled by it.
func (f *frame) level(t *card.Thermograph) {
	y := f.y(t.Level.At)
	f.Line(draw.Accent, 1.5, f.across(y)...)
	f.markY(*t.Level, draw.Accent)
	for _, g := range t.Games {
		for _, wall := range [][]card.Point{g.Left, g.Right} {
			f.Dot(draw.At(f.x(wallAt(wall, t.Level.At)), y), draw.Mark{Ink: draw.Accent, Size: 9, Hollow: true})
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
	field := draw.Bounds(f.corner, draw.At(f.Width, f.far.Y-12))
	style := draw.Style{Line: draw.SideInk(wall.Side), Width: 1.25, Dash: draw.Dashed, Fade: 0.55}
	points := f.points(wall.Points)
	for i := 1; i < len(points); i++ {
		f.Stroke(draw.Lines, style, draw.Polyline(field.Clip(points[i-1], points[i])...)...)
	}
}
