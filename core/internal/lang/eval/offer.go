package eval

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/rules"
)

// A built-in function may find that its call has a second common reading, as the parser does of other text.

const (
	// maxOffers is how many places in a line are rewritten.
	maxOffers = 64
	// maxSecondLooks is how often a line evaluates an argument again only to compare readings,
	// so that a loop pays little for it.
	maxSecondLooks = 32
)

// An offer is a note, with the edit of the line that gives the other reading.
type offer struct {
	note string
	edit syntax.Edit
}

// OfferText notes how string argument i was read. If the line spells it out, another string is offered in its place.
func (c *Call) OfferText(i int, meant, note string) {
	c.Note(note)
	if c.site.kids != nil && c.site.kids[i].Kind == syntax.Text {
		c.offer(note, syntax.Edit{Span: c.site.kids[i].Span, Text: syntax.Quote(meant)})
	}
}

// OfferFunction notes how the call was read, and offers another function in its place.
func (c *Call) OfferFunction(name, note string) {
	c.Note(note)
	if c.site.node != nil && c.site.node.Kind == syntax.Call {
		c.offer(note, syntax.Edit{Span: c.site.node.NameAt, Text: name})
	}
}

func (c *Call) offer(note string, edit syntax.Edit) {
	o := offer{note, edit}
	if c.site.at.statement == c.statement && len(c.offers) < maxOffers && !slices.Contains(c.offers, o) {
		c.offers = append(slices.Clip(c.offers), o)
	}
}

// LookAtForm calls look with argument i as it was typed, if that is quick. A line gets only so many looks.
func (c *Call) LookAtForm(i int, look func(rules.Position)) {
	if c.secondLooks == maxSecondLooks {
		return
	}
	c.secondLooks++
	if arg, written := c.Arg(i); written {
		c.IfQuick(func() { look(arg.Form()) })
	}
}

// Readings returns the other readings that the calls in a statement have offered, once it has been evaluated.
func (ev *Evaluator) Readings(st *Statement) (readings []syntax.Reading) {
	r := ev.results[resultKey{st, ByValue}]
	if r == nil || len(r.offers) == 0 {
		return nil
	}
	var edits []syntax.Edit
	for _, o := range r.offers {
		edits = append(edits, o.edit)
	}
	meant := st.Edited(edits)
	for _, note := range r.notes {
		if slices.ContainsFunc(r.offers, func(o offer) bool { return o.note == note }) {
			readings = append(readings, syntax.Reading{Note: note, Line: meant})
		}
	}
	return readings
}
