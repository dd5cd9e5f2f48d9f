package calc_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/core/internal/lang/sheet"
	"github.com/upstar-cgt/upstar/core/internal/naive"
	"github.com/upstar-cgt/upstar/core/internal/topics"
	"github.com/upstar-cgt/upstar/internal/card"
)

var tight = calc.Options{Memory: 32 << 20, Timeout: 20 * time.Millisecond}

// survives checks that a sheet gets answers or clear errors, as text and as cards.
func survives(t *testing.T, text string) {
	t.Helper()
	check := func(input, message string, start, end int) {
		if message == "" || strings.Contains(message, sheet.InternalFault) || strings.Contains(message, "%!") && !strings.Contains(input, "%!") ||
			start < 0 || start > end || end > utf8.RuneCountInString(input) {
			t.Fatalf("%q: error %q from %d to %d", text, message, start, end)
		}
	}
	for _, r := range calc.Evaluate(text, tight) {
		if e := r.Error; e != nil {
			check(r.Input, e.Message, e.Start, e.End)
		} else if r.Text == "" {
			t.Fatalf("%q has neither a text nor an error", text)
		}
	}
	lines := calc.Lines(text)
	if c := calc.Live(tight).Ask(lines, len(lines)-1, card.Query{Why: true}); c.Error != nil {
		check(c.Input, c.Error.Message, c.Error.Start, c.Error.End)
	}
}

func seeds(t testing.TB) []string {
	var lines []string
	for _, name := range []string{"writing", "lines", "theory"} {
		lines = append(lines, inputs(transcripts(t)["testdata/"+name+".txt"])...)
	}
	for _, entry := range topics.Table().Reference().Entries {
		lines = append(lines, entry.Example)
	}
	return lines
}

func FuzzSheet(f *testing.F) {
	for _, line := range seeds(f) {
		f.Add(line)
	}
	f.Fuzz(survives)
}

func TestSplicedLines(t *testing.T) {
	r, lines := rand.New(rand.NewPCG(1, 1)), seeds(t)
	for range naive.Trials(1500) {
		a, b := []rune(lines[r.IntN(len(lines))]), []rune(lines[r.IntN(len(lines))])
		cut, from := r.IntN(len(a)+1), r.IntN(len(b)+1)
		survives(t, string(a[:cut])+string(b[from:min(from+r.IntN(6), len(b))])+string(a[min(cut+r.IntN(3), len(a)):]))
	}
}

func TestEveryFunctionOnOddArguments(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	odd := []string{"0", "1", "-1", "3", "3/4", "1/3", "1e30", "-1e30", "*", "^*", "*1e30", "tiny(1)", "{4||2|0}", "phi", "[1;2,?]", "true", `""`, `"L"`, `"x.|.o"`,
		"[]", "[[]]", "[1, *]", "[[1, 2]]", "wythoff(1)", "domineering(2, 2)", "nim()", `go("XXO|Xo.|XXO")`, "piles(wythoff(1), 2, 3)", "tree(0)", "x -> x", "mean"}
	for fn := range topics.Table().Functions {
		if fn.Takes == nil {
			continue
		}
		for range naive.Trials(12) {
			args := make([]string, len(fn.Takes[r.IntN(len(fn.Takes))]))
			for i := range args {
				args[i] = odd[r.IntN(len(odd))]
			}
			survives(t, fn.Name+"("+strings.Join(args, ", ")+")")
		}
	}
}
