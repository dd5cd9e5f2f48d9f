package rulebook

import (
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/internal/card"
)

func TestACardFindsItsGamesAndHowTheyAreWon(t *testing.T) {
	engine := calc.Live(calc.Options{})
	reference := engine.Reference()
	for _, c := range []struct{ sheet, titles, winning string }{
		{`clobber("xo") + nim(2)`, "Clobber, Nim", Normal},
		{"temperature(Domineering(2, 2))", "Domineering", Normal},
		{"G := cram(2, 2)\nplay(G)", "Cram", Normal},
		{"period(kayles)", "Kayles", Normal},
		{`impartial(clobber("xo"))`, "Impartial Clobber", Normal},
		{`octal("0.07")(5)`, `octal("0.07")`, Normal},
		{"mine := rewriting(\"x -> .\", \"o -> .\")\nmine(\"xo\")", "mine", Normal},
		{"misereOutcome(nim(1, 1))", "Nim", Misere},
		{"genus(kayles(4))", "Kayles", Misere},
		{"M := misere(nim(1, 2))\nplay(M)", "Nim", Misere},
		{`len("nim") # misere clobber`, "", Normal},
		{"goGame(5)", "Go", Scored},
		{"path(3)", "", Normal},
	} {
		lines := strings.Split(c.sheet, "\n")
		answer := engine.Ask(lines, len(lines)-1, card.Query{})
		var titles []string
		for _, game := range Games(&answer, &reference) {
			titles = append(titles, game.Title)
		}
		if got := strings.Join(titles, ", "); answer.Error != nil || got != c.titles || Winning(&answer) != c.winning {
			t.Errorf("%s (%v) has the games %q, and %q", c.sheet, answer.Error, got, Winning(&answer))
		}
	}
}

func TestEveryGameOfTheGalleryHasAMoveToDraw(t *testing.T) {
	engine := calc.Live(calc.Options{})
	for _, game := range append(engine.Reference().Games, wholeGo) {
		answer := engine.Ask([]string{"play(" + game.Sample + ")"}, 0, card.Query{Play: card.PlayQuery{Side: "both", Moves: []int{0}}})
		if answer.Error != nil || answer.Figures[0].Play.Parts[0].Board == nil {
			t.Errorf("%s has no board after a move: %v", game.Title, answer.Error)
		}
	}
}
