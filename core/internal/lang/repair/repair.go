// Package repair finds the line that a faulty one was meant to be. It rewrites the text at the fault,
// has the caller try the result, and goes on from the fault in that, until a line works.
// So it changes only what is wrong, and offers only what has been evaluated.
package repair

import (
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
)

// The search is small, since most lines are faulty while they are being typed.
const (
	// MaxLength is the length, in bytes, of the longest line that is repaired.
	MaxLength   = 600
	maxRewrites = 8
	maxTrials   = 120
)

// A Sheet is where a line stands.
type Sheet interface {
	// Try evaluates a line in the faulty one's place. If it neither works nor has a fault, it took too long.
	Try(line string) (works bool, fault *syntax.Span)
	// Defines reports whether a name means anything.
	Defines(name string) bool
	// Alternatives returns the functions that go by a name elsewhere, and the name that it may be a misspelling of.
	Alternatives(name string) (synonyms []string, nearest string)
	// Example returns a line that shows a built-in function at work, or "".
	Example(name string) string
}

// Find returns a line that works in place of one with a fault, or "".
func Find(line string, fault *syntax.Span, in Sheet) string {
	s := search{sheet: in, tried: map[string]bool{line: true}}
	return s.from(line, fault, 1)
}

type search struct {
	sheet Sheet
	tried map[string]bool
}

func (s *search) from(line string, fault *syntax.Span, rewrites int) string {
	if len(line) > MaxLength {
		return ""
	}
	f := faulty{line: []rune(line), fault: fault, sheet: s.sheet}
	f.tokens = tokenize(f.line)
	steps := slices.Concat(f.help(), f.quoted(), f.balanced(), f.rewritten(translations, f.touchesFault), f.synonyms())
	if meant := s.first(steps, rewrites); meant != "" {
		return meant
	}
	lastSteps := slices.Concat(f.respelled(), f.rewritten(guesses, f.touchesFault), f.rewritten(callGuesses, f.isFault), f.rewritten(distantGuesses, anywhere))
	return s.first(lastSteps, maxRewrites)
}

// first returns the first candidate that works, or that can be made to in the rewrites that are left.
func (s *search) first(candidates []string, rewrites int) string {
	for _, candidate := range candidates {
		if s.tried[candidate] || len(s.tried) > maxTrials || candidate == "" {
			continue
		}
		s.tried[candidate] = true
		works, fault := s.sheet.Try(candidate)
		switch {
		case works:
			return candidate
		case fault != nil && rewrites < maxRewrites:
			if meant := s.from(candidate, fault, rewrites+1); meant != "" {
				return meant
			}
		}
	}
	return ""
}

// A faulty line gives the lines that may have been meant.
type faulty struct {
	line   []rune
	tokens []token
	fault  *syntax.Span
	sheet  Sheet
}

func (f faulty) touchesFault(at syntax.Span) bool {
	return at.Start <= f.fault.End && at.End >= f.fault.Start
}
func (f faulty) isFault(at syntax.Span) bool { return at == *f.fault }
func anywhere(syntax.Span) bool              { return true }

// rewritten applies each rule at each place that is wanted, the innermost first.
func (f faulty) rewritten(rules []rule, wanted func(syntax.Span) bool) (lines []string) {
	m := match{line: f.line, tokens: f.tokens, holes: map[byte][]token{}}
	for _, r := range rules {
		m.pattern = strings.Fields(r.pattern)
		first, lastEnd := len(lines), 0
		for m.from = range f.tokens {
			if m.matches(0, m.from) && m.to != lastEnd && wanted(syntax.Span{Start: f.tokens[m.from].start, End: f.tokens[m.to-1].end}) {
				lines, lastEnd = slices.Insert(lines, first, m.replaced(r.replacement)), m.to
			}
		}
	}
	return lines
}

// spliced returns the line with a text in place of the code points from start up to end.
func (f faulty) spliced(start, end int, text string) string {
	return string(f.line[:start]) + text + string(f.line[end:])
}

// balanced closes a string or the brackets that are left open, or mends the first bracket that closes the wrong thing.
func (f faulty) balanced() (lines []string) {
	var open []token
	end := 0
	for _, t := range f.tokens {
		last := len(open) - 1
		if last >= 0 && open[last].partner == 0 && t.start == f.fault.Start && t.isKeyword() {
			lines = append(lines, f.spliced(end, end, closerOf(open[last])))
		}
		switch {
		case t.text[0] == '"' && strings.Count(t.text, `"`) == 1:
			return []string{f.spliced(t.start, t.end, closeQuote(t.text))}
		case t.opens():
			open = append(open, t)
		case t.closes() && last < 0:
			return append(lines, f.spliced(t.start, t.end, ""))
		case t.closes() && t.text != closerOf(open[last]):
			wanted := closerOf(open[last])
			return append(lines, f.spliced(t.start, t.start, wanted), f.spliced(t.start, t.end, wanted), f.spliced(t.start, t.end, ""))
		case t.closes():
			open = open[:last]
		}
		end = t.end
	}
	missing := ""
	for _, t := range open {
		missing = closerOf(t) + missing
	}
	return append(lines, f.spliced(end, end, missing))
}

// closeQuote ends a string before the brackets at its end.
func closeQuote(text string) string {
	inside := strings.TrimRight(text, closers+" ")
	return inside + `"` + text[len(inside):]
}
