package show

import (
	"strings"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Column makes a table of one column from lines of text.
func Column(text string) *card.Table {
	var table card.Table
	for line := range strings.SplitSeq(text, "\n") {
		table.Rows = append(table.Rows, []string{line})
	}
	return &table
}

// cell prints a value for a table, where a string needs no quotes.
func cell(ev *eval.Evaluator, v eval.Value) string {
	const limit = 200
	if text, ok := v.(string); ok {
		return text
	}
	text, _ := write(ev, v, notation.Style{Format: notation.Unicode, Limit: limit}, limit)
	return text
}

// Table draws a list of rows. A first row of strings, above a row that is not, is the heading.
func Table(ev *eval.Evaluator, rows eval.List) card.Figure {
	var table card.Table
	words := make([]bool, len(rows))
	for i, row := range rows {
		values, ok := row.(eval.List)
		if !ok {
			values = eval.List{row}
		}
		cells := make([]string, len(values))
		words[i] = true
		for j, v := range values {
			ev.Store.Meter().Spend(16)
			cells[j], words[i] = cell(ev, v), words[i] && eval.Kind(v) == "string"
			ev.Store.Meter().Charge(int64(len(cells[j])) + 32)
		}
		table.Rows = append(table.Rows, cells)
	}
	if len(rows) > 1 && words[0] && !words[1] {
		table.Head, table.Rows = table.Rows[0], table.Rows[1:]
	}
	figure := tableFigure("", &table)
	if strings.TrimSpace(figure.Alt) == "" {
		eval.Refuse("these rows are empty, so there is nothing to draw")
	}
	return figure
}

// tableFigure gives a table its text, in columns.
func tableFigure(title string, table *card.Table) card.Figure {
	rows := table.Rows
	if table.Head != nil {
		rows = append([][]string{table.Head}, rows...)
	}
	widths := map[int]int{}
	for _, row := range rows {
		for j, text := range row {
			widths[j] = max(widths[j], min(utf8.RuneCountInString(text), 40))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		var line strings.Builder
		for j, text := range row {
			line.WriteString(text + strings.Repeat(" ", max(widths[j]-utf8.RuneCountInString(text), 0)+2))
		}
		lines[i] = strings.TrimRight(line.String(), " ")
	}
	return card.Figure{Title: title, Alt: strings.Join(lines, "\n"), Table: table}
}
