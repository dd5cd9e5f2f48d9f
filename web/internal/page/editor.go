//go:build js

package page

import (
	"slices"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/remote"
	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

// An editor keeps the rows on the screen, and the engine, in step with the sheet.
// It is drawn only when rows come, go or move; each row draws its own changes.
type editor struct {
	vecty.Core
	sheet   *sheet.Sheet
	client  *remote.Client
	answers *remote.Sheet
	changed func(text string)

	rows  map[int]*row // by ID
	order []int
	texts []string
	drawn bool

	caret sheet.Caret
	// refocus and reveal ask for the caret's row to be focused, and scrolled to, once drawn.
	refocus, reveal bool
}

func newEditor(s *sheet.Sheet, client *remote.Client, changed func(text string)) *editor {
	e := &editor{sheet: s, client: client, changed: changed}
	e.answers = client.NewSheet(func(id int) { e.rows[id].redraw() })
	e.caret = s.End(len(s.Rows()) - 1)
	e.sync()
	client.Reference(func() {}) // for completion
	return e
}

func (e *editor) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	e.drawn = true
	html.AfterRender(func() {
		if e.refocus {
			e.refocus = false
			e.focus()
		}
		if e.reveal {
			e.reveal = false
			e.current().reveal()
		}
	})
	// The key is on the item because vecty drops a keyed component that skips its rendering.
	items := html.Each(e.order, func(_ int, id int) *vecty.HTML { return html.El("li", "", html.Key(e.rows[id]), e.rows[id]) })
	return html.El("div", "sheet",
		html.El("ol", "", html.Keyed(items...)),
		html.Button("add", "+ line", e.addLine, html.Attrs("aria-label", "Add a line")))
}

// addLine first focuses a row that is drawn already, which passes on what is typed before the new one is.
func (e *editor) addLine() {
	e.commit(e.sheet.End(e.lastFilled()))
	e.commit(e.sheet.Open(e.caret))
}

// lastFilled returns the index of the last row, or of the one before if the last is empty.
func (e *editor) lastFilled() int {
	last := len(e.texts) - 1
	if last > 0 && e.texts[last] == "" {
		return last - 1
	}
	return last
}

// commit follows a change to the sheet, and puts the caret where the change left it.
func (e *editor) commit(caret sheet.Caret) {
	e.caret = caret
	if e.sync() {
		e.refocus = true
	}
	e.focus()
}

// sync follows a change to the sheet, and reports whether rows came, went or moved.
func (e *editor) sync() (rearranged bool) {
	rows := map[int]*row{}
	var order []int
	var texts []string
	for _, line := range e.sheet.Rows() {
		r := e.rows[line.ID]
		if r == nil {
			r = &row{editor: e, id: line.ID}
		}
		r.setText(line.Text)
		rows[line.ID], order, texts = r, append(order, line.ID), append(texts, line.Text)
	}
	rearranged = !slices.Equal(order, e.order)
	if rearranged || !slices.Equal(texts, e.texts) {
		e.rows, e.order, e.texts = rows, order, texts
		e.answers.Set(order, texts)
		e.changed(e.sheet.Text())
	}
	if e.caret.Row >= len(order) || e.caret.At > len(texts[e.caret.Row]) {
		e.caret = e.sheet.End(min(e.caret.Row, len(order)-1))
	}
	if rearranged && e.drawn {
		vecty.Rerender(e)
	}
	return rearranged
}

func (e *editor) current() *row { return e.rows[e.order[e.caret.Row]] }

func (e *editor) focus() { e.current().focus(e.caret.At) }

// selection brings the caret up to date, and returns where the selection that it ends starts.
// Until the caret's row is drawn, keys still arrive at another, which is not to be believed.
func (e *editor) selection() (start int) {
	if r := e.current(); r.mounted {
		start, e.caret.At = r.selection()
		return start
	}
	return e.caret.At
}

// insert types a text at the caret.
func (e *editor) insert(text string) {
	start := e.selection()
	e.current().typing()
	e.commit(e.sheet.Replace(e.caret.Row, start, e.caret.At, text))
}

// append adds lines at the end and brings them into view.
func (e *editor) append(text string) {
	e.reveal = true
	e.commit(e.sheet.Append(text))
}

func (e *editor) load(text string) { e.commit(e.sheet.Load(text)) }
