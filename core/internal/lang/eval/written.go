package eval

import "github.com/upstar-cgt/upstar/core/internal/lang/syntax"

// ItemsWritten returns how a comprehension, looking through names, spells its items: the one
// expression, or each of them if it is a list. It returns nil if e is no comprehension.
func (e Expr) ItemsWritten() (texts []string) {
	e = e.resolved()
	if e.node.Kind != syntax.Comprehension {
		return nil
	}
	items := e.node.Kids[:1]
	if items[0].Kind == syntax.List {
		items = items[0].Kids
	}
	for _, item := range items {
		texts = append(texts, e.scope.written(item))
	}
	return texts
}
