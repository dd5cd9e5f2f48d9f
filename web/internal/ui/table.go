//go:build js

package ui

import (
	"cmp"
	"fmt"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// pageOfRows is how many rows a table shows at first, and adds each time that it is asked.
const pageOfRows = 100

type table struct {
	vecty.Core
	Table    *card.Table `vecty:"prop"`
	Controls Controls    `vecty:"prop"`
	more     int
}

func (t *table) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	var head, more *vecty.HTML
	if len(t.Table.Head) > 0 {
		head = html.El("thead", "", html.El("tr", "", html.Each(t.Table.Head, func(_ int, text string) *vecty.HTML {
			return cmp.Or(t.Controls.glossed("th", text), html.El("td", ""))
		})))
	}
	rows := t.Table.Rows
	if limit := pageOfRows + t.more; len(rows) > limit {
		more = html.Button("action", fmt.Sprintf("%d of %d rows: show more", limit, len(rows)), func() {
			t.more += pageOfRows
			vecty.Rerender(t)
		})
		rows = rows[:limit]
	}
	boards := t.Table.Boards
	body := html.El("tbody", "notation", html.Each(rows, func(i int, row []string) *vecty.HTML {
		return html.El("tr", "", html.Each(row, func(j int, text string) *vecty.HTML {
			if len(boards) == 0 || boards[0].Row != i || boards[0].Column != j {
				return html.El("td", "", vecty.Text(text))
			}
			small := &thumbnail{Thumbnail: &boards[0].Thumbnail, Open: t.Controls.Open}
			boards = boards[1:]
			return html.El("td", "", small)
		}))
	}))
	return html.El("div", "scrolls table", scrollable("Table"), html.El("table", "", head, body), more)
}
