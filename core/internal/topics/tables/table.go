package tables

import (
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/topics/cards"
	"github.com/upstar-cgt/upstar/internal/card"
)

// cell prints a value for a table, where a string needs no quotes.
func cell(ev *eval.Evaluator, v value.Value) string {
	const limit = 200
	if text, ok := v.(value.String); ok {
		return string(text)
	}
	return ev.Excerpt(v, limit)
}

// tabulate draws a list of rows. If no heading is given, a first row of strings, above a row that is not, is one.
func tabulate(ev *eval.Evaluator, rows value.List, heading []string) card.Figure {
	table := card.Table{Head: heading}
	words := make([]bool, len(rows))
	for i, row := range rows {
		values, ok := row.(value.List)
		if !ok {
			values = value.List{row}
		}
		cells := make([]string, len(values))
		words[i] = true
		for j, v := range values {
			ev.Meter.Spend(16)
			_, isText := v.(value.String)
			cells[j] = cell(ev, v)
			words[i] = words[i] && isText
			ev.Meter.Charge(int64(len(cells[j])) + 32)
		}
		table.Rows = append(table.Rows, cells)
	}
	if heading == nil && len(rows) > 1 && words[0] && !words[1] {
		table.Head, table.Rows = table.Rows[0], table.Rows[1:]
	}
	figure := cards.Table("", &table)
	if strings.TrimSpace(figure.Alt) == "" {
		value.Refuse("these rows are empty, so there is nothing to draw")
	}
	return figure
}
