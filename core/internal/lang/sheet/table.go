package sheet

import (
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/internal/tabular"
	"github.com/upstar-cgt/upstar/internal/tex"
)

// An exported table is printed afresh from its values if it has them, since a card's cells are short and in unicode.
type exportedTable struct {
	env     *value.Env
	title   string
	head    []string
	values  value.List
	printed [][]string
	// abbreviated is set when a cell has been too long to print.
	abbreviated bool
}

// tablesIn returns the tables of a value that has been drawn on a card. A list of lists is one.
func tablesIn(e *value.Env, v value.Value, drawn *card.Card) (tables []*exportedTable) {
	list, _ := v.(value.List)
	if len(list) > 0 && !slices.ContainsFunc(list, func(row value.Value) bool { return !isList(row) }) {
		return []*exportedTable{{env: e, values: list}}
	}
	for _, f := range drawn.Figures {
		table := f.Table
		if f.Lattice != nil {
			table = f.Lattice.Pairs
		}
		if table != nil {
			tables = append(tables, &exportedTable{env: e, title: f.Title, head: table.Head, printed: table.Rows})
		}
	}
	if figure, ok := v.(*value.Figure); ok && figure.Rows != nil {
		tables[0].values = figure.Rows[len(figure.Rows)-len(tables[0].printed):] // the first may be the heading
	}
	return tables
}

func isList(v value.Value) bool {
	_, ok := v.(value.List)
	return ok
}

// cells prints the table. A value goes through print, and a cell that is known only as text through words.
func (t *exportedTable) cells(print func(value.Value) string, words func(string) string) (rows [][]string) {
	if t.values == nil {
		for _, row := range t.printed {
			rows = append(rows, mapped(row, words))
		}
		return rows
	}
	for _, row := range t.values {
		if !isList(row) {
			row = value.List{row}
		}
		rows = append(rows, mapped(row.(value.List), print))
	}
	return rows
}

func mapped[T any](items []T, f func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = f(item)
	}
	return texts
}

func (t *exportedTable) print(v value.Value, style notation.Style) string {
	text, whole := t.env.Text(v, style, syntax.MaxLineBytes)
	t.env.HoldText(len(text))
	t.abbreviated = t.abbreviated || !whole
	return text
}

// rows returns the cells in a style, with strings bare.
func (t *exportedTable) rows(style notation.Style) [][]string {
	return t.cells(func(v value.Value) string {
		if text, ok := v.(value.String); ok {
			return string(text)
		}
		return t.print(v, style)
	}, func(words string) string { return words })
}

func (t *exportedTable) csv(style notation.Style) string { return tabular.CSV(t.head, t.rows(style)) }

// latex sets values as mathematics, and strings in typewriter type, in which a board's rows are of one width.
func (t *exportedTable) latex(style notation.Style) string {
	style.Format = notation.LaTeX
	return tabular.LaTeX(mapped(t.head, tex.Text), t.cells(func(v value.Value) string {
		if text, ok := v.(value.String); ok {
			return tex.Typewriter(string(text))
		}
		return "$" + t.print(v, style) + "$"
	}, tex.Text))
}

// addExports gives a card the exports of its tables.
func addExports(e *value.Env, v value.Value, c *card.Card, slashes bool) {
	defer e.Release(e.Mark(), nil)
	style := notation.Style{Slashes: slashes}
	for _, t := range tablesIn(e, v, c) {
		c.Exports = append(c.Exports, card.TableExport{Title: t.title, LaTeX: t.latex(style), CSV: t.csv(style)})
	}
}

// A Printed is a line's value as text.
type Printed struct {
	Text string
	// Heading and Rows are the cells of a table.
	Heading []string
	Rows    [][]string
}

// printTables adds the cells of a value that is a table. If a form is asked for, "latex" or "csv",
// the text becomes the value's tables in that form. It reports whether all was printed in full.
func (p *Printed) printTables(e *value.Env, v value.Value, drawn *card.Card, style notation.Style, form string) (whole bool) {
	defer e.Release(e.Mark(), nil)
	figure, _ := v.(*value.Figure)
	if form == "" && (figure == nil || figure.Rows == nil) {
		return true
	}
	tables := tablesIn(e, v, drawn)
	if len(tables) == 0 {
		return true
	}
	p.Heading, p.Rows = tables[0].head, tables[0].rows(style)
	switch form {
	case "latex":
		p.Text = strings.Join(mapped(tables, func(t *exportedTable) string { return t.latex(style) }), "\n\n")
	case "csv":
		p.Text = strings.Join(mapped(tables, func(t *exportedTable) string { return t.csv(style) }), "\n\n")
	}
	return !tables[0].abbreviated
}
