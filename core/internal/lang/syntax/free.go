package syntax

import "github.com/upstar-cgt/upstar/core/work"

// FreeNames returns, once each, the names in body that neither it nor the parameters bind. A name that is
// called always counts, since a variable that holds no function does not hide one.
func FreeNames(m *work.Meter, body *Node, params []string) []string {
	f := nameFinder{meter: m, bound: map[string]int{}, seen: map[string]bool{}}
	for _, param := range params {
		f.bound[param]++
	}
	f.walk(body)
	return f.names
}

type nameFinder struct {
	meter *work.Meter
	bound map[string]int
	seen  map[string]bool
	names []string
}

func (f *nameFinder) walk(n *Node) {
	f.meter.Enter()
	defer f.meter.Leave()
	if (n.Kind == Call || n.Kind == Name && f.bound[n.Text] == 0) && !f.seen[n.Text] {
		f.seen[n.Text] = true
		f.names = append(f.names, n.Text)
	}
	if n.Kind == Braces && n.Text != "" {
		if !f.seen[n.Text] && len(n.Text) > 1 { // it may be a function whose parentheses were forgotten
			f.seen[n.Text], f.names = true, append(f.names, n.Text)
		}
		f.bound[n.Text]++
		defer func() { f.bound[n.Text]-- }()
	}
	if n.Kind != Comprehension && n.Kind != Where && n.Kind != Lambda {
		for _, kid := range n.Kids {
			f.walk(kid)
		}
		return
	}
	var own []*Node
	for _, binder := range n.Kids[1:] {
		pattern := binder
		if n.Kind != Lambda {
			f.walk(binder)
			pattern = binder.Pattern
		}
		for _, name := range pattern.boundNames(nil) {
			f.bound[name.Text]++
			own = append(own, name)
		}
	}
	f.walk(n.Kids[0])
	for _, name := range own {
		f.bound[name.Text]--
	}
}
