package library

import (
	"math/big"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/search/grid"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/rules/amazons"
	"github.com/upstar-cgt/upstar/core/rules/clobber"
	"github.com/upstar-cgt/upstar/core/rules/domineering"
	"github.com/upstar-cgt/upstar/core/rules/konane"
	"github.com/upstar-cgt/upstar/core/rules/nim"
	"github.com/upstar-cgt/upstar/core/rules/toads"
)

// positions has one line for each ruleset.
func positions() []eval.Function {
	return topic(eval.PositionTopic,
		rectangle(board(domineering.Parse, `domineering("..#|...")`, "Left places vertical dominoes and Right horizontal ones. On a board, . is free and # is filled."), domineering.New),
		rectangle(board(clobber.Parse, `clobber("xo.|ox.")`, "A stone moves onto an enemy stone next to it, which is removed. Left is x, Right is o, and . is empty. Rows and columns give a chequerboard with x at the top left."), clobber.New),
		aliased("ToadsAndFrogs", sized(board(toads.Parse, `toads("TT..FF")`, "Left's toads (T) go right and Right's frogs (F) go left, by a step or by a jump over one of the other kind. An empty square is . or _."), "toads, gaps, frogs", func(n []int) (rules.Position, error) { return toads.New(n[0], n[1], n[2]) })),
		board(amazons.Parse, `amazons("x..|.#.|..o")`, "An amazon moves as a queen does, then shoots likewise and burns a square. Left is x, Right is o, # is burnt and . is empty."),
		board(konane.Parse, `konane("xo.|.ox")`, "A stone jumps an enemy stone next to it and removes it, and may go on in the same direction. Left is x, Right is o, and . is empty."),
		eval.Function{Name: "nim", Params: "heap, …", Example: "nim(3, 4, 5)", Help: "Either player takes any number of counters from one heap. The heaps may also be given as a list.", Run: runNim},
	)
}

// board returns the function that reads a board, named as in its example.
func board(parse func(text string) (rules.Position, error), example, help string) eval.Function {
	name, _, _ := strings.Cut(example, "(")
	return eval.Function{
		Name: name, Params: `"board"`, Example: example, Help: help,
		Run: func(c *eval.Call) any { return eval.Must(parse(c.Text(0))) },
	}
}

func aliased(alias string, fn eval.Function) eval.Function {
	fn.Alias = alias
	return fn
}

// sized lets a function that reads a board also make one from two or more counts.
func sized(fn eval.Function, params string, build func(counts []int) (rules.Position, error)) eval.Function {
	read := fn.Run
	fn.Params = params + " or " + fn.Params
	fn.Run = func(c *eval.Call) any {
		if c.Len() == 1 {
			return read(c)
		}
		counts := make([]int, c.Len())
		for i := range counts {
			counts[i] = c.Int(i, 0, grid.MaxSquares, "squares on a board")
		}
		return eval.Must(build(counts))
	}
	return fn
}

func rectangle(fn eval.Function, build func(rows, columns int) (rules.Position, error)) eval.Function {
	return sized(fn, "rows, columns", func(n []int) (rules.Position, error) { return build(n[0], n[1]) })
}

func runNim(c *eval.Call) any {
	var sizes []int
	for i := range c.Len() {
		heaps := eval.List{c.Value(i)}
		switch given := c.Value(i).(type) {
		case string:
			if c.Len() == 1 {
				return eval.Must(nim.Parse(given))
			}
		case eval.List:
			heaps = given
		}
		for _, heap := range heaps {
			size := eval.Convert(c, i, func(eval.Value) *big.Int { return c.Evaluator.Integer(heap) })
			if !size.IsInt64() {
				c.Fail(i, "this heap is past the limit of 2⁶³ − 1 counters; a heap of any size n is worth *(n)")
			}
			sizes = append(sizes, int(size.Int64()))
		}
	}
	return eval.Must(nim.New(sizes...))
}
