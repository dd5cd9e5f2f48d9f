// Package tabular writes tables for papers and spreadsheets.
package tabular

import (
	"encoding/csv"
	"strings"
)

// CSV returns a table with its heading, if it has one. Short rows are filled out with empty cells.
func CSV(head []string, rows [][]string) string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	for _, row := range rectangle(head, rows) {
		for i, cell := range row {
			row[i] = keptAsText(cell)
		}
		w.Write(row) // a strings.Builder cannot fail
	}
	w.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}

// keptAsText puts an apostrophe before a cell that a spreadsheet would take for a formula, such as +-1 or -1*.
// A negative integer is left to be a number.
func keptAsText(cell string) string {
	start := strings.TrimLeft(cell, " \t\r\n")
	digits, negative := strings.CutPrefix(cell, "-")
	if negative && digits != "" && strings.Trim(digits, "0123456789") == "" || strings.IndexAny(start, "=+-@") != 0 {
		return cell
	}
	return "'" + cell
}

// LaTeX returns a tabular. The cells are LaTeX already.
func LaTeX(head []string, rows [][]string) string {
	all := rectangle(head, rows)
	columns := 1
	if len(all) > 0 {
		columns = len(all[0])
	}
	lines := []string{`\begin{tabular}{` + strings.Repeat("l", columns) + `}`, `\hline`}
	for i, row := range all {
		line := strings.Join(row, " & ")
		if strings.IndexAny(strings.TrimSpace(line), "[*") == 0 { // which the \\ before would take for its own
			line = "{}" + line
		}
		lines = append(lines, line+` \\`)
		if i == 0 && len(head) > 0 {
			lines = append(lines, `\hline`)
		}
	}
	return strings.Join(append(lines, `\hline`, `\end{tabular}`), "\n")
}

// rectangle returns a copy of the heading and the rows, all of one length.
func rectangle(head []string, rows [][]string) [][]string {
	if len(head) > 0 {
		rows = append([][]string{head}, rows...)
	}
	width := 1
	for _, row := range rows {
		width = max(width, len(row))
	}
	all := make([][]string, len(rows))
	for i, row := range rows {
		all[i] = make([]string, width)
		copy(all[i], row)
	}
	return all
}
