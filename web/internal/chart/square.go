package chart

import "github.com/upstar-cgt/upstar/internal/card"

// UnitSquare draws the points in their four rectangles, in a square box.
func UnitSquare(s *card.UnitSquare, width float64) Drawing {
	const room = 40
	d, side := Drawing{Width: width, Height: width}, max(1, width-room-nameRoom)
	at := func(u, v float64) XY { return XY{room + u*side, width - room - v*side} }
	u, v := s.Corner[0], s.Corner[1]
	d.shade(Direct, at(0, 0), at(u, 0), at(u, v), at(0, v))
	d.shade(Direct, at(u, v), at(1, v), at(1, 1), at(u, 1))
	d.line(Muted, 1, at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0))
	d.line(Direct, 1.5, at(u, 0), at(u, 1))
	d.line(Direct, 1.5, at(0, v), at(1, v))
	for _, p := range s.Points {
		d.dot(at(p[0], p[1]), DotStyle{Ink: Muted, Size: 3.5})
	}
	corner, last := at(u, v), at(s.Last[0], s.Last[1])
	d.dot(corner, DotStyle{Ink: Direct, Size: 14, Shape: "diamond"})
	d.dot(last, DotStyle{Ink: Accent, Size: 11, Hollow: true})

	label := func(p XY, text string, ink Ink, shifts ...XY) {
		l := newLabel(p, text, ink, wordSize, "center")
		l.Backed = ink != Muted
		d.place(l, shifts...)
	}
	for _, r := range []struct {
		u, v float64
		text string
	}{{u / 2, v / 2, "(1, 1)"}, {(1 + u) / 2, v / 2, "(0, 1)"}, {u / 2, (1 + v) / 2, "(1, 0)"}, {(1 + u) / 2, (1 + v) / 2, "(0, 0)"}} {
		label(at(r.u, r.v), r.text, Plain)
	}
	around := []XY{{0, 28}, {-52, 0}, {-52, 28}}
	label(XY{corner.X + 26, corner.Y - 14}, "k = "+s.K, Direct, around...)
	label(XY{last.X + 26, last.Y - 16}, "n = "+s.N, Accent, around...)
	label(XY{room - 9, width - room + 13}, "0", Muted)
	label(XY{room + side, width - room + 13}, "1", Muted)
	label(XY{room - 9, nameRoom}, "1", Muted)
	label(XY{room + side/2, width - room + 16}, "{αn}", Muted)
	label(XY{room / 2, nameRoom + side/2}, "{βn}", Muted)
	return d
}
