//go:build js

package page

import (
	"strings"
	"time"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/sheet"
	"github.com/upstar-cgt/upstar/web/internal/ui"
)

// typingPause is how long after a keystroke an error is held back, as most half-typed lines are wrong.
const typingPause = 600 * time.Millisecond

// A row is the field of one line, and its card.
type row struct {
	vecty.Core
	editor *editor
	id     int
	text   string

	shown      *card.Card
	pause      *time.Timer // not nil while the user is typing
	completion completion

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

func (r *row) Render() vecty.ComponentOrHTML {
	r.dirty = false
	latest, slow := r.editor.answers.Card(r.id)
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
	r.field = html.El("textarea", "", html.Value(r.text), html.Verbatim(), r.completion.attributes(),
		html.Attrs("rows", "1", "aria-label", "A line of the sheet", "placeholder", "Type a game, such as {2|−1}", "enterkeyhint", "enter"),
		html.On("focus", r.onFocus), html.On("blur", r.onBlur), html.On("keydown", r.onKey),
		html.On("beforeinput", r.beforeInput), html.On("input", r.onInput))
	r.root = html.El("div", classes,
		html.El("div", "entry", html.El("div", "field notation", r.mirror(), r.field, r.completion.view(r)),
			html.Button("close", "×", r.remove, html.Attrs("aria-label", "Remove this line"))),
		html.El("div", "answer", r.card()))
	return r.root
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

// setText changes the field at once: the next key may come before the next frame.
func (r *row) setText(text string) {
	if text == r.text {
		return
	}
	r.text, r.completion = text, completion{}
	if r.mounted && r.field.Node().Get("value").String() != text {
		r.field.Node().Set("value", text)
	}
	r.redraw()
}

func (r *row) onFocus(*vecty.Event) {
	if i := r.editor.sheet.Index(r.id); i >= 0 && i != r.editor.caret.Row {
		r.editor.caret = r.editor.sheet.End(i)
	}
}

func (r *row) onBlur(*vecty.Event) {
	r.pause, r.completion = nil, completion{}
	r.redraw()
}

func (r *row) onKey(event *vecty.Event) {
	if !event.Get("isComposing").Truthy() && r.editor.press(keyName(event.Value)) {
		event.Call("preventDefault")
	}
}

// beforeInput takes over undoing, and passes on what is typed for a row that is not yet drawn.
func (r *row) beforeInput(event *vecty.Event) {
	e := r.editor
	switch kind := event.Get("inputType").String(); {
	case kind == "historyUndo":
		e.travel("Ctrl+z")
	case kind == "historyRedo":
		e.travel("Ctrl+y")
	case !e.current().mounted && event.Get("data").Truthy():
		e.insert(event.Get("data").String())
	case e.current().mounted:
		return
	}
	event.Call("preventDefault")
}

func (r *row) onInput(event *vecty.Event) {
	e, i := r.editor, r.editor.sheet.Index(r.id)
	if i < 0 {
		return
	}
	text := event.Target.Get("value").String()
	e.caret = e.sheet.Edit(i, text, sheet.FromUnits(text, event.Target.Get("selectionEnd").Int()))
	if e.sync() {
		r.field.Node().Set("value", r.text)
		e.refocus = true
		return
	}
	r.typing()
	r.completion.offer(r, e.caret.At)
}

func (r *row) typing() {
	var pause *time.Timer
	pause = time.AfterFunc(typingPause, func() {
		if r.pause == pause {
			r.pause = nil
			r.redraw()
		}
	})
	r.pause = pause
}

// selection returns the byte offsets of what is selected in the field.
func (r *row) selection() (start, end int) {
	field := r.field.Node()
	return sheet.FromUnits(r.text, field.Get("selectionStart").Int()), sheet.FromUnits(r.text, field.Get("selectionEnd").Int())
}

func (r *row) focus(at int) {
	if r.mounted {
		units := sheet.Units(r.text[:min(at, len(r.text))])
		r.field.Node().Call("setSelectionRange", units, units)
		r.field.Node().Call("focus")
	}
}

// wraps reports whether the field has several lines for the arrow keys to move through.
func (r *row) wraps() bool {
	const twoLines = 56 // pixels: more than one line takes, and less than two
	return r.mounted && r.field.Node().Get("clientHeight").Int() > twoLines
}

func (r *row) reveal() {
	if r.mounted {
		r.root.Node().Call("scrollIntoView")
	}
}
