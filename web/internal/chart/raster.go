package chart

import "math"

// A Colour is red, green and blue.
type Colour [3]uint8

// A Raster is a square of pixels, each red, green, blue and alpha, in rows from the top.
type Raster struct {
	Width  int
	Pixels []uint8
}

// leastMark is the size in pixels that keeps a lone mark visible.
const leastMark = 3

// Paint draws the viewport's Grundy values as shades on r, and if marked its marks. A zoomed-out
// board has millions, far more than ECharts can redraw while it is dragged.
func (m *Marks) Paint(r Raster, v Viewport, marked bool, colour func(Ink) Colour) {
	width, paper := float64(r.Width), colour(Paper)
	copy(r.Pixels, []uint8{paper[0], paper[1], paper[2], 255})
	for done := 4; done < len(r.Pixels); done *= 2 {
		copy(r.Pixels[done:], r.Pixels[:done])
	}
	m.shadeGrundy(r, v, colour(Accent))
	if !marked || r.Width <= axisRoom+nameRoom {
		return
	}
	size, origin := v.CellSize(width), v.pixel(XY{0.5, 0.5}, width)
	left, right := v.cells(v.X)
	bottom, top := v.cells(v.Y)
	for _, layer := range m.layers {
		ink, across, rows := colour(layer.style.Ink), layer.style.Size*size, 1
		if layer.sparse {
			across = max(across, leastMark*(0.5+layer.style.Size))
		} else if size < 1 {
			rows = int(1 / size) // one row of cells stands for each row of pixels
		}
		stamp := newStamp(layer.style, across, rows)
		for y := (bottom + rows - 1) / rows * rows; y < top; y += rows {
			py := int(origin.Y - float64(y)*size - float64(stamp.side-1)/2)
			layer.row(y, left, right, func(x int) { r.press(stamp, int(origin.X+float64(x)*size-float64(stamp.side-1)/2), py, ink) })
		}
	}
}

func (m *Marks) shadeGrundy(r Raster, v Viewport, ink Colour) {
	values := m.lattice.Grundy
	for py := nameRoom; py < r.Width-axisRoom && m.most > 0; py++ {
		for px := axisRoom; px < r.Width-nameRoom; px++ {
			p := v.Place(XY{float64(px) + 0.5, float64(py) + 0.5}, float64(r.Width))
			if x, y := int(p.X), int(p.Y); max(x, y) < len(values) {
				r.blend(px, py, ink, int(values[x][y])*140/int(m.most))
			}
		}
	}
}

// A stamp holds how much of each pixel a mark covers, out of 256.
type stamp struct {
	side  int
	cover []int
}

// newStamp returns a mark so many pixels across, which stands for a number of them if it is under a pixel.
func newStamp(style DotStyle, across float64, copies int) stamp {
	if across <= 1 {
		return stamp{1, []int{min(256, int(math.Ceil(256*across*across*float64(copies))))}}
	}
	// depth is how far a point lies from the centre, where 1 is the outline.
	depth := func(x, y float64) float64 {
		switch style.Shape {
		case "rect":
			return max(math.Abs(x), math.Abs(y))
		case "diamond":
			return math.Abs(x) + math.Abs(y)
		case "triangle":
			return max(y, 2*math.Abs(x)-y)
		}
		return math.Hypot(x, y)
	}
	const samples = 4
	side := int(math.Ceil(across))
	s := stamp{side, make([]int, side*side)}
	offset := func(i int) float64 { return ((float64(i)+0.5)/samples - float64(side)/2) / (across / 2) }
	for i := range side * samples {
		for j := range side * samples {
			if d := depth(offset(i), offset(j)); d <= 1 && (!style.Hollow || d > 1-4/across) {
				s.cover[j/samples*side+i/samples] += 256 / (samples * samples)
			}
		}
	}
	return s
}

func (r Raster) press(s stamp, left, top int, ink Colour) {
	if s.side == 1 { // such a mark is never off the raster
		r.blend(left, top, ink, s.cover[0])
		return
	}
	for j := max(0, -top); j < min(s.side, r.Width-top); j++ {
		for i := max(0, -left); i < min(s.side, r.Width-left); i++ {
			r.blend(left+i, top+j, ink, s.cover[j*s.side+i])
		}
	}
}

func (r Raster) blend(x, y int, ink Colour, cover int) {
	p := r.Pixels[(y*r.Width+x)*4:][:3]
	p[0] = uint8((int(p[0])*(256-cover) + int(ink[0])*cover + 128) >> 8)
	p[1] = uint8((int(p[1])*(256-cover) + int(ink[1])*cover + 128) >> 8)
	p[2] = uint8((int(p[2])*(256-cover) + int(ink[2])*cover + 128) >> 8)
}
