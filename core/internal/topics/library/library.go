// Package library is the function table. Adding a function is one entry in one of its
// files, which also gives the function's help, its completion and its example.
package library

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/rulesets"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Table returns every built-in function and constant, in the order of the reference.
func Table() *eval.Table {
	return eval.NewTable(
		order(),
		structure(),
		hot(),
		small(),
		products(),
		figures(),
		asTyped(),
		positions(),
		boards(),
		playing(),
		beattyPairs(),
		beattyRulesets(),
		numbers(),
		lists(),
	)
}

// Reference describes the whole language: its syntax, its functions and its terms.
func Reference() card.Reference {
	entries := syntaxEntries()
	for _, fn := range Table().Functions {
		if fn.Alias != "" {
			fn.Help += " Also called " + fn.Alias + "."
		}
		entries = append(entries, card.Entry{Topic: fn.Topic, Name: fn.Name, Usage: fn.Usage(), Help: fn.Help, Example: fn.Example})
	}
	return card.Reference{Entries: entries, Terms: append(terms(), beattyTerms()...), Games: rulesets.Gallery()}
}

// topic puts functions under a heading of the reference.
func topic(name string, functions ...eval.Function) []eval.Function {
	for i := range functions {
		functions[i].Topic = name
	}
	return functions
}
