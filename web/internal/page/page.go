//go:build js

// Package page is the calculator: a sheet of lines with a card under each, a keypad, and a
// panel for the reference, the settings and the gate. The text and its history are in
// package sheet, and the cards in package ui.
package page

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/remote"
	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

type page struct {
	vecty.Core
	client   *remote.Client
	editor   *editor
	settings *settings
	saved    *saved
	panels   []panel
	open     *panel
}

// A panel opens beside the sheet, from a button in the header.
type panel struct {
	name string
	view func() vecty.ComponentOrHTML
}

// Show puts the calculator in place of a div. Split cuts a text into the language's lines.
func Show(placeholder js.Value, client *remote.Client, split func(string) []string) error {
	p := &page{client: client, settings: loadSettings()}
	p.settings.apply(client)
	address, saved := &address{}, newSaved()
	text := sheet.New(address.opening(saved.Latest(sheet.Opening)), split)
	p.editor = newEditor(text, client, func(now string) {
		address.hold(now)
		saved.follow(text.Origin(), now)
	})
	p.saved, saved.load = saved, p.editor.load
	address.onVisit(p.editor.load)
	p.panels = []panel{
		{"Reference", func() vecty.ComponentOrHTML { return &reference{client: client, run: p.editor.append} }},
		{"Games", func() vecty.ComponentOrHTML { return &gallery{client: client, run: p.editor.append} }},
		{"Sheets", func() vecty.ComponentOrHTML { return &savedPanel{saved: saved} }},
		{"Gate", func() vecty.ComponentOrHTML { return &gate{client: client} }},
		{"Settings", p.settingsPanel},
	}
	js.Global().Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.shortcut(args[0])
		return nil
	}))
	return vecty.RenderIntoNode(placeholder, p)
}

func (p *page) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	classes := "page"
	if p.open != nil {
		classes += " panelled"
	}
	return html.El("div", classes,
		html.El("header", "",
			html.El("h1", "", html.El("img", "", html.Attrs("src", linked("icon"), "alt", "")), vecty.Text("Upstar")),
			html.Text("p", "motto", "an exact calculator for combinatorial games"),
			html.El("nav", "", html.Attrs("aria-label", "Tools"),
				html.Button("", "New", func() { p.editor.load("") }, html.Attrs("title", "Start an empty sheet; Undo brings this one back")),
				html.Each(p.panels, func(i int, panel panel) *vecty.HTML {
					return html.Button("", panel.name, func() { p.toggle(&p.panels[i]) }, html.Expanded(p.open == &p.panels[i]))
				}))),
		html.El("div", "desk", p.panel(), html.El("main", "", p.suggestions(), essays(), &savedWarning{saved: p.saved}, p.editor)),
		html.El("footer", "", &progress{client: p.client}, keypad(p.editor)))
}

func (p *page) suggestions() *vecty.HTML {
	return html.El("div", "suggestions", html.Attrs("role", "group", "aria-label", "Examples to try"), html.Text("span", "", "Try"),
		html.Each(sheet.Suggestions, func(_ int, line string) *vecty.HTML {
			return html.Button("notation", line, func() { p.editor.append(line) })
		}))
}

func (p *page) panel() *vecty.HTML {
	if p.open == nil {
		return html.El("div", "panels", html.Keyed())
	}
	return html.El("div", "panels", html.Keyed(html.El("aside", "panel", html.Key(p.open), html.Attrs("aria-label", p.open.name),
		html.Button("close", "×", func() { p.toggle(p.open) }, html.Attrs("aria-label", "Close the panel")),
		html.Text("h2", "", p.open.name), p.open.view())))
}

func (p *page) toggle(panel *panel) {
	if p.open == panel {
		panel = nil
		p.editor.focus()
	}
	p.open = panel
	vecty.Rerender(p)
}

// shortcut handles the keys that work anywhere on the page.
func (p *page) shortcut(event js.Value) {
	if event.Get("defaultPrevented").Truthy() {
		return
	}
	target := event.Get("target")
	inField := target.Call("matches", "input, textarea").Bool()
	switch key := keyName(event); {
	case key == "Escape" && p.client.Progress() != nil:
		p.client.Stop()
	case key == "Escape" && p.open != nil:
		p.toggle(p.open)
	case key == "Ctrl+k":
		p.toggle(&p.panels[0])
	case inField || !p.editor.travel(key):
		return
	case target.Call("matches", ".targets *").Bool():
		target.Call("focus") // undoing an edit of a board leaves the cursor on it
	}
	event.Call("preventDefault")
}
