//go:build js

package ui

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// A boardView shows a position and edits it. An edit shows at once and rewrites the line;
// the line's next card then brings the regions and their values.
type boardView struct {
	vecty.Core
	Board    *card.Board `vecty:"prop"`
	Controls Controls    `vecty:"prop"`

	seen   *card.Board
	editor board.Editor
}

func (v *boardView) Render() vecty.ComponentOrHTML {
	e := &v.editor
	if v.Board != v.seen {
		shown := *v.Board
		if v.Controls.Replace == nil {
			shown.Source = nil
		}
		if e.Board == nil || board.Call(e.Board) != board.Call(&shown) {
			*e = board.Editor{}
		}
		v.seen, e.Board = v.Board, &shown
	}
	picture := board.Draw(e.Board)
	var targets []board.Target
	var tools *vecty.HTML
	if e.Board.Source != nil {
		targets, tools = picture.Targets, v.tools()
	}
	var best *vecty.HTML
	if e.Board.Best != nil {
		best = html.Text("p", "help", "L and R mark the best first moves of Left (Black) and Right (White).")
	}
	return html.El("div", "board", html.Attrs("data-ruleset", e.Board.Ruleset), &stage{
		Label: "Edit the board. " + e.Help(), Picture: picture, Targets: targets,
		Classes: func(i int) string {
			if e.Holding && targets[i].Cells[0] == -1-e.Vertex {
				return "held"
			}
			return ""
		},
		Touch: func(i int) { v.edit(func() { e.Touch(targets[i].Cells) }) },
		Key: func(i int, key string) (taken bool) {
			v.edit(func() { taken = e.Type(targets[i].Cells, key) })
			return taken
		},
	}, best, tools, legend(e.Board.Regions))
}

func (v *boardView) edit(change func()) {
	before := v.editor.Board
	if change(); v.editor.Board != before {
		v.Controls.Replace(before.Source.Start, before.Source.End, board.Call(v.editor.Board))
	}
	vecty.Rerender(v)
}

func (v *boardView) tools() *vecty.HTML {
	e := &v.editor
	var pieces []card.Symbol
	if len(e.Tools()) > 1 {
		pieces = e.Tools()
	}
	var play *vecty.HTML
	if at := *e.Board.Source; at == (card.Span{End: utf8.RuneCountInString(v.Controls.Input)}) {
		play = html.Button("action", "play it", func() { v.Controls.Replace(at.Start, at.End, "play("+board.Call(e.Board)+")") })
	}
	return html.El("div", "tools", html.Attrs("role", "group", "aria-label", "Editing tools"),
		html.El("div", "", html.Each(pieces, func(i int, tool card.Symbol) *vecty.HTML {
			return html.Button("swatch", "", func() { v.edit(func() { e.Tool = i }) }, pressed(e.Tool == i),
				html.Attrs("aria-label", tool.Name, "title", tool.Name+" ("+tool.Mark+")"), Picture(board.Swatch(e.Board.Ruleset, tool.Mark)))
		})),
		html.El("div", "", html.Each(e.Actions(), func(_ int, a board.Action) *vecty.HTML {
			return enabledButton(a.Label, a.Do != nil, func() { v.edit(a.Do) }, html.Attrs("title", a.Name))
		}), play),
		html.Text("p", "help", e.Help()))
}

// legend gives the values that are too long to write on the board.
func legend(regions []card.Region) *vecty.HTML {
	regions = slices.DeleteFunc(slices.Clone(regions), func(r card.Region) bool { return r.Value == "" })
	return html.El("ul", "legend", html.Each(regions, func(_ int, r card.Region) *vecty.HTML {
		return html.El("li", "", html.Text("span", "tag notation", r.Label), Notation("", r.Value))
	}))
}

// enabledButton keeps the focus when it stops being enabled, as a disabled button would not.
func enabledButton(label string, enabled bool, click func(), children ...html.Child) *vecty.HTML {
	if !enabled {
		click = func() {}
	}
	return html.Button("action", label, click, append(children, html.Attrs("aria-disabled", strconv.FormatBool(!enabled)))...)
}
