// Package gate checks claims: lines of the calculator's language that must come out true.
// The same code runs natively and in the page.
package gate

import (
	_ "embed"
	"strings"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/core/internal/lang/sheet"
	"github.com/upstar-cgt/upstar/core/internal/topics"
)

// A Claim is a line that must be true, or a definition that later claims use.
type Claim struct {
	// Line is where it starts in its file, counted from 1.
	Line int
	Text string
	// Given marks a line that is not itself claimed, and is there for what it may define.
	Given bool
}

// A Verdict says whether a claim holds, and if not, why.
type Verdict struct {
	Claim
	Holds  bool
	Reason string
}

//go:embed founding.txt
var founding string

// Builtin returns the facts that the product exists to show.
func Builtin() []Claim { return Read(founding) }

// Read returns the lines of a text as claims, without its blank lines and comments.
func Read(text string) (claims []Claim) {
	number := 1
	for _, line := range calc.Lines(text) {
		if trimmed := strings.TrimSpace(line); trimmed != "" && trimmed[0] != '#' {
			claims = append(claims, Claim{Line: number, Text: line})
		}
		number += 1 + strings.Count(line, "\n")
	}
	return claims
}

// Check evaluates claims in order, in one scope, and reports a verdict on each.
// A definition gets one only if it is an error, and a given line never.
func Check(claims []Claim, o calc.Options, report func(Verdict)) {
	session := sheet.NewSession(topics.Table(), sheet.Limits{Memory: o.Memory, Timeout: o.Timeout, Poll: o.Poll})
	var scope sheet.Scope
	for _, claim := range claims {
		line := session.Link(&scope, claim.Text)
		if claim.Given || line.Empty() {
			continue
		}
		if holds, reason := session.Check(line); !holds || line.Claims() {
			report(Verdict{claim, holds, reason})
		}
	}
}
