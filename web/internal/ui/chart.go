//go:build js

package ui

import (
	"encoding/json"
	"fmt"
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/web/internal/chart"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// MountChart is the function of that name in charts.js. It is set before any card is shown.
var MountChart js.Value

// A Chart is a box, as wide as its parent, that ECharts draws in once it is near the screen.
// Assistive technology skips it, and reads the figure's text alternative.
type Chart struct {
	vecty.Core
	// Figure is any comparable value. The chart is drawn again when it changes.
	Figure any     `vecty:"prop"`
	Height float64 `vecty:"prop"`
	// Canvas suits thousands of marks; otherwise the chart is SVG. It cannot be changed.
	Canvas bool
	// Options returns what marshals to ECharts' options. A colour may be "var(--left)".
	Options func(width int) any `vecty:"prop"`

	box     *vecty.HTML
	drawn   any
	host    js.Value
	options js.Func
}

// drawn returns the chart of a figure that package chart lays out.
func drawn[F any](figure *F, height float64, draw func(*F, float64) chart.Drawing) *Chart {
	return &Chart{Figure: figure, Height: height, Options: func(width int) any { return draw(figure, float64(width)).Options() }}
}

// Render implements [vecty.Component].
func (c *Chart) Render() vecty.ComponentOrHTML {
	if c.drawn != c.Figure && c.host.Truthy() {
		html.AfterRender(func() { c.host.Call("redraw") })
	}
	c.drawn = c.Figure
	c.box = html.El("div", "chart", html.Pixels("height", c.Height), html.Attrs("aria-hidden", "true"))
	return c.box
}

// Mount implements [vecty.Mounter].
func (c *Chart) Mount() {
	c.options = js.FuncOf(func(_ js.Value, args []js.Value) any { return c.encode(args[0].Int()) })
	c.host = MountChart.Invoke(c.box.Node(), c.Canvas, c.options)
}

// encode returns the options as JSON. A fault leaves this chart empty, where it would end the page.
func (c *Chart) encode(width int) (options string) {
	defer func() {
		if fault := recover(); fault != nil {
			js.Global().Get("console").Call("error", fmt.Sprint("Upstar could not draw a chart: ", fault))
			options = "{}"
		}
	}()
	text, err := json.Marshal(c.Options(width))
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Unmount implements [vecty.Unmounter].
func (c *Chart) Unmount() {
	if c.host.Truthy() {
		c.host.Call("dispose")
		c.options.Release()
	}
}
