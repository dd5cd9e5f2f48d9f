package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/internal/card"
)

// maxCells is the language's limit on squares, heaps and edges. The editor stops at it.
const maxCells = 1024

// An Editor changes a board. It never changes one in place, so a card can share its own.
type Editor struct {
	Board *card.Board
	// Tool is the place in Tools of what a touch puts down.
	Tool int
	// Vertex is where the next Hackenbush edge starts, if Holding.
	Vertex  int
	Holding bool
}

// Tools lists the pieces or the colours that can be put down.
func (e *Editor) Tools() []card.Symbol {
	if e.Board.Ruleset == "hackenbush" {
		return colours
	}
	return e.Board.Symbols[min(1, len(e.Board.Symbols)):]
}

func (e *Editor) tool() string { return e.Tools()[e.Tool%len(e.Tools())].Mark }

// Help says what a touch does.
func (e *Editor) Help() string {
	switch e.Board.Ruleset {
	case "hackenbush":
		return "Touch two vertices to join them. Touch an edge to paint it, or again to remove it."
	case "nim":
		return "Touch a counter to take it and those after it."
	}
	return "Touch a square to fill it, or again to clear it."
}

// Touch acts on the cells of a target.
func (e *Editor) Touch(cells []int) {
	switch b := e.Board; {
	case b.Ruleset == "nim":
		heaps := slices.Clone(b.Heaps)
		if heaps[cells[0]] = cells[1]; cells[1] == b.Heaps[cells[0]] {
			heaps[cells[0]]++
		}
		e.change(card.Board{Heaps: heaps})
	case b.Ruleset == "hackenbush" && cells[0] < 0:
		e.touchVertex(-1 - cells[0])
	case b.Ruleset == "hackenbush" && b.Edges[cells[0]].Colour == e.tool():
		e.setEdges(slices.Delete(slices.Clone(b.Edges), cells[0], cells[0]+1))
	case b.Ruleset == "hackenbush":
		e.paint(cells[0], e.tool())
	case newGrid(b).cells[cells[0]] == e.tool()[0]:
		e.put(cells[0], b.Symbols[0].Mark)
	default:
		e.put(cells[0], e.tool())
	}
}

// Type puts on a target the piece or the colour that a key writes, and reports whether there is one.
func (e *Editor) Type(cells []int, key string) bool {
	symbols := e.Board.Symbols
	apply := e.put
	if e.Board.Ruleset == "hackenbush" && cells[0] >= 0 {
		symbols, apply = colours, e.paint
	}
	i := slices.IndexFunc(symbols, func(s card.Symbol) bool {
		return s.Mark == key || e.Board.Ruleset != "go" && strings.EqualFold(s.Mark, key)
	})
	if i >= 0 {
		apply(cells[0], symbols[i].Mark)
	}
	return i >= 0
}

// An Action is a change that has a button of its own. Do is nil if it is not possible now.
type Action struct {
	Label, Name string
	Do          func()
}

// Actions lists the changes to the board's size.
func (e *Editor) Actions() []Action {
	action := func(label, name string, possible bool, do func()) Action {
		if !possible {
			do = nil
		}
		return Action{label, name, do}
	}
	switch b := e.Board; b.Ruleset {
	case "hackenbush":
		from, room := e.start(), len(b.Edges) < maxCells
		return []Action{
			action("+ edge", "Grow an edge from the chosen vertex, or from the ground", room, e.grow),
			action("+ loop", "Add a loop at the chosen vertex, or on the ground", room, func() { e.join(from, from) }),
		}
	case "nim":
		n := len(b.Heaps)
		return []Action{
			action("+ heap", "Add a heap", n < maxCells, func() { e.change(card.Board{Heaps: append(b.Heaps[:n:n], 1)}) }),
			action("− heap", "Remove the last heap", n > 1, func() { e.change(card.Board{Heaps: b.Heaps[:n-1]}) }),
		}
	}
	resize := func(label, name string, down, across int) Action {
		rows, columns := len(e.Board.Rows)+down, len(e.Board.Rows[0])+across
		return action(label, name, rows*columns > 0 && rows*columns <= maxCells, func() { e.resize(rows, columns) })
	}
	return []Action{
		resize("+ row", "Add a row", 1, 0), resize("− row", "Remove the last row", -1, 0),
		resize("+ column", "Add a column", 0, 1), resize("− column", "Remove the last column", 0, -1),
	}
}

// change takes the pieces of next. What was known of the old board's value goes.
func (e *Editor) change(next card.Board) {
	next.Ruleset, next.Symbols, next.Source = e.Board.Ruleset, e.Board.Symbols, e.Board.Source
	e.Board = &next
}

func (e *Editor) resize(rows, columns int) {
	var cells []byte
	for row := range rows {
		line := strings.Repeat(e.Board.Symbols[0].Mark, columns)
		if row < len(e.Board.Rows) {
			line = e.Board.Rows[row] + line
		}
		cells = append(cells, line[:columns]...)
	}
	e.setCells(cells, columns, 0)
}

func (e *Editor) put(cell int, mark string) {
	g := newGrid(e.Board)
	cells := []byte(g.cells)
	cells[cell] = mark[0]
	e.setCells(cells, g.columns, mark[0])
}

func (e *Editor) setCells(cells []byte, columns int, placed byte) {
	if e.Board.Ruleset == "go" {
		order := "xo" // a stone captures before it can be captured
		if placed == 'x' {
			order = "ox"
		}
		capture(cells, columns, order[0])
		capture(cells, columns, order[1])
	}
	var rows []string
	for row := range slices.Chunk(cells, columns) {
		rows = append(rows, string(row))
	}
	e.change(card.Board{Rows: rows})
}

// capture removes the mortal Go stones of one colour that reach neither a liberty nor an immortal friend.
func capture(cells []byte, columns int, stone byte) {
	alive := make([]bool, len(cells))
	var queue []int
	for cell, mark := range cells {
		if mark == '.' || mark == stone-'a'+'A' {
			queue = append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		for _, near := range [4]int{cell - columns, cell - 1, cell + 1, cell + columns} {
			inLine := near/columns == cell/columns || near%columns == cell%columns
			if near >= 0 && near < len(cells) && inLine && cells[near] == stone && !alive[near] {
				alive[near], queue = true, append(queue, near)
			}
		}
	}
	for cell, mark := range cells {
		if mark == stone && !alive[cell] {
			cells[cell] = '.'
		}
	}
}

func (e *Editor) start() int {
	if e.Holding {
		return e.Vertex
	}
	return 0
}

func (e *Editor) touchVertex(v int) {
	if e.Holding && v != e.Vertex && len(e.Board.Edges) < maxCells {
		e.join(e.Vertex, v)
	}
	e.Vertex, e.Holding = v, !e.Holding
}

func (e *Editor) grow() {
	fresh := 1
	for slices.ContainsFunc(e.Board.Edges, func(edge card.Edge) bool { return edge.From == fresh || edge.To == fresh }) {
		fresh++
	}
	e.join(e.start(), fresh)
	e.Vertex, e.Holding = fresh, true
}

func (e *Editor) join(from, to int) {
	e.setEdges(append(slices.Clone(e.Board.Edges), card.Edge{From: from, To: to, Colour: e.tool()}))
}

func (e *Editor) paint(edge int, colour string) {
	edges := slices.Clone(e.Board.Edges)
	edges[edge].Colour = colour
	e.setEdges(edges)
}

// setEdges lets fall whatever does not reach the ground.
func (e *Editor) setEdges(edges []card.Edge) {
	places := newGarden(edges).places
	fallen := func(v int) bool { _, stands := places[v]; return v != 0 && !stands }
	e.Holding = e.Holding && !fallen(e.Vertex)
	e.change(card.Board{Edges: slices.DeleteFunc(edges, func(edge card.Edge) bool { return fallen(edge.From) })})
}

// Call returns the call of the language that gives a board.
func Call(b *card.Board) string {
	var items []string
	if b.Ruleset == "nim" {
		for _, size := range b.Heaps {
			items = append(items, strconv.Itoa(size))
		}
		return "nim(" + strings.Join(items, ", ") + ")"
	}
	text := strings.Join(b.Rows, "|")
	for i, edge := range b.Edges {
		if edge.From == i && edge.To == i+1 {
			text += edge.Colour
		}
		items = append(items, fmt.Sprintf("%d-%d:%s", edge.From, edge.To, edge.Colour))
	}
	if len(text) < len(items) { // not a stalk
		text = strings.Join(items, " ")
	}
	return b.Ruleset + `("` + text + `")`
}
