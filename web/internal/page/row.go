//go:build js

package page

import (
	"strconv"
	"strings"
	"time"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/sheet"
	"github.com/upstar-cgt/upstar/web/internal/ui"
)

// longLine is the length, in bytes, past which a line is set small in a box that scrolls.
const longLine = 600

// A row is the field of one line, and its card.
type row struct {
	vecty.Core
	editor *editor
	id     int
	text   string

	shown      *card.Card
	pause      *time.Timer // not nil while the user is typing
	typed      bool        // since the field took the focus
	completion completion
	sketch     sketch

	root, field    *vecty.HTML
	mounted, dirty bool
}

func (r *row) Mount()   { r.mounted = true }
func (r *row) Unmount() { r.mounted = false }

func (r *row) SkipRender(vecty.Component) bool { return !r.dirty }

func (r *row) redraw() {
	if r.dirty = true; r.mounted {
		vecty.Rerender(r)
	}
}

func (r *row) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	r.dirty = false
	latest, slow := r.editor.answers.Card(r.id)
	latest = r.sketch.instead(r, latest, slow)
	held := r.pause != nil && latest != nil && latest.Error != nil
	if !held {
		r.shown = latest
	}
	classes := "row"
	if held || slow {
		classes += " stale"
	}
	if slow {
		classes += " slow"
	}
	if strings.HasPrefix(strings.TrimSpace(r.text), "#") {
		classes += " comment"
	}
	if strings.Contains(r.text, "\n") { // a board, whose columns should line up
		classes += " diagram"
	} else if len(r.text) > longLine {
		classes += " long"
	}
	r.field = html.El("textarea", "", html.Value(r.text), html.Verbatim(), r.completion.attributes(),
		html.Attrs("rows", "1", "aria-label", "A line of the sheet", "placeholder", "Type a game, such as {2|−1}", "enterkeyhint", "enter"),
		html.On("focus", r.onFocus), html.On("blur", r.onBlur), html.On("keydown", r.onKey),
		html.On("beforeinput", r.beforeInput), html.On("input", r.onInput))
	// Each field is a form of its own, or at every key Chromium's autofill would look over all of them.
	r.root = html.El("div", classes,
		html.El("div", "entry", html.El("form", "field notation", r.mirror(), r.field), r.completion.view(r),
			html.Button("close", "×", r.remove, html.Attrs("aria-label", "Remove this line"))),
		html.El("div", "answer", html.Attrs("aria-busy", strconv.FormatBool(latest == nil && !slow)), r.card()),
		html.El("p", "unseen", html.Attrs("aria-live", "polite"), vecty.Text(r.announcement())))
	return r.root
}

// announcement is what a screen reader says of the answer when typing pauses.
func (r *row) announcement() string {
	switch a := r.shown; {
	case a == nil || !r.typed || r.pause != nil:
		return ""
	case a.Error != nil:
		return a.Error.Message
	default:
		return a.Value.Unicode + " " + a.Outcome.Words()
	}
}

// mirror lies under the field with the same text. It gives the field its height, and
// underlines the span of an error.
func (r *row) mirror() *vecty.HTML {
	start, end := len(r.text), len(r.text)
	var mark *vecty.HTML
	if a := r.shown; a != nil && a.Error != nil && !a.Error.Stopped && a.Input == r.text {
		start = sheet.FromCodePoints(r.text, a.Error.Start)
		end = max(start, sheet.FromCodePoints(r.text, a.Error.End))
		mark = html.El("mark", "", html.Text("span", "", r.text[start:end]))
	}
	return html.El("div", "mirror", html.Attrs("aria-hidden", "true"), vecty.Text(r.text[:start]), mark, vecty.Text(r.text[end:]+"\u200b"))
}

func (r *row) card() html.Child {
	if r.shown == nil || r.shown.Kind == "" {
		return nil
	}
	e := r.editor
	return &ui.Card{Answer: r.shown, Line: ui.Line{
		Client:  e.client,
		Rerun:   e.answers.Rerun,
		Replace: r.replace,
		Embed:   r.embedCode,
		Ask:     func(q card.Query, done func(*card.Card)) func() { return e.answers.Ask(r.id, q, done) },
	}}
}

// replace edits the line for a figure, which keeps the focus. The figure's span counts in the
// text of the card that is shown, which may be a keystroke or a click behind the line.
func (r *row) replace(start, end int, text string) {
	if i := r.editor.sheet.Index(r.id); i >= 0 {
		old := r.shown.Input
		r.editor.sheet.Edit(i, old[:sheet.FromCodePoints(old, start)]+text+old[sheet.FromCodePoints(old, end):], 0)
		r.editor.sync()
	}
}

func (r *row) remove() {
	if i := r.editor.sheet.Index(r.id); i >= 0 {
		r.editor.commit(r.editor.sheet.Remove(i))
	}
}
