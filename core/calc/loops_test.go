package calc_test

import (
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
)

// BenchmarkLoops times what a ruleset's functions are made of. testdata/loops.py has the same loops in Python.
func BenchmarkLoops(b *testing.B) {
	for _, loop := range []struct{ name, line, answer string }{
		{"integers", `sum([len([1 for b in 1..2000 if mod(a×b + a - b, 7) == 3]) for a in 1..2000])`, "489918"},
		{"strings", `fall := (s, c) -> [t for i in 1..len(s) if s[i] == c for t in [s[..i-1], s[i+1..]]]
sum([len(fall("xooxxoxoxxxoooxo" + repeat("x", mod(k, 5)), "x")) for k in 1..200000])`, "4000000"},
		{"lists", `sum([len(xs[..2] + [k] + xs[4..]) for k in 1..1000000 for xs in [[k, 1, 2, 3, 4]]])`, "5000000"},
		{"memoised", `p(n, k) := if n == 0 then 1 else if n < 0 or k == 0 then 0 else mod(p(n-k, k) + p(n, k-1), 1000003)
len([p(n, n) for n in 1..1200])`, "1200"},
		{"subtraction", `g(n) := mex([g(n - k) for k in [1, 3, 4, 9, 14] if k <= n])
sum([g(n) for n in 0..300000])`, "511764"},
		{"splitting", `splits(h) := [sort(h[..i-1] + [a, h[i] - a] + h[i+1..]) for i in 1..len(h) for a in 1..div(h[i] - 1, 2)]
g(h) := mex([g(after) for after in splits(h)])
sum([g([n]) for n in 1..36])`, "66"},
		{"rewriting", `hops(s, before, after) := [s[..i-1] + after + s[i+3..] for i in 1..len(s)-2 if s[i..i+2] == before]
g(s) := mex([g(t) for t in hops(s, "xx.", "..x") + hops(s, ".xx", "x..")])
sum([g(s) for s in words("x.", 16)])`, "76122"},
		{"ruleset", `takes(h) := [sort(put(h, i, h[i] - k)) for i in 1..len(h) for k in 1..min(h[i], 3)]
nimValue(ruleset(takes)([23, 25, 26, 29]))`, "1"},
	} {
		b.Run(loop.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if r := last(loop.line, calc.Options{}); r.Text != loop.answer {
					b.Fatal(answer(r))
				}
			}
		})
	}
}
