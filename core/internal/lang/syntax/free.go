package syntax

import "github.com/upstar-cgt/upstar/core/work"

// freeNames returns the names in body that are neither parameters nor variables of a for.
func freeNames(m *work.Meter, body *Node, params []string) (names []string) {
	bound, seen := map[string]int{}, map[string]bool{}
	for _, param := range params {
		bound[param]++
	}
	var walk func(n *Node)
	walk = func(n *Node) {
		m.Enter()
		defer m.Leave()
		if (n.Kind == Call || n.Kind == Name && bound[n.Text] == 0) && !seen[n.Text] {
			seen[n.Text] = true
			names = append(names, n.Text)
		}
		if n.Kind != Comprehension {
			for _, kid := range n.Kids {
				walk(kid)
			}
			return
		}
		for _, clause := range n.Kids[1:] {
			walk(clause)
			bound[clause.Text]++
		}
		walk(n.Kids[0])
		for _, clause := range n.Kids[1:] {
			bound[clause.Text]--
		}
	}
	walk(body)
	return names
}
