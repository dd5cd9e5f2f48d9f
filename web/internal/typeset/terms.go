package typeset

import (
	"slices"
	"strings"
	"unicode"
)

// terms are the words of the glossary that captions and headings use.
var terms = []string{"atomic weight", "confused", "gote", "infinitesimal", "mean", "sente", "swing", "temperature", "two-ahead rule"}

// A Phrase is a stretch of prose. Term, unless empty, is the glossary's name for it.
type Phrase struct{ Text, Term string }

// Phrases cuts prose so that the first use of each term stands alone.
func Phrases(prose string) (phrases []Phrase) {
	letterAt := func(i int) bool {
		return i >= 0 && i < len(prose) && prose[i] < 0x80 && unicode.IsLetter(rune(prose[i]))
	}
	unused, done := slices.Clone(terms), 0
	for at := range prose {
		i := slices.IndexFunc(unused, func(term string) bool {
			end := at + len(term)
			return at >= done && end <= len(prose) && strings.EqualFold(prose[at:end], term) && !letterAt(at-1) && !letterAt(end)
		})
		if i >= 0 {
			end := at + len(unused[i])
			phrases = append(phrases, Phrase{Text: prose[done:at]}, Phrase{prose[at:end], unused[i]})
			unused, done = slices.Delete(unused, i, i+1), end
		}
	}
	return append(phrases, Phrase{Text: prose[done:]})
}
