package goban_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/rules/goban"
)

func Example() {
	s := game.NewStore(nil)
	corridor, _, _ := goban.Parse("XXXXXX|Xoo..O|XXXXXX")
	fmt.Println(notation.Style{}.Game(s, corridor.Value(s)))
	// Output: {5|{4|0}} true
}

func TestValuesAndRefusals(t *testing.T) {
	wall := strings.Repeat("X", 42)
	inside := "|X" + strings.Repeat(".", 40) + "X"
	for text, want := range map[string]string{
		"XXo|X..|OO.": "{{2*|1}|0}", // two stones can be sent and one returned for ever, to no avail
		"XXXXXXXXXXXXXX|X............X|X............X":                 "24",
		"XXXXXXX|X.....X|X..o..X|X.....X|X.....X|X.....X|XXXXXXX":      "26",
		"XXXXX|X....|X....|X....":                                      "12",
		wall + inside + inside + "|" + wall:                            "80",
		"XXXXXXXXXXXX|Xo.........O|XXXXXXXXXXXX":                       "{10|{9|{8|{7|{6|{5|{4|{3|{2|0}}}}}}}}}",
		"XXO|Xo.|XXO":                                                  "a ko can change the value: it is {2|0} if Left (Black) wins every ko, and -1 if Right (White) does",
		"X.X" + strings.Repeat("|XXX", 2) + strings.Repeat("|...", 30): "too open to solve: the region at A30 (90 points); immortal stones would divide it, and endgame(…) gives the other regions",
	} {
		s := game.NewStore(nil)
		p, _, err := goban.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		var got string
		if err := s.Meter().Do(func() { got, _ = notation.Style{}.Game(s, p.Value(s)) }); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnOpenRegionLeavesTheOthers(t *testing.T) {
	s := game.NewStore(nil)
	p, _, _ := goban.Parse("Xo.OXXXX|XXXXXXXX" + strings.Repeat("|........", 7))
	regions := p.Regions(s)
	if len(regions) != 2 || !regions[0].Solved || regions[1].Solved || !regions[1].Enclosed || regions[1].Count != 56 {
		t.Errorf("got %+v", regions)
	}
}

func TestAKoCannotBeRetakenAtOnce(t *testing.T) {
	s := game.NewStore(nil)
	p, _, _ := goban.Parse("XXO|Xo.|XXO")
	take := p.Moves(s, game.Left)[0]
	if take.Words != "play at C2, capturing 1" || take.To.String() != `(go("XXO|X.x|XXO") + 1)` {
		t.Errorf("got %q, to %v", take.Words, take.To)
	}
	if replies := take.To.Moves(s, game.Right); len(replies) != 0 {
		t.Errorf("Right can %s", replies[0].Words)
	}
}

func TestParse(t *testing.T) {
	const want = `go("XXXX|Xo.O|XXXX")`
	for text, notes := range map[string]int{
		" XXXX \r\n Xo.O\nXxXX\n":                      0,
		"|X X X X|X o . O|X X X X|":                    0,
		"$$ X X X X $$ X W . O $$ X X X X":             1,
		"$$ Black to play\n$$ XXXX\n$$ Xo,O\n$$ XXXX":  1,
		"> $$B\n> $$ X X 1 X\n> $$ X @ a 2\n> $$ XXXX": 2,
		"[go]$$Wcm3 A title - with | signs\n$$ +---------+\n$$ | X 2 X X |\n$$ | X Q C 1 |\n$$ | X X X # |\n$$ +---------+\n$$ [a|Tesuji]\n$$ {AR A1 B2}[/go]": 2,
	} {
		p, said, err := goban.Parse(text)
		if err != nil || p.String() != want || len(said) != notes {
			t.Errorf("%q: got %v, %q, %v", text, p.Rows(), said, err)
		}
	}
	for text, want := range map[string]string{
		"XX|X":                    "ragged",
		"X#X":                     "stones that can be captured",
		"Xo|XX":                   "the group at B2 has no liberty",
		" | ":                     "no squares",
		"$$ title only":           "no rows",
		"$$ | X ? |":              "'?' in row 1",
		strings.Repeat(".", 1025): "1,024 squares",
	} {
		if _, _, err := goban.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}
