// Package naive is the theory written straight from its definitions, slowly, for tests
// to hold the engine against. It shares no logic with the engine.
package naive

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
)

// A Form is a game as a tree of options. It is never simplified unless asked.
type Form struct{ Left, Right []*Form }

// An Engine remembers comparisons and sums of forms. The zero Engine is ready.
type Engine struct {
	order map[[2]*Form]bool
	sums  map[[2]*Form]*Form
	negs  map[*Form]*Form
	canon map[*Form]*Form
	walls map[*Form]*Thermograph
}

func memo[K comparable, V any](table *map[K]V, key K, compute func() V) V {
	if *table == nil {
		*table = map[K]V{}
	}
	value, ok := (*table)[key]
	if !ok {
		value = compute()
		(*table)[key] = value
	}
	return value
}

func each[A, B any](items []A, f func(A) B) []B {
	out := make([]B, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// LessEq reports whether no left option of g is ≥ h and no right option of h is ≤ g.
func (e *Engine) LessEq(g, h *Form) bool {
	return memo(&e.order, [2]*Form{g, h}, func() bool {
		return !slices.ContainsFunc(g.Left, func(l *Form) bool { return e.LessEq(h, l) }) &&
			!slices.ContainsFunc(h.Right, func(r *Form) bool { return e.LessEq(r, g) })
	})
}

// Equal reports whether g and h have the same value.
func (e *Engine) Equal(g, h *Form) bool { return e.LessEq(g, h) && e.LessEq(h, g) }

// Neg swaps the players.
func (e *Engine) Neg(g *Form) *Form {
	return memo(&e.negs, g, func() *Form { return &Form{each(g.Right, e.Neg), each(g.Left, e.Neg)} })
}

// Add returns the form in which a player moves in g or in h.
func (e *Engine) Add(g, h *Form) *Form {
	return memo(&e.sums, [2]*Form{g, h}, func() *Form {
		inG := func(option *Form) *Form { return e.Add(option, h) }
		inH := func(option *Form) *Form { return e.Add(g, option) }
		return &Form{append(each(g.Left, inG), each(h.Left, inH)...), append(each(g.Right, inG), each(h.Right, inH)...)}
	})
}

// Canonical removes dominated options and bypasses reversible ones until none is left.
func (e *Engine) Canonical(g *Form) *Form {
	return memo(&e.canon, g, func() *Form {
		left := e.simplify(each(g.Left, e.Canonical), g, e.LessEq, func(f *Form) (_, _ []*Form) { return f.Left, f.Right })
		greaterEq := func(a, b *Form) bool { return e.LessEq(b, a) }
		right := e.simplify(each(g.Right, e.Canonical), g, greaterEq, func(f *Form) (_, _ []*Form) { return f.Right, f.Left })
		return &Form{left, right}
	})
}

func (e *Engine) simplify(options []*Form, g *Form, worse func(a, b *Form) bool, sides func(*Form) (own, other []*Form)) []*Form {
	for i, option := range options {
		rest := slices.Delete(slices.Clone(options), i, i+1)
		if slices.ContainsFunc(rest, func(other *Form) bool { return worse(option, other) }) {
			return e.simplify(rest, g, worse, sides)
		}
		_, replies := sides(option)
		for _, reply := range replies {
			if worse(reply, g) {
				next, _ := sides(reply)
				return e.simplify(append(rest, next...), g, worse, sides)
			}
		}
	}
	return options
}

// String writes g in braces, with each side's options sorted, so that equal trees have equal text.
func (g *Form) String() string {
	side := func(options []*Form) string {
		return strings.Join(slices.Sorted(slices.Values(each(options, (*Form).String))), ",")
	}
	return "{" + side(g.Left) + "|" + side(g.Right) + "}"
}

// In returns the engine's value for g.
func (g *Form) In(s *game.Store) game.Game {
	var known map[*Form]game.Game
	var value func(*Form) game.Game
	value = func(f *Form) game.Game {
		return memo(&known, f, func() game.Game { return s.Make(each(f.Left, value), each(f.Right, value)) })
	}
	return value(g)
}

// From returns the tree of the engine's canonical form.
func From(s *game.Store, g game.Game) *Form {
	var known map[game.Game]*Form
	var tree func(game.Game) *Form
	tree = func(g game.Game) *Form {
		return memo(&known, g, func() *Form {
			return &Form{each(s.Options(g, game.Left), tree), each(s.Options(g, game.Right), tree)}
		})
	}
	return tree(g)
}

// Random returns a form at most depth deep, over leaves that are hot, cold and small by turns.
func Random(r *rand.Rand, depth int) *Form {
	zero := &Form{}
	one, star := &Form{Left: []*Form{zero}}, &Form{[]*Form{zero}, []*Form{zero}}
	two, half := &Form{Left: []*Form{one}}, &Form{[]*Form{zero}, []*Form{one}}
	leaves := []*Form{zero, star, one, two, half, {Left: []*Form{two}}}
	leaves = append(leaves, each(leaves, new(Engine).Neg)...)
	return grow(r, depth, leaves[:[]int{2, 3, len(leaves), len(leaves)}[r.IntN(4)]])
}

// RandomAllSmall returns an all-small form at most depth deep.
func RandomAllSmall(r *rand.Rand, depth int) *Form {
	zero := &Form{}
	star := &Form{[]*Form{zero}, []*Form{zero}}
	up := &Form{[]*Form{zero}, []*Form{star}}
	leaves := []*Form{zero, star, {[]*Form{zero, star}, []*Form{zero, star}}, up, {[]*Form{zero}, []*Form{up}}}
	return grow(r, depth, append(leaves, each(leaves, new(Engine).Neg)...))
}

// RandomMixed returns an all-small form one time in three, and otherwise any.
func RandomMixed(r *rand.Rand, depth int) *Form {
	if r.IntN(3) == 0 {
		return RandomAllSmall(r, depth)
	}
	return Random(r, depth)
}

func grow(r *rand.Rand, depth int, leaves []*Form) *Form {
	if depth == 0 || r.IntN(5) == 0 {
		return leaves[r.IntN(len(leaves))]
	}
	side := func() []*Form {
		options := make([]*Form, 1+r.IntN(5)/2)
		for i := range options {
			options[i] = grow(r, depth-1, leaves)
		}
		return options
	}
	return &Form{side(), side()}
}
