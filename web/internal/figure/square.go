package figure

import (
	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// unitSquare draws the points in their four rectangles, in a square picture.
func unitSquare(s *card.UnitSquare, width float64) *draw.Picture {
	const room = 40
	p, side := &draw.Picture{Width: width, Height: width}, max(1, width-room-nameRoom)
	at := func(u, v float64) draw.XY { return draw.At(room+u*side, width-room-v*side) }
	u, v := s.Corner[0], s.Corner[1]
	shade(p, draw.Ochre, at(0, 0), at(u, 0), at(u, v), at(0, v))
	shade(p, draw.Ochre, at(u, v), at(1, v), at(1, 1), at(u, 1))
	p.Line(draw.Muted, 1, at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0))
	p.Line(draw.Ochre, 1.5, at(u, 0), at(u, 1))
	p.Line(draw.Ochre, 1.5, at(0, v), at(1, v))
	for _, point := range s.Points {
		p.Dot(at(point[0], point[1]), draw.Mark{Ink: draw.Muted, Size: 3.5})
	}
	corner, last := at(u, v), at(s.Last[0], s.Last[1])
	p.Dot(corner, draw.Mark{Ink: draw.Ochre, Size: 14, Symbol: draw.Diamond})
	p.Dot(last, draw.Mark{Ink: draw.Accent, Size: 11, Hollow: true})

	write := func(place draw.XY, text string, ink draw.Ink, shifts ...draw.XY) {
		l := label(place, shorten(text, maxLabel), ink, wordSize, draw.Middle)
		l.Backed = ink != draw.Muted
		p.Place(l, shifts...)
	}
	write(at(u/2, v/2), "(1, 1)", draw.Plain)
	write(at((1+u)/2, v/2), "(0, 1)", draw.Plain)
	write(at(u/2, (1+v)/2), "(1, 0)", draw.Plain)
	write(at((1+u)/2, (1+v)/2), "(0, 0)", draw.Plain)
	around := []draw.XY{draw.At(0, 28), draw.At(-52, 0), draw.At(-52, 28)}
	write(corner.Plus(26, -14), "k = "+s.K, draw.Ochre, around...)
	write(last.Plus(26, -16), "n = "+s.N, draw.Accent, around...)
	write(at(0, 0).Plus(-9, 13), "0", draw.Muted)
	write(at(1, 0).Plus(0, 13), "1", draw.Muted)
	write(at(0, 1).Plus(-9, 0), "1", draw.Muted)
	write(at(0.5, 0).Plus(0, 16), "{αn}", draw.Muted)
	write(at(0, 0.5).Plus(-room/2, 0), "{βn}", draw.Muted)
	return p
}
