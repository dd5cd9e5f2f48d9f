package chart

import (
	"math"

	"github.com/go-echarts/go-echarts/v2/opts"
)

// font is the notation's, as the style sheet names it.
const font = `"Upstar Notation", "STIX Two Math", "Cambria Math", serif`

// Options is what ECharts draws, once marshalled. It is assembled from go-echarts' option
// types: that library's chart types would add its templates and map data to the download.
type Options struct {
	Grid   opts.Grid  `json:"grid"`
	XAxis  opts.XAxis `json:"xAxis"`
	YAxis  opts.YAxis `json:"yAxis"`
	Series []series   `json:"series"`
}

type series struct {
	Type       string          `json:"type"`
	Data       [][]any         `json:"data"`
	Z          int             `json:"z"`
	Silent     bool            `json:"silent"`
	Clip       bool            `json:"clip"`
	Symbol     string          `json:"symbol,omitempty"`
	SymbolSize float64         `json:"symbolSize"`
	LineStyle  *opts.LineStyle `json:"lineStyle,omitempty"`
	AreaStyle  *opts.AreaStyle `json:"areaStyle,omitempty"`
	ItemStyle  *opts.ItemStyle `json:"itemStyle,omitempty"`
	Label      *opts.Label     `json:"label,omitempty"`
	Encode     map[string]int  `json:"encode,omitempty"`
}

// Options returns the options that draw d on hidden axes that count pixels.
func (d Drawing) Options() Options {
	o := Options{
		Grid:  opts.Grid{Left: "0", Top: "0", Right: "0", Bottom: "0"},
		XAxis: opts.XAxis{Type: "value", Show: opts.Bool(false), Min: 0, Max: d.Width},
		YAxis: opts.YAxis{Type: "value", Show: opts.Bool(false), Min: 0, Max: d.Height, Inverse: opts.Bool(true)},
	}
	// Marks that look alike share a series, as each series costs ECharts far more than a mark.
	byStyle := map[any]int{}
	add := func(style any, fresh func() series, data ...[]any) {
		if _, ok := byStyle[style]; !ok {
			byStyle[style] = len(o.Series)
			o.Series = append(o.Series, fresh())
		}
		s := &o.Series[byStyle[style]]
		s.Silent, s.Data = true, append(s.Data, data...)
	}
	for _, s := range d.Strokes {
		add([4]any{s.Ink, s.Width, s.Dash, s.Fade}, s.series, s.data()...)
	}
	for _, dot := range d.Dots {
		add(dot.DotStyle, dot.series, dot.At.datum())
	}
	for _, l := range d.Labels {
		add(l.LabelStyle, l.series, append(l.At.datum(), l.Text))
	}
	return o
}

func (ink Ink) colour() string { return "var(--" + string(ink) + ")" }

func (p XY) datum() []any { return []any{math.Round(p.X*10) / 10, math.Round(p.Y*10) / 10} }

// data ends with a gap, which parts the stroke from the next of its series.
func (s Stroke) data() (data [][]any) {
	for _, p := range s.Points {
		data = append(data, p.datum())
	}
	if s.Width == 0 {
		data = append(data, data[0])
	}
	return append(data, []any{nil, nil})
}

func (s Stroke) series() series {
	opacity := opts.Float(float32(1 - s.Fade))
	if s.Width == 0 {
		return series{Type: "line", Symbol: "none", Z: 1, LineStyle: &opts.LineStyle{Opacity: opts.Float(0)},
			AreaStyle: &opts.AreaStyle{Color: s.Ink.colour(), Opacity: opacity}}
	}
	return series{Type: "line", Symbol: "none", Z: 2,
		LineStyle: &opts.LineStyle{Color: s.Ink.colour(), Width: float32(s.Width), Type: s.Dash, Opacity: opacity}}
}

func (s DotStyle) series() series {
	style := &opts.ItemStyle{Color: s.Ink.colour(), Opacity: opts.Float(1)}
	if s.Hollow {
		style.Color, style.BorderColor, style.BorderWidth = Paper.colour(), s.Ink.colour(), 2
	}
	return series{Type: "scatter", Z: 3, Symbol: s.Shape, SymbolSize: s.Size, ItemStyle: style}
}

// series takes each text from the data. A formatter would read braces in it as a template.
func (s LabelStyle) series() series {
	label := &opts.Label{Show: opts.Bool(true), Position: "inside", Align: s.Align, VerticalAlign: "middle",
		Color: s.Ink.colour(), FontFamily: font, FontSize: float32(s.Size)}
	if s.Backed {
		label.BackgroundColor = Paper.colour()
	}
	return series{Type: "scatter", Z: 4, Label: label, Encode: map[string]int{"x": 0, "y": 1, "label": 2},
		ItemStyle: &opts.ItemStyle{Opacity: opts.Float(1)}}
}
