package eval

import (
	"maps"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
)

// unknown refuses a name that nothing defines, whether it is called or stands alone.
func (ev *Evaluator) unknown(name string, called bool, f frame) {
	if refusal := syntax.Beyond(name); refusal != "" {
		Refuse("%s", refusal)
	}
	if name == "Grid" || name == "Empty" {
		Refuse(`there are no grids here: give a ruleset its size or its rows, as in domineering(4, 4) or domineering("..|..")`)
	}
	candidates := slices.Sorted(maps.Keys(f.statement.Uses))
	for l := f.locals; l != nil; l = l.outer {
		candidates = append(candidates, l.name)
	}
	candidates = append(candidates, f.statement.Nearby...)
	for _, fn := range ev.table.Functions {
		if slices.ContainsFunc(strings.Fields(fn.Elsewhere), func(other string) bool { return strings.EqualFold(other, name) }) {
			Refuse("there is no %s here: write %s", name, fn.Usage())
		}
		candidates = append(candidates, fn.Name)
	}
	if near := Nearest(name, candidates); near != "" {
		Refuse("%s is not defined: did you mean %s?", name, near)
	}
	if called {
		Refuse("there is no function %s: see the reference, or define it on an earlier line, as in %[1]s(G) := G + G", brief(name))
	}
	Refuse("%s is not defined: define it on an earlier line, as in %[1]s := {1|0}", brief(name))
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
			if d[i][j] = max(i, j); i == 0 || j == 0 {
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
