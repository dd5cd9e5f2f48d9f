package board

import (
	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// Rewrites draws each player's rules as before-and-after pictures, in lines that fit a width if they can.
func Rewrites(rules *card.Rewrites, width float64) *draw.Picture {
	const nameHeight, arrowRoom, gap = 24, 36, 14
	p := &draw.Picture{}
	pattern := func(rows []string) *draw.Picture {
		g := newGrid(&card.Board{Rows: rows, Symbols: rules.Symbols})
		g.side, g.margin = 30, 0
		own := &draw.Picture{Width: float64(g.columns) * g.side, Height: float64(len(rows)) * g.side}
		g.drawSurface(own)
		g.drawPieces(own)
		return own
	}
	for _, side := range [][2]string{{"L", "Left"}, {"R", "Right"}} {
		name := draw.Label{At: draw.At(0, p.Height+nameHeight/2), Text: side[1] + " has no moves", Font: draw.Font{Ink: draw.SideInk(side[0]), Size: 16, Anchor: draw.Start}}
		p.Height += nameHeight
		corner := draw.At(0, p.Height)
		for _, rule := range rules.Rules {
			if rule.Side != side[0] {
				continue
			}
			name.Text = side[1]
			before, after := pattern(rule.Before), pattern(rule.After)
			room := before.Width + arrowRoom + after.Width
			if corner.X > 0 && corner.X+room > width {
				corner = draw.At(0, p.Height)
			}
			p.Inset(before, corner, 1)
			p.Inset(after, corner.Plus(before.Width+arrowRoom, 0), 1)
			tail := corner.Plus(before.Width+7, before.Height/2)
			drawArrow(p, tail, tail.Plus(arrowRoom-14, 0), name.Ink)
			p.Width, p.Height = max(p.Width, corner.X+room), max(p.Height, corner.Y+before.Height+gap)
			corner.X += room + 2*gap
		}
		p.Add(draw.Text, name)
		_, right := name.Span()
		p.Width = max(p.Width, right+4)
	}
	return p
}
