//go:build js

// Package ui shows cards: [Card] is the component, and figure.go lists the figures in it.
// It touches nothing outside its own elements, so with card.css it works in a shadow root.
package ui

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/remote"
)

// TypingPause is how long after a keystroke an error is held back, as most half-typed lines are wrong.
const TypingPause = 600 * time.Millisecond

// A Line is what a card can ask of the line that it answers.
type Line struct {
	// Client looks up terms and runs their examples.
	Client *remote.Client
	// Ask gives done, later, the line's card as a query changes it.
	Ask func(query card.Query, done func(*card.Card)) (cancel func())
	// Replace, unless nil, puts a text in place of the line's code points from start to end.
	Replace func(start, end int, text string)
	// Rerun, unless nil, answers a line again after it was stopped.
	Rerun func()
	// Embed, unless nil, returns the HTML that shows the line in another page. The card then offers its exports.
	Embed func() string
}

// A Card shows the answer to a line, and holds the state of its controls.
type Card struct {
	vecty.Core
	// Answer is never changed in place: a new answer is a new pointer.
	Answer *card.Card `vecty:"prop"`
	Line   Line       `vecty:"prop"`

	seen    *card.Card // the Answer that the fields below belong to
	query   card.Query
	shown   *card.Card // the Answer as the query changes it, once that has come
	trouble string     // why the query has no answer
	cancel  func()     // not nil while the query is being answered
	term    string     // the term whose definition is open
	sharing bool
}

// Render implements [vecty.Component]. A fault spoils this card, where it would end the page.
func (c *Card) Render() (view vecty.ComponentOrHTML) {
	defer func() {
		if fault := recover(); fault != nil {
			view = html.Text("p", "trouble", fmt.Sprint("a fault in Upstar kept this card from being drawn: ", fault))
		}
	}()
	if c.Answer != c.seen {
		c.adopt()
	}
	a := c.shown
	controls := Controls{Input: a.Input, Query: c.query, Ask: c.ask, Replace: c.Line.Replace, define: c.define}
	summary := html.El("div", "summary", value(a), outcome(a.Outcome), facts(a.Facts, controls), notes(a.OtherNotes()), c.actions())
	if a.Error != nil { // it may still have a board, which is then still edited in place
		summary = html.El("div", "summary", c.failure(a.Error), notes(a.OtherNotes()))
	}
	return html.El("div", layout(a), html.Attrs("data-kind", a.Kind), readings(a, c.Line.Replace), summary, figures(a.Figures, controls),
		html.Text("p", "trouble", c.trouble), c.whole(), c.share(), c.why(controls), c.definition())
}

// layout returns the classes that say what a card holds. The style sheet could ask with :has, but slowly.
func layout(a *card.Card) string {
	classes := "card"
	if len(a.Facts) > 0 {
		classes += " factual"
		if len(a.Figures) > 0 && a.Kind != "figure" {
			classes += " beside"
		}
	}
	if slices.ContainsFunc(a.Figures, func(f card.Figure) bool { return f.Board != nil }) {
		classes += " boarded"
	}
	if slices.ContainsFunc(a.Figures, func(f card.Figure) bool { return f.Table != nil }) {
		classes += " tabled"
	}
	return classes
}

// Unmount implements [vecty.Unmounter].
func (c *Card) Unmount() { c.abandon() }

// adopt takes up a new answer. The controls start afresh unless only its details changed.
func (c *Card) adopt() {
	if c.seen != nil && (c.seen.Input != c.Answer.Input || c.seen.Value != c.Answer.Value) {
		c.query, c.term = card.Query{Why: c.query.Why}, ""
	}
	if c.seen != nil && !reflect.DeepEqual(c.seen.Figures, c.Answer.Figures) {
		c.query.Play.Moves = nil // they were moves of another game
	}
	c.seen, c.shown, c.trouble = c.Answer, c.Answer, ""
	c.send()
}

func (c *Card) ask(query card.Query) {
	c.query = query
	c.send()
	vecty.Rerender(c)
}

func (c *Card) send() {
	c.abandon()
	if reflect.ValueOf(c.query).IsZero() || c.seen.Error != nil {
		c.shown, c.trouble = c.seen, ""
		return
	}
	c.cancel = c.Line.Ask(c.query, func(answer *card.Card) {
		if c.cancel, c.trouble = nil, ""; answer.Error != nil {
			c.trouble = answer.Error.Message
		} else {
			c.shown = answer
		}
		vecty.Rerender(c)
	})
}

func (c *Card) abandon() {
	if c.cancel != nil {
		c.cancel()
		c.cancel = nil
	}
}

func (c *Card) failure(e *card.Error) *vecty.HTML {
	var again *vecty.HTML
	if e.Stopped && c.Line.Rerun != nil {
		again = html.Button("action", "run again", c.Line.Rerun)
	}
	return html.El("p", "trouble", html.Text("span", "", e.Message), again)
}

func (c *Card) actions() *vecty.HTML {
	a, q := c.shown, c.query
	if a.Kind == "position" && a.Value.Unicode == "" { // a sketch
		return html.Text("p", "words", "Working out the value…")
	}
	var why, whole, share *vecty.HTML
	explained := slices.ContainsFunc(a.Figures, func(f card.Figure) bool { return f.Steps != nil })
	if !explained && a.Kind != "function" {
		why = html.Button("action why", "why?", func() { q.Why = !q.Why; c.ask(q) }, html.Expanded(q.Why))
	}
	if c.seen.Value.Abbreviated {
		whole = html.Button("action", "abbreviated: show the whole", func() { q.Whole = !q.Whole; c.ask(q) }, html.Expanded(q.Whole))
	}
	if c.Line.Embed != nil {
		share = html.Button("action share", "share", func() { c.sharing = !c.sharing; vecty.Rerender(c) }, html.Expanded(c.sharing))
	}
	return html.El("div", "actions", why, whole, share)
}

func (c *Card) share() html.Child {
	if !c.sharing || c.shown.Error != nil {
		return nil
	}
	return &share{Answer: c.shown, Embed: c.Line.Embed}
}

func (c *Card) whole() *vecty.HTML {
	if !c.query.Whole {
		return nil
	}
	return html.Text("pre", "whole notation", c.shown.Whole, scrollable("The whole value, as definitions"))
}

func (c *Card) why(controls Controls) *vecty.HTML {
	switch {
	case !c.query.Why || c.trouble != "" || c.shown.Error != nil:
		return nil
	case c.shown.Why != nil:
		return html.El("div", "explanation", steps(c.shown.Why, controls))
	case c.cancel != nil:
		return html.El("div", "explanation", html.Text("p", "reason", "Working it out…"))
	}
	return html.El("div", "explanation", html.Text("p", "reason", "There are no steps to show for this line."))
}

// define opens the definition of a term, or closes it if it is open.
func (c *Card) define(term string) {
	if c.term == term {
		term = ""
	}
	c.term = term
	vecty.Rerender(c)
}

func (c *Card) definition() *vecty.HTML {
	if c.term == "" {
		return nil
	}
	return html.El("div", "definitions", html.Keyed(html.El("div", "", html.Key(c.term),
		&definition{Term: c.term, Client: c.Line.Client, Close: func() { c.define("") }})))
}

// scrollable lets the keyboard reach a box that may scroll.
func scrollable(label string) html.Child {
	return html.Attrs("tabindex", "0", "role", "group", "aria-label", label)
}
