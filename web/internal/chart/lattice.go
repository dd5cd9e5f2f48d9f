package chart

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/upstar-cgt/upstar/internal/card"
)

// The inks of the laboratory.
const (
	Direct  Ink = "direct"
	Crossed Ink = "crossed"
	Fault   Ink = "fault"
)

// MaxDotted is the widest viewport whose cells are drawn as dots. Wider ones are left to [Marks.Paint].
const MaxDotted = 64

// The marks of a lattice, sized in cells. Those that can share a cell nest inside each other.
var (
	LossMark    = DotStyle{Ink: Plain, Size: 0.52}
	SpoiltMark  = DotStyle{Ink: Fault, Size: 0.6, Hollow: true}
	DirectMark  = DotStyle{Ink: "diamond", Size: 1, Shape: "diamond"}
	CrossedMark = DotStyle{Ink: Crossed, Size: 0.56, Shape: "triangle"}
	OptionMark  = DotStyle{Ink: "band", Size: 0.86, Shape: "rect"}
)

// ClauseMark returns the mark of the moves of a ruleset's clause.
func ClauseMark(i int) DotStyle {
	marks := []DotStyle{
		{Ink: "nim", Size: 0.5, Shape: "rect"},
		{Ink: "band", Size: 0.86, Shape: "rect"},
		{Ink: Accent, Size: 0.72, Shape: "rect", Hollow: true},
		{Ink: "extra", Size: 0.8, Hollow: true},
		{Ink: "extra", Size: 0.86, Shape: "rect"},
	}
	return marks[min(i, len(marks)-1)]
}

// Marks is a lattice with its layers unpacked, so that any viewport of it can be drawn quickly.
type Marks struct {
	lattice *card.Lattice
	layers  []markLayer // the lowest first
	most    int32       // the greatest Grundy value
}

type markLayer struct {
	style  DotStyle
	sparse bool // few enough to be drawn larger than their cells
	stride int
	bits   []uint64
}

// NewMarks unpacks a lattice.
func NewMarks(l *card.Lattice) *Marks {
	m := &Marks{lattice: l}
	add := func(style DotStyle, cells card.Cells, mirrored bool) {
		if len(cells) == 0 {
			return
		}
		stride, count := (l.Side+63)/64, 0
		layer := markLayer{style: style, stride: stride, bits: make([]uint64, stride*l.Side)}
		for x, y := range cells.All(l.Side) {
			layer.bits[y*stride+x>>6] |= 1 << (x & 63)
			if count++; mirrored {
				layer.bits[x*stride+y>>6] |= 1 << (y & 63)
			}
		}
		layer.sparse = count <= 4*l.Side
		m.layers = append(m.layers, layer)
	}
	add(OptionMark, l.Options, false)
	for i, c := range l.Clauses {
		add(ClauseMark(i), c.Moves, true)
	}
	add(DirectMark, l.Direct, true)
	add(CrossedMark, l.Crossed, true)
	add(SpoiltMark, l.Spoilt, true)
	add(LossMark, l.Losses, true)
	for _, row := range l.Grundy {
		for _, value := range row {
			m.most = max(m.most, value)
		}
	}
	return m
}

// row calls f with each x of row y from first to end.
func (l markLayer) row(y, first, end int, f func(x int)) {
	for i := first >> 6; i<<6 < end; i++ {
		for w := l.bits[y*l.stride+i]; w != 0; w &= w - 1 {
			if x := i<<6 + bits.TrailingZeros64(w); x >= first && x < end {
				f(x)
			}
		}
	}
}

// Draw returns a square drawing of the viewport: its axes, rays, arrows and rings, and if dotted its marks.
func (m *Marks) Draw(v Viewport, width float64, dotted bool) Drawing {
	d, l, size := Drawing{Width: width, Height: width}, m.lattice, v.CellSize(width)
	d.latticeAxes(v)
	segment := func(a, b XY, s Stroke) {
		if a, b, ok := v.clip(a, b); ok {
			s.Points = []XY{v.pixel(a, width), v.pixel(b, width)}
			d.Strokes = append(d.Strokes, s)
		}
	}
	if far := float64(l.Side); l.Slope > 0 {
		ray := Stroke{Ink: Muted, Width: 1, Dash: "dashed"}
		segment(XY{0.5, 0.5}, XY{0.5 + far, 0.5 + far*l.Slope}, ray)
		segment(XY{0.5, 0.5}, XY{0.5 + far*l.Slope, 0.5 + far}, ray)
	}
	if dotted {
		m.dots(&d, v)
	}
	for i, arrow := range slices.Concat(l.Arrows, l.Joins) {
		from, to := centre(arrow[0]), centre(arrow[1])
		back := math.Atan2(from.Y-to.Y, from.X-to.X)
		towards := func(p XY, angle, length float64) XY {
			return XY{p.X + length*math.Cos(angle), p.Y + length*math.Sin(angle)}
		}
		tip := towards(to, back, 0.3)
		head, shaft := Stroke{Ink: Accent, Width: 2}, Stroke{Ink: Accent, Width: 2}
		if i >= len(l.Arrows) {
			head.Ink, shaft.Ink, shaft.Dash = Plain, Plain, "dashed"
		}
		segment(from, tip, shaft)
		segment(towards(tip, back+0.45, 9/size), tip, head)
		segment(towards(tip, back-0.45, 9/size), tip, head)
	}
	ring := func(c *card.Cell, ink Ink, radius float64) {
		if c == nil || !v.holds(centre(*c)) {
			return
		}
		at, points := v.Pixel(*c, width), make([]XY, 25)
		for i := range points {
			sin, cos := math.Sincos(float64(i) * math.Pi / 12)
			points[i] = XY{at.X + radius*cos, at.Y + radius*sin}
		}
		d.line(ink, 2.5, points...)
	}
	ring(l.Wrong, Fault, max(10, size*0.9))
	ring(l.Focus, Accent, max(7, size*0.68))
	if c := l.Wrong; c != nil && v.holds(centre(*c)) {
		at := v.Pixel(*c, width)
		label := newLabel(XY{at.X + max(10, size*0.9) + 4, at.Y}, fmt.Sprintf("(%d, %d)", c[0], c[1]), Fault, numberSize, "left")
		label.Backed = true
		d.place(label)
	}
	return d
}

// Options returns the options of [Marks.Draw], with the arrows and rings raised over the dots.
func (m *Marks) Options(v Viewport, width float64, dotted bool) Options {
	o := m.Draw(v, width, dotted).Options()
	for i, s := range o.Series {
		if s.LineStyle != nil && s.LineStyle.Width > 1 {
			o.Series[i].Z = 4
		}
	}
	return o
}

func (m *Marks) dots(d *Drawing, v Viewport) {
	size, grundy := v.CellSize(d.Width), m.lattice.Grundy
	left, right := v.cells(v.X)
	bottom, top := v.cells(v.Y)
	for _, layer := range m.layers {
		style := layer.style
		style.Size *= size
		for y := bottom; y < top; y++ {
			layer.row(y, left, right, func(x int) { d.dot(v.Pixel(card.Cell{x, y}, d.Width), style) })
		}
	}
	for x := left; x < min(right, len(grundy)) && size >= 14; x++ {
		for y := bottom; y < min(top, len(grundy)); y++ {
			if value := grundy[x][y]; value > 0 || m.lattice.Losses == nil {
				text := strconv.Itoa(int(value))
				d.Labels = append(d.Labels, newLabel(v.Pixel(card.Cell{x, y}, d.Width), text, Plain, min(wordSize, size*1.35/float64(max(2, len(text)))), "center"))
			}
		}
	}
}

func (d *Drawing) latticeAxes(v Viewport) {
	low, high := v.pixel(XY{v.X, v.Y}, d.Width), v.pixel(XY{v.X + v.Span, v.Y + v.Span}, d.Width)
	d.line(Muted, 1, XY{low.X, high.Y}, low, XY{high.X, low.Y})
	d.place(newLabel(XY{d.Width, low.Y}, "x", Muted, numberSize, "right"))
	d.place(newLabel(XY{low.X, 6}, "y", Muted, numberSize, "center"))
	step := 1
	for i := 0; float64(step)*v.CellSize(d.Width) < 42; i++ {
		step = step * []int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, …
	}
	rule := func(a, b XY) {
		d.Strokes = append(d.Strokes, Stroke{Points: []XY{a, b}, Ink: Muted, Width: 1, Fade: 0.85})
	}
	for n, end := v.cells(v.X); n < end; n++ {
		if n%step == 0 {
			x := v.Pixel(card.Cell{n, 0}, d.Width).X
			rule(XY{x, low.Y + 4}, XY{x, high.Y})
			d.place(newLabel(XY{x, low.Y + 15}, strconv.Itoa(n), Muted, wordSize, "center"))
		}
	}
	for n, end := v.cells(v.Y); n < end; n++ {
		if n%step == 0 {
			y := v.Pixel(card.Cell{0, n}, d.Width).Y
			rule(XY{low.X - 4, y}, XY{high.X, y})
			d.place(newLabel(XY{low.X - 7, y}, strconv.Itoa(n), Muted, wordSize, "right"))
		}
	}
}
