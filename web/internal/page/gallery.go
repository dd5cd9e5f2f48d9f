//go:build js

package page

import (
	"github.com/hexops/vecty"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/board"
	"github.com/upstar-cgt/upstar/web/internal/draw"
	"github.com/upstar-cgt/upstar/web/internal/html"
	"github.com/upstar-cgt/upstar/web/internal/remote"
	"github.com/upstar-cgt/upstar/web/internal/ui"
)

// A gallery shows a position of each built-in game, which a click adds to the sheet.
// For a game that can be written in the language, it also offers the source.
type gallery struct {
	vecty.Core
	client *remote.Client
	run    func(lines string)

	pictures map[string]*draw.Picture // by sample
	cancels  []func()
	sourceOf string // the title of the game whose source is shown
}

func (g *gallery) Render() (view vecty.ComponentOrHTML) {
	defer html.GuardRender(&view)
	var games []card.Game
	if reference := g.client.Reference(func() { vecty.Rerender(g) }); reference != nil {
		games = reference.Games
	}
	if g.pictures == nil && games != nil {
		g.askForPictures(games)
	}
	return html.El("ul", "gallery", html.Each(games, g.entry))
}

func (g *gallery) askForPictures(games []card.Game) {
	g.pictures = map[string]*draw.Picture{}
	for _, game := range games {
		g.cancels = append(g.cancels, g.client.Ask([]string{game.Sample}, card.Query{Sketch: true}, func(answer *card.Card) {
			if len(answer.Figures) > 0 && answer.Figures[0].Board != nil {
				g.pictures[game.Sample] = board.Lay(answer.Figures[0].Board, board.Options{Bare: true}).Picture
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

func (g *gallery) entry(_ int, game card.Game) *vecty.HTML {
	button := func(label, name, lines string) *vecty.HTML {
		return html.Button("action", label, func() { g.run(lines) }, html.Attrs("aria-label", name+" "+game.Title))
	}
	var picture, toggle, source *vecty.HTML
	if p := g.pictures[game.Sample]; p != nil {
		picture = ui.Picture(p)
	}
	shown := g.sourceOf == game.Title
	if game.Source != "" {
		toggle = html.Button("action", "source", func() { g.showSource(game.Title) }, html.Expanded(shown), html.Attrs("aria-label", "Source of "+game.Title))
	}
	if shown {
		source = html.El("div", "source", html.Text("pre", "", game.Source), button("copy into the sheet", "Copy into the sheet the source of", game.Source))
	}
	return html.El("li", "", html.El("div", "", picture),
		html.El("div", "", html.Text("h3", "", game.Title), html.Text("p", "help", game.Rules),
			button("edit", "Edit", game.Sample), button("play", "Play", "play("+game.Sample+")"), toggle), source)
}

// showSource shows a game's source, or hides it if it is shown.
func (g *gallery) showSource(title string) {
	if g.sourceOf == title {
		title = ""
	}
	g.sourceOf = title
	vecty.Rerender(g)
}
