package positions

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/search/ruleset"
)

// A Ruleset is a game that the sheet has made, as a value. It is called as a built-in one is.
type Ruleset struct {
	Description *ruleset.Ruleset
	function    eval.Function
}

var rulesetKind = &value.Kind{Name: "ruleset", Equal: value.EqualIfWrittenAlike}

// NewRuleset returns the value for a descriptor, whose Call must be an expression that gives that value and no other.
func NewRuleset(r *ruleset.Ruleset) *Ruleset {
	v := &Ruleset{r, Function(r)}
	v.function.Name = value.Shorten(r.Call)
	return v
}

func (*Ruleset) Kind() *value.Kind { return rulesetKind }

func (r *Ruleset) Print(p *value.Printer) { p.WriteCode(r.Description.Call) }

func (r *Ruleset) AppendKey(_ *value.Env, key []byte) []byte {
	return value.AppendText(key, "R", r.Description.Call)
}

// Function makes the ruleset's positions.
func (r *Ruleset) Function() *eval.Function { return &r.function }
