package chart

import "github.com/upstar-cgt/upstar/internal/card"

const (
	barPitch  = 58
	barsBelow = 34
)

// BarsHeight returns the height of [Bars], which does not depend on its width.
func BarsHeight(b *card.Bars) float64 { return float64(len(b.Rows)*barPitch + barsBelow) }

// Bars stacks games over one line, each with its name before it and its outcome after it.
func Bars(b *card.Bars, width float64) Drawing {
	f := &frame{Drawing: Drawing{Width: width, Height: BarsHeight(b)}, marked: map[[2]string]bool{}}
	limit := min(maxLabel, int(width/32))
	names := 0.0
	for _, row := range b.Rows {
		names = max(names, textWidth(shorten(row.Label, limit), numberSize))
	}
	outcomes := textWidth("second wins ", wordSize)
	f.axes = XY{names + 8, f.Height - barsBelow + 6}
	f.origin.X, f.far.X = f.axes.X+16, width-outcomes-24
	f.line(Muted, 1, f.axes, XY{f.far.X + 16, f.axes.Y})
	zero := f.x(b.Zero.At)
	f.Strokes = append(f.Strokes, Stroke{Points: []XY{{zero, 2}, {zero, f.axes.Y}}, Ink: Muted, Width: 1, Dash: "dashed"})
	f.markX(b.Zero, Plain)
	f.ticks(b.Ticks, nil)
	for i, row := range b.Rows {
		y := (float64(i) + 0.5) * barPitch
		f.place(newLabel(XY{0, y}, shorten(row.Label, limit), Plain, numberSize, "left"))
		f.place(newLabel(XY{width - outcomes, y}, winners[row.Outcome], sideInk(string(row.Outcome)), wordSize, "left"))
		f.bar(row, y)
	}
	return f.Drawing
}

var winners = map[card.Outcome]string{"L": "Left wins", "R": "Right wins", "N": "first wins", "P": "second wins"}

// bar writes the ends above the bar and the mark below it.
func (f *frame) bar(row card.Bar, y float64) {
	ink := sideInk(string(row.Outcome))
	low, high := XY{f.x(row.Low.At), y}, XY{f.x(row.High.At), y}
	write := func(n card.Number, dy float64, ink Ink, shifts ...XY) {
		l := newLabel(XY{f.x(n.At), y + dy}, n.Exact, ink, wordSize, "center")
		l.Backed = true
		f.place(l, shifts...)
	}
	f.line(Rule, 1, XY{f.axes.X, y}, XY{f.far.X + 16, y})
	f.Strokes = append(f.Strokes, Stroke{Points: []XY{low, high}, Ink: ink, Width: 5, Fade: 0.45})
	f.dot(low, DotStyle{Ink: ink, Size: 11, Hollow: !row.LowClosed})
	write(row.Low, -17, Plain)
	if row.High != row.Low {
		f.dot(high, DotStyle{Ink: ink, Size: 11, Hollow: !row.HighClosed})
		write(row.High, -17, Plain, XY{12, 0}, XY{24, 0}, XY{48, 0})
	}
	if row.Mark != nil {
		f.dot(XY{f.x(row.Mark.At), y + 10}, DotStyle{Ink: Accent, Size: 8, Shape: "triangle"})
		write(*row.Mark, 23, Accent, XY{20, -8}, XY{-20, -8})
	}
}
