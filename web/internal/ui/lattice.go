//go:build js

package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/chart"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// dragPixels is how far a pointer moves before a click becomes a drag.
const dragPixels = 5

// A lattice is the board that is panned, zoomed and chosen from. The viewport is its own
// state, not the query's: it changes with every frame of a drag, and needs no engine.
type lattice struct {
	vecty.Core
	Lattice *card.Lattice `vecty:"prop"`
	// Choose is given a clicked cell. Grow asks for a larger board.
	Choose func(card.Cell) `vecty:"prop"`
	Grow   func()          `vecty:"prop"`

	seen     *card.Lattice
	marks    *chart.Marks
	view     chart.Viewport
	cursor   card.Cell
	pressed  *chart.XY // the pointer's last place while it is down
	dragging bool

	box, canvas *vecty.HTML
	raster      chart.Raster
	image       js.Value
}

// Render implements [vecty.Component].
func (l *lattice) Render() vecty.ComponentOrHTML {
	if l.seen != l.Lattice {
		l.adopt()
	}
	type picture struct {
		marks    *chart.Marks
		view     chart.Viewport
		dragging bool
	}
	classes := "lattice"
	if l.view != chart.Whole(l.Lattice.Side) {
		classes += " zoomed"
	}
	l.canvas = html.El("canvas", "", html.Attrs("aria-hidden", "true"))
	l.box = html.El("div", classes,
		html.Attrs("tabindex", "0", "role", "application",
			"aria-label", "Lattice. Arrow keys move the cursor, by ten with Shift; Enter chooses its cell; plus and minus zoom."),
		html.On("pointerdown", l.press), html.On("pointermove", l.drag), html.On("pointerup", l.release),
		html.On("pointercancel", func(*vecty.Event) { l.endDrag() }), html.On("wheel", l.wheel), html.On("keydown", l.key),
		l.canvas, &Chart{Figure: picture{l.marks, l.view, l.dragging}, Canvas: true, Options: l.draw}, l.cursorMark())
	return html.El("div", "plane", l.box, html.El("div", "zoom",
		html.Button("action", "+", func() { l.zoom(2, l.pivot()) }, html.Attrs("aria-label", "Zoom in")),
		html.Button("action", "−", l.zoomOut, html.Attrs("aria-label", "Zoom out")),
		html.Button("action", "whole board", func() { l.show(chart.Whole(l.Lattice.Side)) }),
		html.Text("span", "at", fmt.Sprintf("cursor (%d, %d)", l.cursor[0], l.cursor[1]), html.Attrs("aria-live", "polite"))))
}

func (l *lattice) adopt() {
	side := l.Lattice.Side
	if l.seen == nil || l.seen.Side != side {
		l.view, l.cursor = chart.Whole(side), card.Cell{min(l.cursor[0], side-1), min(l.cursor[1], side-1)}
	}
	if focus := l.Lattice.Focus; focus != nil && l.Lattice.Game != nil {
		l.view, l.cursor = l.view.Showing(*focus), *focus
	}
	l.seen, l.marks = l.Lattice, chart.NewMarks(l.Lattice)
}

// cursorMark is placed by the style sheet, in fractions of the viewport.
func (l *lattice) cursorMark() *vecty.HTML {
	share := func(name string, cells float64) vecty.Applyer {
		return vecty.Style(name, fmt.Sprintf("%.4f%%", 100*cells/l.view.Span))
	}
	return html.El("div", "lattice-field", html.El("div", "cursor", vecty.Markup(
		share("left", float64(l.cursor[0])-l.view.X), share("bottom", float64(l.cursor[1])-l.view.Y), share("width", 1), share("height", 1))))
}

// draw paints the canvas and returns what ECharts draws over it.
func (l *lattice) draw(width int) any {
	canvas, dotted := l.canvas.Node(), !l.dragging && l.view.Span <= chart.MaxDotted
	context := canvas.Call("getContext", "2d")
	if l.raster.Width != width {
		canvas.Set("width", width)
		canvas.Set("height", width)
		l.raster, l.image = chart.Raster{Width: width, Pixels: make([]uint8, 4*width*width)}, context.Call("createImageData", width, width)
	}
	l.marks.Paint(l.raster, l.view, !dotted, func(ink chart.Ink) (c chart.Colour) {
		canvas.Get("style").Set("color", "var(--"+string(ink)+")")
		rgb := js.Global().Call("getComputedStyle", canvas).Get("color").String()
		levels := strings.FieldsFunc(rgb, func(r rune) bool { return r < '0' || r > '9' })
		for i := range c {
			level, _ := strconv.Atoi(levels[i])
			c[i] = uint8(level)
		}
		return c
	})
	js.CopyBytesToJS(l.image.Get("data"), l.raster.Pixels)
	context.Call("putImageData", l.image, 0, 0)
	return l.marks.Options(l.view, float64(width), dotted)
}

func (l *lattice) show(view chart.Viewport) {
	l.view = view.Within(l.Lattice.Side)
	vecty.Rerender(l)
}

func (l *lattice) zoom(factor float64, about chart.XY) {
	l.show(l.view.Zoomed(factor, about, l.Lattice.Side))
}

func (l *lattice) zoomOut() {
	if l.view == chart.Whole(l.Lattice.Side) {
		l.Grow()
	} else {
		l.zoom(0.5, l.pivot())
	}
}

// pivot is what the buttons and keys zoom about: the cursor if it is in sight, else the middle.
func (l *lattice) pivot() chart.XY {
	if l.view.Showing(l.cursor) == l.view {
		return chart.XY{X: float64(l.cursor[0]), Y: float64(l.cursor[1])}
	}
	return chart.XY{X: l.view.X + l.view.Span/2, Y: l.view.Y + l.view.Span/2}
}

// pointer returns an event's place in the box, and the box's width.
func (l *lattice) pointer(e *vecty.Event) (chart.XY, float64) {
	box := l.box.Node().Call("getBoundingClientRect")
	return chart.XY{X: e.Get("clientX").Float() - box.Get("left").Float(), Y: e.Get("clientY").Float() - box.Get("top").Float()}, box.Get("width").Float()
}

func (l *lattice) press(e *vecty.Event) {
	if e.Get("button").Int() == 0 && e.Get("isPrimary").Bool() {
		at, _ := l.pointer(e)
		l.pressed = &at
		l.box.Node().Call("setPointerCapture", e.Get("pointerId"))
	}
}

func (l *lattice) drag(e *vecty.Event) {
	if l.pressed == nil || !e.Get("isPrimary").Bool() {
		return
	}
	at, width := l.pointer(e)
	dx, dy := at.X-l.pressed.X, at.Y-l.pressed.Y
	if l.dragging = l.dragging || math.Hypot(dx, dy) > dragPixels; l.dragging {
		size := l.view.CellSize(width)
		l.pressed = &at
		l.show(chart.Viewport{X: l.view.X - dx/size, Y: l.view.Y + dy/size, Span: l.view.Span})
	}
}

func (l *lattice) release(e *vecty.Event) {
	if c, ok := l.view.CellAt(l.pointer(e)); ok && l.pressed != nil && !l.dragging {
		l.cursor = c
		l.Choose(c)
	}
	l.endDrag()
}

func (l *lattice) endDrag() {
	l.pressed, l.dragging = nil, false
	vecty.Rerender(l)
}

// wheel zooms only with Ctrl, which a pinch also sends, or once the lattice has the focus; otherwise the page scrolls.
func (l *lattice) wheel(e *vecty.Event) {
	delta := e.Get("deltaY").Float()
	spent := delta > 0 && l.view == chart.Whole(l.Lattice.Side)
	if e.Get("ctrlKey").Bool() || !spent && l.box.Node().Call("matches", ":focus").Bool() {
		e.Call("preventDefault")
		l.zoom(math.Exp(-delta/400), l.view.Place(l.pointer(e)))
	}
}

func (l *lattice) key(e *vecty.Event) {
	if e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() {
		return
	}
	key := e.Get("key").String()
	step, isArrow := map[string]card.Cell{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowDown": {0, -1}, "ArrowUp": {0, 1}}[key]
	switch {
	case isArrow:
		for i := range step {
			if e.Get("shiftKey").Bool() {
				step[i] *= 10
			}
			l.cursor[i] = max(0, min(l.cursor[i]+step[i], l.Lattice.Side-1))
		}
		l.show(l.view.Showing(l.cursor))
	case key == "Enter" || key == " ":
		l.Choose(l.cursor)
	case key == "+" || key == "=":
		l.zoom(2, l.pivot())
	case key == "-":
		l.zoomOut()
	default:
		return
	}
	e.Call("preventDefault")
}
