package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/draw"
)

const (
	counterPitch = 32
	heapPitch    = 38
	// maxCounters is how many of a heap's counters are drawn. The rest stand behind an ellipsis.
	maxCounters = 20
)

// heaps is the geometry of counters in heaps. A counter's cells are its heap, and how many counters stand before it.
type heaps struct{}

// lay sets each heap out as a row, after its value if it has a region, and otherwise after its size.
func (heaps) lay(s *Scene, b *card.Board, o Options) {
	tags := make([]card.Region, len(b.Heaps))
	for heap, size := range b.Heaps {
		tags[heap].Label = strconv.Itoa(size)
	}
	for _, r := range b.Regions {
		tags[r.Cells[0]] = r
	}
	var start float64
	for _, r := range tags {
		if !o.Bare {
			start = max(start, margin+tagWidth(r.Label)+8)
		}
	}
	s.Width, s.Height = max(start, counterPitch), float64(max(1, len(b.Heaps)))*heapPitch
	for heap, size := range b.Heaps {
		at := draw.At(start+counterPitch/2, (float64(heap)+0.5)*heapPitch)
		if !o.Bare {
			s.Write(draw.At(margin/2, at.Y), strconv.Itoa(heap+1), 12, draw.Muted)
			tag(s.Picture, draw.At((margin+start-8)/2, at.Y), tags[heap])
		}
		add := func(name string, before int) {
			s.Targets = append(s.Targets, Target{Name: name, Kind: Counter, Index: heap, Cells: []int{heap, before}, At: at, Width: counterPitch, Height: counterPitch})
			at.X += counterPitch
		}
		if size > maxCounters {
			s.Write(at, "…", 16, draw.Muted)
			at.X += counterPitch
		}
		for n := max(0, size-maxCounters); n < size; n++ {
			s.Disc(draw.Marks, at, 13, draw.Style{Fill: draw.Grain, Line: draw.Black, Width: 1})
			s.Disc(draw.Marks, at, 8.5, draw.Style{Fill: draw.Wood})
			add(fmt.Sprintf("heap %d, counter %d", heap+1, n+1), n)
		}
		if o.Editing {
			s.Disc(draw.Marks, at, 12, draw.Style{Line: draw.Muted, Width: 1, Dash: draw.Dashed})
			s.Write(at, "+", 16, draw.Muted)
			add(fmt.Sprintf("heap %d, add a counter", heap+1), size)
		}
		s.Width = max(s.Width, at.X-counterPitch/2)
	}
}

func (heaps) arguments(b *card.Board) string {
	sizes := make([]string, len(b.Heaps))
	for i, size := range b.Heaps {
		sizes[i] = strconv.Itoa(size)
	}
	return strings.Join(sizes, ", ")
}

func (heaps) help(*Editor) string { return "Touch a counter to take it and those after it." }

func (heaps) tools(*card.Board) []Tool { return nil }

func (heaps) touch(e *Editor, t Target) {
	size := t.Cells[1]
	if size == e.Board.Heaps[t.Index] {
		size++
	}
	e.setHeap(t.Index, size)
}

func (heaps) key(e *Editor, t Target, key string) bool {
	if erases(key) {
		e.setHeap(t.Index, t.Cells[1])
	}
	return erases(key)
}

func (e *Editor) setHeap(heap, size int) {
	e.change(func(b *card.Board) {
		b.Heaps = slices.Clone(b.Heaps)
		b.Heaps[heap] = size
	})
}

func (heaps) counts(e *Editor) []Count {
	return []Count{{"heap", "heaps", len(e.Board.Heaps), 1, maxCells, func(n int) {
		e.change(func(b *card.Board) { b.Heaps = slices.Concat(b.Heaps, slices.Repeat([]int{1}, n))[:n] })
	}}}
}

func (heaps) actions(e *Editor) []Action {
	cleared := make([]int, len(e.Board.Heaps))
	return []Action{action("clear", "Empty every heap", !slices.Equal(e.Board.Heaps, cleared), func() {
		e.change(func(b *card.Board) { b.Heaps = cleared })
	})}
}
