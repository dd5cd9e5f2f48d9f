//go:build js

package ui

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// maxButtons is the most targets that get a button each: a Go board has no more. Past it, drawing
// them would take seconds, so only the cursor has one and a click goes to the nearest target.
const maxButtons = 19 * 19

// Picture returns a board's picture as an svg element that is hidden from assistive technology.
// It is given as markup, which for a big board is ten times as quick as element by element.
func Picture(p *board.Picture) *vecty.HTML {
	classes := "picture"
	if p.Wooden {
		classes += " wooden"
	}
	return vecty.Tag("svg", vecty.Markup(vecty.Namespace("http://www.w3.org/2000/svg"), vecty.UnsafeHTML(p.Markup())),
		html.Attrs("class", classes, "viewBox", p.ViewBox(), "aria-hidden", "true"))
}

// A stage is a picture with a button over each of some targets. The buttons are one stop
// for the Tab key, and the arrow keys move between them.
type stage struct {
	vecty.Core
	Label   string         `vecty:"prop"`
	Picture *board.Picture `vecty:"prop"`
	Targets []board.Target `vecty:"prop"`
	// Offers is true if the buttons mark moves, so that all must be drawn.
	Offers bool
	// Classes styles a target, Touch acts on one, and Key reports whether it took a key pressed on one.
	Classes func(target int) string           `vecty:"prop"`
	Touch   func(target int)                  `vecty:"prop"`
	Key     func(target int, key string) bool `vecty:"prop"`

	cursor  board.XY // the target nearest to it is the one that Tab reaches
	buttons *vecty.HTML
}

var arrows = map[string]board.XY{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

func (s *stage) Render() vecty.ComponentOrHTML {
	if s.buttons != nil && s.buttons.Node().Call("matches", ":focus-within").Bool() {
		html.AfterRender(s.focus) // the button that has the focus may go
	}
	p, current := s.Picture, board.Nearest(s.Targets, s.cursor)
	share := func(property string, part, whole float64) vecty.Applyer {
		return vecty.Style(property, fmt.Sprintf("%.3f%%", 100*part/whole))
	}
	first, shown := 0, s.Targets
	if len(shown) > maxButtons && !s.Offers {
		first, shown = current, shown[current:current+1]
	}
	s.buttons = html.El("div", "targets", html.Attrs("role", "group", "aria-label", s.Label, "tabindex", "-1"),
		html.On("click", s.onClick), html.On("keydown", s.onKey),
		html.Each(shown, func(i int, t board.Target) *vecty.HTML {
			order := "-1"
			if i += first; i == current {
				order = "0"
			}
			return html.El("button", s.Classes(i), html.Attrs("type", "button", "aria-label", t.Name, "data-target", strconv.Itoa(i), "tabindex", order),
				vecty.Markup(share("left", t.At.X, p.Width), share("top", t.At.Y, p.Height), share("width", t.Width, p.Width),
					share("height", t.Height, p.Height), vecty.Style("--turn", fmt.Sprintf("%.1fdeg", t.Angle))))
		}))
	return html.El("div", "scrolls", html.El("div", "stage", html.Pixels("--width", p.Width), Picture(p), s.buttons))
}

// target returns the target that an event came from, and moves the cursor to it.
func (s *stage) target(e *vecty.Event) (int, bool) {
	i, err := strconv.Atoi(e.Target.Get("dataset").Get("target").String())
	if err != nil || i >= len(s.Targets) {
		return 0, false
	}
	s.cursor = s.Targets[i].At
	return i, true
}

func (s *stage) onClick(e *vecty.Event) {
	if i, ok := s.target(e); ok {
		s.Touch(i)
	} else if len(s.Targets) > maxButtons && !s.Offers {
		box := s.buttons.Node().Call("getBoundingClientRect")
		scale := s.Picture.Width / box.Get("width").Float()
		at := board.XY{X: (e.Get("clientX").Float() - box.Get("left").Float()) * scale, Y: (e.Get("clientY").Float() - box.Get("top").Float()) * scale}
		if i := board.Nearest(s.Targets, at); s.Targets[i].Holds(at) {
			s.cursor = s.Targets[i].At
			s.Touch(i)
		}
	}
}

func (s *stage) onKey(e *vecty.Event) {
	i, ok := s.target(e)
	if !ok || e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() {
		return
	}
	key := e.Get("key").String()
	if direction, ok := arrows[key]; ok {
		s.cursor = s.Targets[board.Towards(s.Targets, i, direction)].At
		s.focus()
		vecty.Rerender(s)
	} else if !s.Key(i, key) {
		return
	}
	e.Call("preventDefault")
}

func (s *stage) focus() {
	node := s.buttons.Node()
	if buttons := node.Get("children"); buttons.Length() > 0 {
		node = buttons.Index(min(board.Nearest(s.Targets, s.cursor), buttons.Length()-1))
	}
	node.Call("focus")
}
