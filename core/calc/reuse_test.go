package calc_test

import (
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
)

// The evaluator uses its frames, calls and gathered lists again. Each value here is looked at after others have been made in the same room.
func TestValuesOutliveTheRoomThatMadeThem(t *testing.T) {
	for sheet, want := range map[string]string{
		"[[j for j in 1..i] for i in 0..3]": "[[], [1], [1, 2], [1, 2, 3]]",
		"[[xs[1], xs[-1]] for xs in [[i + j for j in 1..n] for [i, n] in [[0, 5000], [1, 5000], [2, 2]]]]":     "[[1, 5000], [2, 5001], [3, 4]]",
		"[xs + [1], xs + [2], xs][1..2] == [(1..5000) + [1], (1..5000) + [2]] where xs = [j for j in 1..5000]": "true",
		"[[sort([i, 2]), reverse([i, 0]), put([0, 0], 1, i)] for i in [3, 1]]":                                 "[[[2, 3], [0, 3], [3, 0]], [[1, 2], [0, 1], [1, 0]]]",
		"[sort(xs), xs, xs[..1] + [0] + xs[3..], xs] where xs = [3, 2, 1]":                                     "[[1, 2, 3], [3, 2, 1], [3, 0, 1], [3, 2, 1]]",
		"[f(10) for f in [(k -> x -> x + k)(k) for k in 1..3]]":                                                "[11, 12, 13]",
		"f(n) := if n == 0 then [] else [n] + f(n - 1) + [n] + [k for k in [n]]\nf(2)":                         "[2, 1, 1, 1, 2, 2]",
		"t(n) := [if k < n then t(k) else n for k in 1..n]\nt(3)":                                              "[[1], [[1], 2], 3]",
		"[put([max([a, min([a, 2, 3])]), 0], 2, count([a, a], a)) for a in [1, 5]]":                            "[[1, 2], [5, 2]]",
		"[w[2] for w in [words(marks, 2) for marks in [\"ab\", \"xy\"]]]":                                      `["ab", "xy"]`,
		"g := k -> [1/(j - k) for j in 1..2]\n[[k, refuses(g(k)), k] for k in 2..3]":                           "[[2, true, 2], [3, false, 3]]",
		"[i for i in 1..3 if refuses([1/(j - i) for j in [1, 3]])] + [len([0 for j in 1..2])]":                 "[1, 3, 2]",
	} {
		if r := last(sheet, calc.Options{}); r.Text != want {
			t.Errorf("%s\ngives %s, want %s", sheet, answer(r), want)
		}
	}
}

func TestRememberedCallsAreToldApart(t *testing.T) {
	const sheet = `f(x) := [x]; g(a, b) := a - b
xs := [0, "", [], [0], [[]], 1/2, 1/4, -1/2, *, true, "i", 4096, 1e18, 1e30, 1e30 + 1/8, repeat("a", 99)]
[f(x)[1] for x in xs + xs + xs] == xs + xs + xs and [g(a, b) for a in [0, 1e18] for b in [0, -1e18]] == [0, 1e18, 1e18, 2e18]`
	if r := last(sheet, calc.Options{}); r.Text != "true" {
		t.Errorf("got %s", answer(r))
	}
}

func TestARefusedCallIsNotTakenForACycle(t *testing.T) {
	r := last("f(n) := 1/n\n[refuses(f(0)), f(1), f(0)]", calc.Options{})
	if r.Error == nil || r.Error.Message != "in f: a number cannot be divided by zero" {
		t.Errorf("got %s", answer(r))
	}
}

func TestAQuickListIsKeptOnlyIfItIsAskedForAgain(t *testing.T) {
	const after = "after(n) := [n + k for k in 1..200]\n" // 24 MB for 3,000 calls
	if r := last(after+"sum([after(n)[1] for n in 1..3000])", calc.Options{Memory: 8 << 20}); r.Text != "4504500" {
		t.Errorf("lists that are used once give %s", answer(r))
	}
	polls := 0
	counting := calc.Options{Poll: func() error { polls++; return nil }}
	if r := last(after+"sum([after(mod(n, 3))[1] for n in 1..30000])", counting); r.Text != "60000" || polls > 200 {
		t.Errorf("lists that are used often give %s after %d polls", answer(r), polls)
	}
}

func TestAFamilyHasTheSameMembersInAnyOrder(t *testing.T) {
	const marks = `ms := ["é", "x", "↑"]; family := grids(2, 2, "éx↑")
boards := [a + b + "|" + c + d for a in ms for b in ms for c in ms for d in ms]
`
	for _, places := range []string{"1..81", "reverse(1..81)", "[1, 1, 2, 81, 1, 27, 28, 28, 29, 54, 55]"} {
		if r := last(marks+"[family[i] for i in "+places+"] == [boards[i] for i in "+places+"]", calc.Options{}); r.Text != "true" {
			t.Errorf("the members at %s give %s", places, answer(r))
		}
	}
}
