package grid

import "github.com/upstar-cgt/upstar/core/rules"

// AsIfWide returns p, to be solved as if none of its regions fitted a bitboard.
func AsIfWide(p rules.Position) rules.Position {
	b, ok := p.(board)
	if !ok {
		return p
	}
	if reducible, ok := b.rules.(ReducibleRules); ok {
		b.rules = struct{ ReducibleRules }{reducible}
	} else {
		b.rules = struct{ Rules }{b.rules}
	}
	return b
}
