//go:build js

package ui

import (
	"fmt"
	"slices"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/chart"
	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/typeset"
)

// Controls is what a figure can do to its card.
type Controls struct {
	// Input is the text of the line, as the card's spans count it.
	Input string
	// Query is the state of the card's controls. Ask changes it, and the figure follows.
	Query card.Query
	Ask   func(card.Query)
	// Replace puts a text in place of the code points of Input from start to end.
	// It is nil if the line cannot be edited.
	Replace func(start, end int, text string)

	define func(term string)
}

// drawFigure returns the body of a figure. A new kind of figure is one more case.
func drawFigure(f card.Figure, c Controls) vecty.ComponentOrHTML {
	switch {
	case f.Thermograph != nil:
		return thermograph(f.Thermograph, c)
	case f.Confusion != nil:
		return drawn(f.Confusion, chart.BarsHeight(f.Confusion), chart.Bars)
	case f.Brackets != nil:
		return drawn(f.Brackets, chart.BarsHeight(f.Brackets), chart.Bars)
	case f.Copies != nil:
		return drawn(f.Copies, chart.Height, chart.Copies)
	case f.Plot != nil:
		return drawn(f.Plot, chart.Height, chart.Plot)
	case f.Tree != nil:
		return &tree{Tree: f.Tree, Controls: c}
	case f.Lattice != nil:
		return laboratory{f.Lattice, c}.render()
	case f.UnitSquare != nil:
		return unitSquare(f.UnitSquare, c)
	case f.Table != nil:
		return &table{Table: f.Table, Controls: c}
	case f.Board != nil:
		return &boardView{Board: f.Board, Controls: c}
	case f.Play != nil:
		return &playView{Play: f.Play, Controls: c}
	case f.Steps != nil:
		return steps(f.Steps, c)
	}
	return html.Text("pre", "", f.Alt, html.Attrs("aria-hidden", "true"))
}

func figures(list []card.Figure, c Controls) *vecty.HTML {
	if len(list) == 0 {
		return nil
	}
	return html.El("div", "figures", html.Keyed(html.Each(list, func(i int, f card.Figure) *vecty.HTML {
		body := drawFigure(f, c)
		var alt *vecty.HTML
		if f.Table == nil && f.Steps == nil { // those are text already
			alt = html.Text("p", "alt unseen", f.Alt)
		}
		classes := ""
		if f.Board != nil {
			classes = "of-board"
		}
		// The key keeps vecty from handing the nodes of one kind of component to another.
		return html.El("figure", classes, html.Key(fmt.Sprintf("%d %T", i, body)),
			html.Text("p", "title", f.Title), body, alt, c.glossed("figcaption", f.Caption))
	})...))
}

// toggle opens or closes the step or tree node at a path.
func (c Controls) toggle(path string) {
	q := c.Query
	if i := slices.Index(q.Open, path); i >= 0 {
		q.Open = slices.Concat(q.Open[:i], q.Open[i+1:])
	} else {
		q.Open = append(slices.Clip(q.Open), path)
	}
	c.Ask(q)
}

// term returns a button that opens the definition of a term.
func (c Controls) term(label, term string) *vecty.HTML {
	return html.Button("term", label, func() { c.define(term) }, html.Attrs("title", "What does “"+term+"” mean?"))
}

// glossed returns an element of prose in which the terms open their definitions.
func (c Controls) glossed(tag, prose string) *vecty.HTML {
	if prose == "" {
		return nil
	}
	return html.El(tag, "", html.Each(typeset.Phrases(prose), func(_ int, p typeset.Phrase) *vecty.HTML {
		if p.Term == "" {
			return vecty.Text(p.Text)
		}
		return c.term(p.Text, p.Term)
	}))
}
