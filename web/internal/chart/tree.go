package chart

import "github.com/upstar-cgt/upstar/internal/card"

const (
	levelPitch   = 68
	maxNodeLabel = 13
	// FoldBelow is how far below a folded node the control that opens it belongs.
	FoldBelow = 24
)

// Tree draws a game tree at its natural size, Left's moves down to the left and Right's
// down to the right. It also returns the place of each node.
func Tree(t *card.Tree) (d Drawing, places []XY) {
	gap, least := 60.0, 0.0
	for _, node := range t.Nodes {
		least = min(least, node.X)
		if node.Parent >= 0 {
			gap = max(gap, textWidth(shorten(node.Label, maxNodeLabel), numberSize)+10)
		}
	}
	margin := max(gap, textWidth(shorten(t.Nodes[0].Label, maxLabel), numberSize)) / 2
	for _, node := range t.Nodes {
		at := XY{margin + (node.X-least)*gap, 14 + float64(node.Depth)*levelPitch}
		places = append(places, at)
		d.Width, d.Height = max(d.Width, at.X+margin), max(d.Height, at.Y+FoldBelow+16)
	}
	d.Width = float64(int(d.Width) + 1)
	for i, node := range t.Nodes {
		at, label := places[i], node.Label
		if node.Parent >= 0 {
			from := places[node.Parent]
			d.line(sideInk(node.Side), 2, XY{from.X, from.Y + 13}, XY{at.X, at.Y - 13})
			label = shorten(label, maxNodeLabel)
		}
		d.Labels = append(d.Labels, newLabel(at, label, Plain, numberSize, "center"))
	}
	return d, places
}
