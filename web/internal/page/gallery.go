//go:build js

package page

import (
	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/remote"
	"github.com/upstar-cgt/upstar/web/internal/ui"
)

// A gallery shows a position of each game, which a click adds to the sheet.
type gallery struct {
	vecty.Core
	client *remote.Client
	run    func(line string)

	pictures map[string]*board.Picture // by call
	cancels  []func()
}

func (g *gallery) Mount() {
	defer html.Guard()
	g.pictures = map[string]*board.Picture{}
	for _, game := range board.Gallery() {
		g.cancels = append(g.cancels, g.client.Ask([]string{game.Call}, card.Query{}, func(answer *card.Card) {
			if answer.Error == nil {
				plain := *answer.Figures[0].Board
				plain.Regions, plain.Best, plain.Source = nil, nil, nil
				g.pictures[game.Call] = board.Draw(&plain)
				vecty.Rerender(g)
			}
		}))
	}
}

func (g *gallery) Unmount() {
	defer html.Guard()
	for _, cancel := range g.cancels {
		cancel()
	}
}

func (g *gallery) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	return html.El("ul", "gallery", html.Each(board.Gallery(), func(_ int, game board.Game) *vecty.HTML {
		var picture *vecty.HTML
		if p := g.pictures[game.Call]; p != nil {
			picture = ui.Picture(p)
		}
		return html.El("li", "", html.El("div", "", picture), html.El("div", "", html.Text("h3", "", game.Name), html.Text("p", "help", game.Rules),
			html.Button("action", "edit", func() { g.run(game.Call) }, html.Attrs("aria-label", "Edit "+game.Name)),
			html.Button("action", "play", func() { g.run("play(" + game.Call + ")") }, html.Attrs("aria-label", "Play "+game.Name))))
	}))
}
