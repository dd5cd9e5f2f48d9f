package show

import (
	"strings"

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
