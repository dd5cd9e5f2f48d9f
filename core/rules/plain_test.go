package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/rules/amazons"
	"github.com/upstar-cgt/upstar/core/rules/clobber"
	"github.com/upstar-cgt/upstar/core/rules/domineering"
	"github.com/upstar-cgt/upstar/core/rules/konane"
	"github.com/upstar-cgt/upstar/core/rules/nim"
	"github.com/upstar-cgt/upstar/core/rules/toads"
)

// A family is a kind of random board, small enough for plain search.
type family struct {
	name          string
	parse         func(string) (rules.Position, error)
	rows, columns int
	marks         string // drawn with equal chances
}

var families = []family{
	{"domineering", domineering.Parse, 4, 5, "....#"},
	{"domineering strips", domineering.Parse, 2, 9, "......#"},
	{"domineering towers", domineering.Parse, 7, 3, "...#"},
	{"clobber", clobber.Parse, 3, 4, "xxoo."},
	{"clobber lines", clobber.Parse, 1, 13, "xxxxoooo."},
	{"toads", toads.Parse, 1, 12, "TF."},
	{"toads crowded", toads.Parse, 2, 9, "TTFF."},
	{"amazons", amazons.Parse, 3, 3, "xo....##"},
	{"amazons lines", amazons.Parse, 6, 1, "xo...."},
	{"konane", konane.Parse, 4, 5, "xo."},
	{"konane lines", konane.Parse, 1, 20, "xo."},
	{"nim", nim.Parse, 3, 1, "012345"},
}

func (f family) draw(t *testing.T, random *rand.Rand) rules.Position {
	var text strings.Builder
	rows, columns := f.rows-random.IntN(min(2, f.rows)), f.columns-random.IntN(min(2, f.columns))
	for range rows {
		for range columns {
			text.WriteByte(f.marks[random.IntN(len(f.marks))])
		}
		text.WriteByte('|')
	}
	p, err := f.parse(text.String())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// plainSearch values positions by the definition, with no shortcut but a memory of whole boards.
type plainSearch struct {
	store *game.Store
	known map[string]game.Game
}

func newPlainSearch() plainSearch { return plainSearch{game.NewStore(nil), map[string]game.Game{}} }

func (p plainSearch) value(position rules.Position) game.Game {
	name := position.String()
	value, ok := p.known[name]
	if !ok {
		var options [2][]game.Game
		for side := range options {
			for _, move := range position.Moves(p.store, game.Side(side)) {
				options[side] = append(options[side], p.value(move.To))
			}
		}
		value = p.store.Make(options[game.Left], options[game.Right])
		p.known[name] = value
	}
	return value
}

func TestValuesAndPartsAgreeWithPlainSearch(t *testing.T) {
	for _, f := range families {
		t.Run(f.name, func(t *testing.T) {
			random, plain := rand.New(rand.NewPCG(1, 2)), newPlainSearch()
			s := plain.store
			for range 60 {
				p := f.draw(t, random)
				got := p.Value(s)
				if got != plain.value(p) {
					t.Fatalf("%v has the wrong value", p)
				}
				var sum game.Game
				for _, part := range p.(rules.Divisible).Parts(s) {
					sum = s.Add(sum, plain.value(part.Position))
				}
				if sum != got {
					t.Fatalf("the parts of %v do not add up to it", p)
				}
			}
		})
	}
}
