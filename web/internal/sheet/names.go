package sheet

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	// minPrefix keeps completion away from one-letter names, which are most names.
	minPrefix      = 2
	maxCompletions = 7
)

var reserved = strings.Fields("and or not in for if then else true false")

// Complete returns the entries whose names could finish the word that ends at an offset
// in a line, and where that word starts. A word that is already a name is left alone.
func Complete(line string, at int, entries []card.Entry) (matches []card.Entry, start int) {
	before := strings.TrimRightFunc(line[:at], unicode.IsLetter)
	word := strings.ToLower(line[len(before):at])
	quoted := strings.Count(before, `"`)%2 == 1
	midWord := strings.IndexFunc(line[at:], unicode.IsLetter) == 0
	if len(word) < minPrefix || quoted || midWord || isComment(before) || strings.HasSuffix(before, `\`) || slices.Contains(reserved, word) {
		return nil, at
	}
	for _, entry := range entries {
		name := strings.ToLower(entry.Name)
		if name == word {
			return nil, at
		}
		if strings.HasPrefix(name, word) && !slices.ContainsFunc(matches, func(m card.Entry) bool { return m.Name == entry.Name }) {
			matches = append(matches, entry)
		}
	}
	sort.SliceStable(matches, func(i, j int) bool { return len(matches[i].Name) < len(matches[j].Name) })
	return matches[:min(len(matches), maxCompletions)], len(before)
}

// isComment reports whether a comment has begun: a # outside quotes.
func isComment(text string) bool {
	for i, part := range strings.Split(text, `"`) {
		if i%2 == 0 && strings.Contains(part, "#") {
			return true
		}
	}
	return false
}

// Search returns the entries and terms that hold every word of a query, the terms as entries
// under a topic of their own. Those that have the query in their name come first.
func Search(reference *card.Reference, query string) []card.Entry {
	entries := slices.Clone(reference.Entries)
	for _, term := range reference.Terms {
		entries = append(entries, card.Entry{Topic: "terms", Usage: term.Name, Help: term.Definition, Example: term.Example})
	}
	words := strings.Fields(strings.ToLower(query))
	holdsAll := func(text string) bool {
		text = strings.ToLower(text)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var named, others []card.Entry
	for _, entry := range entries {
		if holdsAll(entry.Usage) {
			named = append(named, entry)
		} else if holdsAll(entry.Topic + " " + entry.Usage + " " + entry.Help) {
			others = append(others, entry)
		}
	}
	return append(named, others...)
}
