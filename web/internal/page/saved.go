//go:build js

package page

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/shelf"
	"github.com/upstar-cgt/upstar/web/internal/ui"
)

// saved keeps the sheet in the browser, and the views of that up to date.
type saved struct {
	shelf.Desk
	load    func(text string)
	panel   *savedPanel // while it is open
	warning *savedWarning
}

func newSaved() *saved {
	s := &saved{Desk: shelf.Desk{Shelf: shelf.Shelf{Store: localStorage, Now: time.Now}}}
	js.Global().Call("addEventListener", "storage", js.FuncOf(func(js.Value, []js.Value) any {
		s.redraw() // another tab has saved
		return nil
	}))
	return s
}

func (s *saved) follow(origin int, text string) {
	s.Follow(origin, text)
	s.redraw()
}

func (s *saved) redraw() {
	if s.panel != nil {
		vecty.Rerender(s.panel)
	}
	if s.warning != nil && s.warning.shown != (s.Unsaved != nil) {
		vecty.Rerender(s.warning)
	}
}

// A savedWarning says when the sheet could not be saved.
type savedWarning struct {
	vecty.Core
	saved *saved
	shown bool
}

func (w *savedWarning) Mount() { w.saved.warning = w }

func (w *savedWarning) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	text := ""
	if w.shown = w.saved.Unsaved != nil; w.shown {
		text = "Not saved: " + w.saved.Unsaved.Error() + ". The address still holds this sheet, and Sheets can export it."
	}
	return html.El("p", "unsaved trouble", html.Attrs("role", "status"), vecty.Text(text))
}

// A savedPanel names, exports and imports sheets, and lists those that are saved.
type savedPanel struct {
	vecty.Core
	saved   *saved
	trouble string
	deleted []shelf.Sheet // since the panel was opened
}

func (p *savedPanel) Mount()   { p.saved.panel = p }
func (p *savedPanel) Unmount() { p.saved.panel = nil }

func (p *savedPanel) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	s := p.saved
	return html.El("div", "saved",
		html.El("label", "", html.Text("span", "", "Name of this sheet"),
			html.El("input", "", html.Attrs("type", "text", "maxlength", "100"), html.Value(s.Current.Name), html.OnInput(func(name string) {
				s.Name(name)
				s.redraw()
			}))),
		html.El("div", "actions",
			html.Button("action", "export as a text file", func() { ui.Files.Call("save", s.Current.FileName(), s.Text+"\n") }),
			html.El("label", "action", vecty.Text("import text files"),
				html.El("input", "unseen", html.Attrs("type", "file", "multiple", ""), html.On("change", p.importFiles)))),
		html.El("p", "trouble", html.Attrs("role", "status"), vecty.Text(p.trouble)),
		html.Text("p", "help", "Every change is saved in this browser. Clearing the site's data removes it, so export what you must keep."),
		html.El("ul", "", html.Each(s.List(), p.item)),
		html.El("ul", "", html.Each(p.deleted, p.deletedItem)))
}

func (p *savedPanel) item(_ int, sheet shelf.Sheet) *vecty.HTML {
	s := p.saved
	if sheet.Err != nil {
		return html.El("li", "", html.Text("span", "help", "A sheet "+sheet.Err.Error()+"."))
	}
	when := js.Global().Get("Date").New(sheet.Saved).Call("toLocaleString", js.Undefined(), map[string]any{"dateStyle": "medium", "timeStyle": "short"}).String()
	label := []html.Child{html.Text("span", "title notation", sheet.Title()), html.Text("span", "help", when)}
	if sheet.Key == s.Current.Key {
		return html.El("li", "", html.Attrs("aria-current", "true"), html.El("div", "open", label...), html.Text("span", "help", "open now"))
	}
	return html.El("li", "",
		html.Button("open", "", func() { s.Choose(sheet); s.load(sheet.Text) }, label...),
		html.Button("action", "delete", func() {
			s.Remove(sheet)
			p.deleted = append(p.deleted, sheet)
			s.redraw()
		}, html.Attrs("aria-label", "Delete "+sheet.Title())))
}

func (p *savedPanel) deletedItem(i int, sheet shelf.Sheet) *vecty.HTML {
	return html.El("li", "", html.Text("del", "title notation", sheet.Title()), html.Button("action", "restore", func() {
		if err := p.saved.Save(&sheet, sheet.Name, sheet.Text); err != nil {
			p.trouble = "Not restored: " + err.Error() + "."
		} else {
			p.deleted = append(p.deleted[:i:i], p.deleted[i+1:]...)
		}
		p.saved.redraw()
	}, html.Attrs("aria-label", "Restore "+sheet.Title())))
}

// importFiles makes a new sheet of each file, and leaves the last on the screen.
func (p *savedPanel) importFiles(event *vecty.Event) {
	p.trouble = ""
	files := event.Target.Get("files")
	for i := range files.Length() {
		name := files.Index(i).Get("name").String()
		var read js.Func
		read = js.FuncOf(func(_ js.Value, args []js.Value) any {
			read.Release()
			if failure := args[1].String(); failure != "" {
				p.trouble += name + " " + failure + ".\n"
			} else {
				p.saved.Choose(shelf.Sheet{})
				p.saved.load(args[0].String())
				p.saved.Name(strings.TrimSuffix(name, ".txt"))
			}
			p.saved.redraw()
			return nil
		})
		ui.Files.Call("read", files.Index(i), read)
	}
	event.Target.Set("value", "") // so that the same file can be chosen again
}
