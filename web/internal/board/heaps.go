package board

import (
	"fmt"
	"strconv"

	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	counterPitch = 32
	heapPitch    = 38
	// maxCounters is how many of a heap's counters are drawn. The rest stand behind an ellipsis.
	maxCounters = 16
)

// drawHeaps lays each heap out as a row, after its value. Touching a counter leaves those before it.
func (p *Picture) drawHeaps(b *card.Board) {
	var start float64
	for _, size := range b.Heaps {
		start = max(start, margin+tagWidth(heapValue(size))+8)
	}
	p.Height = float64(len(b.Heaps)) * heapPitch
	for heap, size := range b.Heaps {
		y := (float64(heap) + 0.5) * heapPitch
		p.text(XY{margin / 2, y}, strconv.Itoa(heap+1), 12, muted)
		p.tag(XY{(margin + start - 8) / 2, y}, card.Region{Label: heapValue(size)})
		at := XY{start + counterPitch/2, y}
		if size > maxCounters {
			p.text(at, "…", 16, muted)
			at.X += counterPitch
		}
		for n := max(0, size-maxCounters); n < size; n++ {
			p.circle(at, 13, style{fill: grain, line: black, width: 1})
			p.circle(at, 8.5, style{fill: wood})
			p.Targets = append(p.Targets, Target{Name: fmt.Sprintf("heap %d, counter %d", heap+1, n+1), Cells: []int{heap, n}, At: at, Width: counterPitch, Height: counterPitch})
			at.X += counterPitch
		}
		if b.Source != nil {
			p.circle(at, 12, style{line: muted, width: 1, dashed: true})
			p.text(at, "+", 16, muted)
			p.Targets = append(p.Targets, Target{Name: fmt.Sprintf("heap %d, add a counter", heap+1), Cells: []int{heap, size}, At: at, Width: counterPitch, Height: counterPitch})
			at.X += counterPitch
		}
		p.Width = max(p.Width, at.X-counterPitch/2)
	}
}

func heapValue(size int) string {
	switch size {
	case 0:
		return "0"
	case 1:
		return "∗"
	}
	return "∗" + strconv.Itoa(size)
}
