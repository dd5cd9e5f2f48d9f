package goban_test

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/internal/card"
)

//go:embed testdata/endgame.txt
var lateEndgame string

func checkFigures(t *testing.T, c card.Card, want ...string) {
	t.Helper()
	var text string
	for _, f := range c.Figures {
		text += f.Alt + "\n"
	}
	for _, part := range want {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in\n%s", part, text)
		}
	}
}

func TestAWholeBoardGivesItsAccount(t *testing.T) {
	c := lastCard(`go("`+strings.TrimSpace(lateEndgame)+`")`, card.Query{})
	if c.Error == nil || !strings.Contains(c.Error.Message, "too open to solve: the region at E5") {
		t.Errorf("the error is %+v", c.Error)
	}
	checkFigures(t, c, "K19: −20", "a at B16: {5|{4|0}}, chilled 4+tiny(2), mean 4, temperature 1",
		"total of the means (count): 13", "Left first gets: 14", "play at G12, capturing 3", "f counts −41, g counts 29")
	const g12 = 7*19 + 6
	if got, want := fmt.Sprint(c.Figures[0].Board.Best), fmt.Sprintf("[{L [%d]} {R [%d]}]", g12, g12); got != want {
		t.Errorf("the best moves are %s, want %s", got, want)
	}
}

func TestAKoGivesTwoAccounts(t *testing.T) {
	c := lastCard(`endgame(go("XXO|Xo.|XXO|XXX|o.O") - 1/2)`, card.Query{})
	if c.Outcome != "" || c.Facts != nil {
		t.Errorf("one result is given: %q, %v", c.Outcome, c.Facts)
	}
	checkFigures(t, c, "if Left wins every ko\n  account: exact\n  total of the means (count): 3/2",
		"if Right wins every ko\n  account: exact\n  total of the means (count): −1/2")
}

func BenchmarkWholeBoard(b *testing.B) {
	for b.Loop() {
		lastCard(`go("`+strings.TrimSpace(lateEndgame)+`")`, card.Query{})
	}
}

func lastCard(sheet string, q card.Query) card.Card {
	lines := calc.Lines(sheet)
	return calc.Live(calc.Options{}).Ask(lines, len(lines)-1, q)
}
