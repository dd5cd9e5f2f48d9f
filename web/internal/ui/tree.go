//go:build js

package ui

import (
	"slices"

	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/chart"
	"github.com/upstar-cgt/upstar/web/internal/html"
)

// tree lays over the drawing a button for each node that is folded or was unfolded.
func tree(t *card.Tree, c Controls) *vecty.HTML {
	drawing, places := chart.Tree(t)
	var folds vecty.List
	for i, node := range t.Nodes {
		if node.Folded || node.Path != "" && slices.Contains(c.Query.Open, node.Path) {
			folds = append(folds, html.Button("fold", "", func() { c.toggle(node.Path) }, html.Key(node.Path),
				html.Expanded(!node.Folded), html.Attrs("aria-label", "Options of "+node.Label),
				html.Pixels("left", places[i].X), html.Pixels("top", places[i].Y+chart.FoldBelow)))
		}
	}
	return html.El("div", "scrolls", scrollable("Game tree"), html.El("div", "tree", html.Pixels("width", drawing.Width),
		&Chart{Figure: t, Height: drawing.Height, Options: func(int) any { return drawing.Options() }},
		html.El("div", "", html.Keyed(folds...))))
}
