//go:build js

package ui

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// Picture returns a board's picture as an svg element that is hidden from assistive technology.
func Picture(p *board.Picture) *vecty.HTML {
	svg := vecty.Markup(vecty.Namespace("http://www.w3.org/2000/svg"))
	return vecty.Tag("svg", svg, html.Attrs("class", "picture", "viewBox", p.ViewBox(), "aria-hidden", "true"),
		html.Each(p.Elements(), func(_ int, e board.Element) *vecty.HTML {
			if e.Text == "" {
				return vecty.Tag(e.Tag, svg, html.Attrs(e.Attributes...))
			}
			return vecty.Tag(e.Tag, svg, html.Attrs(e.Attributes...), vecty.Text(e.Text))
		}))
}

// A stage is a picture with a button over each of some targets. The buttons are one stop
// for the Tab key, and the arrow keys move between them.
type stage struct {
	vecty.Core
	Label   string         `vecty:"prop"`
	Picture *board.Picture `vecty:"prop"`
	Targets []board.Target `vecty:"prop"`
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
	s.buttons = html.El("div", "targets", html.Attrs("role", "group", "aria-label", s.Label, "tabindex", "-1"),
		html.On("click", s.onClick), html.On("keydown", s.onKey),
		html.Each(s.Targets, func(i int, t board.Target) *vecty.HTML {
			order := "-1"
			if i == current {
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
	if len(s.Targets) > 0 {
		node = node.Get("children").Index(board.Nearest(s.Targets, s.cursor))
	}
	node.Call("focus")
}
