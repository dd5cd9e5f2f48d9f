// Package chart writes a picture as options for ECharts, which draws the page's charts.
package chart

import (
	"fmt"
	"math"

	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/upstar-cgt/upstar/web/internal/draw"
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

// A series holds the shapes of one layer that look alike, as each series costs ECharts far more than a mark.
// From one drawing to the next ECharts reuses the marks of a series that has the same ID, and it stacks
// series by Z alone. So the ID names the look, and no two series share a Z.
type series struct {
	ID         string          `json:"id"`
	Z          int             `json:"z"`
	Type       string          `json:"type"`
	Data       [][]any         `json:"data"`
	Silent     bool            `json:"silent"`
	Clip       bool            `json:"clip"`
	Symbol     string          `json:"symbol,omitempty"`
	SymbolSize float64         `json:"symbolSize"`
	LineStyle  *lineStyle      `json:"lineStyle,omitempty"`
	AreaStyle  *opts.AreaStyle `json:"areaStyle,omitempty"`
	ItemStyle  *opts.ItemStyle `json:"itemStyle,omitempty"`
	Label      *opts.Label     `json:"label,omitempty"`
	Encode     map[string]int  `json:"encode,omitempty"`
	// Progressive is 0, or ECharts would draw a long series a part at a time, over all the others.
	Progressive int `json:"progressive"`
}

// A lineStyle gives its dashes as lengths, for which go-echarts has only names.
type lineStyle struct {
	opts.LineStyle
	Type []float64 `json:"type,omitempty"`
}

type look struct {
	layer draw.Layer
	style any
}

// Of returns the options that draw a picture on hidden axes that count pixels.
// They leave out its mosaics, which [draw.Picture.Paint] puts on a canvas beneath.
func Of(p *draw.Picture) Options {
	o := Options{
		Grid:  opts.Grid{Left: "0", Top: "0", Right: "0", Bottom: "0"},
		XAxis: opts.XAxis{Type: "value", Show: opts.Bool(false), Min: 0, Max: p.Width},
		YAxis: opts.YAxis{Type: "value", Show: opts.Bool(false), Min: 0, Max: p.Height, Inverse: opts.Bool(true)},
	}
	places := map[look]int{}
	add := func(key look, fresh func() series, data ...[]any) {
		i, known := places[key]
		if !known {
			i = len(o.Series)
			places[key] = i
			s := fresh()
			s.ID, s.Z, s.Silent = fmt.Sprint(key), i+1, true
			o.Series = append(o.Series, s)
		}
		o.Series[i].Data = append(o.Series[i].Data, data...)
	}
	for layer, shape := range p.Shapes() {
		if circle, ok := shape.(draw.Circle); ok {
			shape = circle.Path()
		}
		switch s := shape.(type) {
		case draw.Path:
			add(look{layer, s.Style}, func() series { return lines(s.Style) }, pathData(s)...)
		case draw.Dot:
			add(look{layer, s.Mark}, func() series { return dots(s.Mark) }, datum(s.At))
		case draw.Label:
			add(look{layer, s.Font}, func() series { return labels(s.Font) }, append(datum(s.At), s.Text))
		}
	}
	return o
}

func datum(p draw.XY) []any { return []any{math.Round(p.X*10) / 10, math.Round(p.Y*10) / 10} }

// pathData ends each line with a gap, which parts it from the next of its series.
func pathData(path draw.Path) (data [][]any) {
	for _, line := range path.Polylines() {
		for _, p := range line {
			data = append(data, datum(p))
		}
		data = append(data, []any{nil, nil})
	}
	return data
}

func lines(s draw.Style) series {
	opacity := opts.Float(float32(1 - s.Fade))
	out := series{Type: "line", Symbol: "none", LineStyle: &lineStyle{LineStyle: opts.LineStyle{Opacity: opts.Float(0)}}}
	if s.Fill != "" {
		out.AreaStyle = &opts.AreaStyle{Color: s.Fill.CSS(), Opacity: opacity}
	}
	if s.Line != "" {
		out.LineStyle.LineStyle = opts.LineStyle{Color: s.Line.CSS(), Width: float32(s.Width), Opacity: opacity}
	}
	if on, off := s.Pattern(); on > 0 {
		out.LineStyle.Type = []float64{on, off}
	}
	return out
}

func dots(m draw.Mark) series {
	paint := m.Style()
	style := &opts.ItemStyle{Color: paint.Fill.CSS(), Opacity: opts.Float(1)}
	if paint.Line != "" {
		style.BorderColor, style.BorderWidth = paint.Line.CSS(), float32(paint.Width)
	}
	symbol := [...]string{draw.Round: "circle", draw.Square: "rect", draw.Diamond: "diamond", draw.Triangle: "triangle"}[m.Symbol]
	return series{Type: "scatter", Symbol: symbol, SymbolSize: m.Size, ItemStyle: style}
}

// labels takes each text from the data. A formatter would read braces in it as a template.
func labels(f draw.Font) series {
	align := [...]string{draw.Middle: "center", draw.Start: "left", draw.End: "right"}[f.Anchor]
	label := &opts.Label{Show: opts.Bool(true), Position: "inside", Align: align, VerticalAlign: "middle",
		Color: f.Ink.CSS(), FontFamily: font, FontSize: float32(f.Size)}
	if f.Backed {
		label.BackgroundColor = draw.Paper.CSS()
	}
	return series{Type: "scatter", Label: label, Encode: map[string]int{"x": 0, "y": 1, "label": 2},
		ItemStyle: &opts.ItemStyle{Opacity: opts.Float(1)}}
}
