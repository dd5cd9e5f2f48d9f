package eval

import (
	"maps"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// unknown compiles a name that nothing defines, whether it is called or stands alone.
func (s scope) unknown(name string, at syntax.Span, called bool) code {
	return func([]value.Value) value.Value {
		s.ev.point(site{s.statement, at})
		s.refuseUnknown(name, called)
		return nil
	}
}

func (s scope) refuseUnknown(name string, called bool) {
	if refusal := syntax.Beyond(name); refusal != "" {
		value.Refuse("%s", refusal)
	}
	if name == "Grid" || name == "Empty" {
		value.Refuse(`there are no grids here: give a ruleset its size or its rows, as in domineering(4, 4) or domineering("..|..")`)
	}
	if strings.EqualFold(name, "help") {
		value.Refuse("help is not a command: the reference lists all that can be typed, and help(cool) offers an example of cool")
	}
	candidates := slices.Sorted(maps.Keys(s.statement.Uses))
	for v := s.variables; v != nil; v = v.outer {
		candidates = append(candidates, v.name)
	}
	candidates = append(candidates, s.statement.Nearby...)
	for fn := range s.ev.Table.Functions {
		if fn.GoesBy(name) {
			value.Refuse("there is no %s here: write %s", name, fn.Usage())
		}
		candidates = append(candidates, fn.Name)
	}
	if near := Nearest(name, candidates); near != "" {
		value.Refuse("%s is not defined: did you mean %s?", name, near)
	}
	if called {
		value.Refuse("there is no function %s: see the reference, or define it on an earlier line, as in %[1]s(G) := G + G", value.Shorten(name))
	}
	if syntax.IsCounter(name) {
		value.Refuse("%s is not defined: define it on an earlier line, as in %[1]s := 3", name)
	}
	value.Refuse("%s is not defined: define it on an earlier line, as in %[1]s := {1|0}", value.Shorten(name))
}

// GoesBy reports whether a name is among those that the function has [Function.Elsewhere].
func (fn *Function) GoesBy(name string) bool {
	return slices.ContainsFunc(strings.Fields(fn.Elsewhere), func(other string) bool { return strings.EqualFold(other, name) })
}

// Nearest returns the candidate that name is most likely a misspelling of, if it is close to any.
func Nearest(name string, candidates []string) (nearest string) {
	typed := []rune(strings.ToLower(name))
	best := min(len(typed)/3, 3) + 1
	for _, candidate := range candidates {
		if other := []rune(strings.ToLower(candidate)); max(len(other), len(typed)) <= 40 {
			if d := editDistance(typed, other); d < best {
				nearest, best = candidate, d
			}
		}
	}
	return nearest
}

// editDistance counts insertions, deletions, changes, and swaps of neighbours.
func editDistance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			d[i][j] = max(i, j)
			if i == 0 || j == 0 {
				continue
			}
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			d[i][j] = min(d[i-1][j]+1, d[i][j-1]+1, d[i-1][j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
