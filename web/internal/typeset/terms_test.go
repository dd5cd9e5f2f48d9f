package typeset

import (
	"slices"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/internal/card"
)

func TestTheFirstUseOfEachTermStandsAlone(t *testing.T) {
	got := Phrases("Sente means ↑ is absente, or gote; sente")
	want := []Phrase{{}, {"Sente", "sente"}, {" means ↑ is absente, or ", ""}, {"gote", "gote"}, {"; sente", ""}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryTermIsInTheGlossary(t *testing.T) {
	glossary := calc.Live(calc.Options{}).Reference().Terms
	for _, term := range terms {
		if !slices.ContainsFunc(glossary, func(entry card.Term) bool { return entry.Name == term }) {
			t.Errorf("%q is not defined", term)
		}
	}
}
