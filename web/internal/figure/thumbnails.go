package figure

import (
	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// Thumbnail returns the small picture of a board.
func Thumbnail(b *card.Board) *draw.Picture {
	const usualScale, widest, tallest = 0.45, 170, 120
	full := board.Lay(b, board.Options{Bare: true}).Picture
	scale := min(usualScale, widest/full.Width, tallest/full.Height)
	small := &draw.Picture{Width: scale * full.Width, Height: scale * full.Height, Daylight: full.Daylight}
	small.Inset(full, draw.XY{}, scale)
	return small
}

// thumbnails sets small boards side by side, each over its value, in lines of a width.
func thumbnails(list *card.Thumbnails, width float64) *draw.Picture {
	const gap = 16
	p := &draw.Picture{}
	var corner draw.XY
	for _, item := range list.Items {
		small, value := Thumbnail(item.Board), shorten(item.Value, 2*maxLabel)
		room := max(small.Width, draw.TextWidth(value, numberSize))
		if corner.X > 0 && corner.X+room > width {
			corner = draw.At(0, p.Height+gap)
		}
		p.Inset(small, corner.Plus((room-small.Width)/2, 0), 1)
		p.Write(corner.Plus(room/2, small.Height+linePitch/2), value, numberSize, draw.Plain)
		p.Width, p.Height = max(p.Width, corner.X+room), max(p.Height, corner.Y+small.Height+linePitch)
		corner.X += room + gap
	}
	return p
}
