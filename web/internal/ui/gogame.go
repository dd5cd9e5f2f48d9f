//go:build js

package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// A goView shows a whole game of Go: the board and its record on one side, and its account on the other.
type goView struct {
	vecty.Core
	Board    *card.Board `vecty:"prop"`
	Controls Controls    `vecty:"prop"`

	seen    *card.Board
	editor  board.GoEditor
	refusal string
	// hovered and pinned are the lines that the pointer is on, and that a tap chose. The hovered one is drawn first.
	hovered, pinned *goLine
	// review stays while the user steps through the record that it is of.
	review *card.GoReview
	root   *vecty.HTML
}

// A goLine is the best play of a fight when one player starts.
type goLine struct{ fight, first int }

func (v *goView) editable() bool { return v.Board.Source != nil && v.Controls.Replace != nil }

func (v *goView) adopt() {
	sameCell := func(a, b card.GoMove) bool { return a.Cell == b.Cell && a.To == b.To }
	if v.seen != nil && !slices.EqualFunc(v.seen.Go.Moves, v.Board.Go.Moves, sameCell) {
		v.review = nil
	}
	if v.Board.Go.Review != nil {
		v.review = v.Board.Go.Review
	}
	var call string
	if at := v.Board.Source; at != nil {
		call = string([]rune(v.Controls.Input)[at.Start:at.End])
	}
	v.seen, v.hovered, v.pinned = v.Board, nil, nil
	v.editor.Adopt(v.Board, call)
}

func (v *goView) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	if v.Board != v.seen {
		v.adopt()
	}
	game := v.editor.Board.Go
	result, basis := game.Result, game.Basis
	if v.editor.Pending() {
		result, basis = "Counting…", ""
	}
	var help *vecty.HTML
	if v.editable() {
		help = html.Text("p", "help", "Tap a group to call it dead or alive, or an empty point to play there.")
	}
	v.root = html.El("div", "go",
		html.El("div", "verdict", html.Attrs("role", "status"),
			html.El("p", "", html.Text("strong", "result", result), html.Text("span", "words", " "+basis)),
			html.Text("p", "advice", game.Advice), html.Text("p", "trouble", v.refusal)),
		html.El("div", "board", v.stage(), v.stepper(), goLegend(game), help),
		html.El("div", "account", v.fights(game), facts(game.Count, v.Controls), goAssumptions(game.Assumptions), v.reviewed()))
	return v.root
}

// change makes an edit, and writes it into the line.
func (v *goView) change(edit func() (refusal string)) {
	before := v.editor.Call
	v.refusal, v.hovered, v.pinned = edit(), nil, nil
	switch {
	case v.editor.Call != before:
		holdStill(v, v.root.Node().Call("querySelector", ".board"))
		v.Controls.Replace(v.Board.Source.Start, v.Board.Source.End, v.editor.Call)
	case v.editor.Board.Go.Move == v.Board.Go.Move && v.refusal == "": // the slider came back to where it was
		v.adopt()
	}
	vecty.Rerender(v)
}

func (v *goView) step(move int) {
	v.change(func() string {
		v.editor.Step(move)
		return ""
	})
}

func (v *goView) stage() *stage {
	shown, game := *v.editor.Board, *v.editor.Board.Go
	line := v.hovered
	if line == nil {
		line = v.pinned
	}
	if line != nil {
		game.Line, game.LineStart = game.Fights[line.fight].Lines[line.first], "XO"[line.first:line.first+1]
		shown.Go = &game
	}
	s := &stage{Label: "Board", Scene: board.Lay(&shown, board.Options{})}
	if v.editable() {
		targets := s.Scene.Targets
		s.Targets, s.Classes = targets, func(int) string { return "" }
		s.Touch = func(i int) { v.change(func() string { return v.editor.Touch(targets[i].Index) }) }
		s.Key = func(int, string) bool { return false }
	}
	return s
}

// stepper holds the slider. The board follows a drag, and the line follows its end.
func (v *goView) stepper() *vecty.HTML {
	if !v.editable() {
		return nil
	}
	game := v.editor.Board.Go
	move, last := game.Move, len(game.Moves)-1
	at := func(e *vecty.Event) int { return e.Target.Get("valueAsNumber").Int() }
	arrowKeys := html.On("keydown", func(e *vecty.Event) {
		if by := map[string]int{"ArrowLeft": -1, "ArrowRight": 1}[plainKey(e)]; by != 0 {
			e.Call("preventDefault")
			v.step(v.editor.Board.Go.Move + by)
		}
	})
	classes := "tools stepper"
	if last == 0 {
		classes += " unplayed"
	}
	return html.El("div", classes, arrowKeys,
		enabledButton("◀", move > 0, func() { v.step(move - 1) }, html.Attrs("aria-label", "Back one move")),
		html.El("input", "", html.Attrs("type", "range", "aria-label", "Move", "max", strconv.Itoa(last), "value", strconv.Itoa(move)), html.Value(strconv.Itoa(move)),
			html.On("input", func(e *vecty.Event) {
				v.editor.Preview(at(e))
				v.hovered, v.pinned = nil, nil
				vecty.Rerender(v)
			}),
			html.On("change", func(e *vecty.Event) { v.step(at(e)) })),
		enabledButton("▶", move < last, func() { v.step(move + 1) }, html.Attrs("aria-label", "Forward one move")),
		html.Text("span", "words", fmt.Sprintf("move %d of %d", move, last)),
		html.Button("action", "pass", func() { v.change(func() string { return v.editor.Play(-1) }) }),
		v.playButton())
}

func (v *goView) playButton() *vecty.HTML {
	if v.Controls.Open == nil {
		return nil
	}
	return html.Button("action", "play it out", func() { v.Controls.Open("play(" + v.editor.Call + ")") })
}

func goLegend(game *card.GoGame) *vecty.HTML {
	var items vecty.List
	for _, m := range board.GoMarks {
		if strings.IndexByte(game.Marks, m.Mark) >= 0 {
			items = append(items, html.El("li", "", Picture(board.GoSwatch(m.Mark)), vecty.Text(m.Words)))
		}
	}
	return html.El("ul", "legend", items)
}

func (v *goView) fights(game *card.GoGame) *vecty.HTML {
	return html.El("ol", "fights", html.Attrs("aria-label", "The fights, largest first"), html.Each(game.Fights, func(i int, f card.GoFight) *vecty.HTML {
		var form *vecty.HTML
		if f.Form != "" {
			form = html.El("p", "", html.Text("span", "words", "As a game: "), Notation("", f.Form))
		}
		return html.El("li", "",
			html.El("p", "", html.Text("span", "tag notation", f.Label),
				v.Controls.term("count", "mean"), vecty.Text(" "), Notation("", f.Count), vecty.Text(", "),
				v.Controls.term("miai value", "temperature"), vecty.Text(" "), Notation("", f.Worth), vecty.Text(", "+f.Kind)),
			html.El("div", "tools", v.lineButton(goLine{i, 0}, "Black: "+f.Words[0]), v.lineButton(goLine{i, 1}, "White: "+f.Words[1])),
			html.El("details", "", html.Text("summary", "", "canonical form and basis"), form, html.Text("p", "words", "Not proved: "+f.Basis+".")))
	}))
}

func (v *goView) lineButton(line goLine, words string) *vecty.HTML {
	hover := func(line *goLine) func(*vecty.Event) {
		return func(e *vecty.Event) {
			if e.Get("pointerType").String() == "mouse" && !v.editor.Pending() {
				v.hovered = line
				vecty.Rerender(v)
			}
		}
	}
	isPinned := v.pinned != nil && *v.pinned == line
	return html.Button("action line", words, func() {
		v.pinned = nil
		if !isPinned && !v.editor.Pending() {
			v.pinned = &line
			v.root.Node().Call("querySelector", ".stage").Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
		vecty.Rerender(v)
	}, pressed(isPinned), html.On("pointerenter", hover(&line)), html.On("pointerleave", hover(nil)))
}

func goAssumptions(clauses []string) *vecty.HTML {
	var sentences []string
	for _, clause := range clauses {
		sentences = append(sentences, "Assumed: "+clause+".")
	}
	return notes(sentences)
}

// reviewed offers the review of a record, or shows it.
func (v *goView) reviewed() *vecty.HTML {
	q := v.Controls.Query
	switch {
	case len(v.editor.Board.Go.Moves) < 2:
		return nil
	case v.review == nil && q.Review:
		return html.El("div", "review", html.Text("p", "words", "Going through the last moves…"))
	case v.review == nil:
		q.Review = true
		return html.El("div", "review", html.Button("action", "find the moves that lost points", func() { v.Controls.Ask(q) }))
	}
	return html.El("div", "review", html.Text("p", "words", v.review.Summary), html.El("ul", "", html.Each(v.review.Losses, func(_ int, loss card.GoLoss) *vecty.HTML {
		return html.El("li", "", enabledButton("move "+strconv.Itoa(loss.Move), v.editable(), func() { v.step(loss.Move - 1) }), vecty.Text(" "+loss.Words))
	})))
}
