// Package positions is the topic of boards: a function for each ruleset, and the board on a position's card.
package positions

import (
	"math/big"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/rulesets"
	"github.com/upstar-cgt/upstar/core/internal/search/grid"
	"github.com/upstar-cgt/upstar/core/internal/search/ruleset"
	"github.com/upstar-cgt/upstar/internal/look"
)

// Topic returns the heading on positions.
func Topic() eval.Topic {
	topic := eval.Topic{Name: "Positions", Games: rulesets.Gallery(), Draw: draw, Sketch: sketch}
	for _, r := range rulesets.All() {
		topic.Functions = append(topic.Functions, Function(r))
	}
	return topic
}

// Function returns the function that makes the positions of a ruleset, as its descriptor says.
func Function(r *ruleset.Ruleset) eval.Function {
	fn := eval.Function{Name: r.Call, Alias: r.Alias, Help: r.Help, Example: r.Example, GivesBoard: true}
	if r.Geometry == look.Heaps {
		fn.Takes = eval.Takes(eval.Any("heap").Many())
		fn.Run = func(c *eval.Call) value.Value { return heaps(c, r) }
		return fn
	}
	if r.FromCounts != nil {
		var counts eval.Signature
		for _, name := range r.Counts {
			counts = append(counts, eval.Integer(name))
		}
		fn.Takes = append(fn.Takes, counts)
	}
	if r.Read != nil {
		fn.Takes = fn.Takes.Or(Board(`"board"`))
	}
	fn.Run = func(c *eval.Call) value.Value {
		if _, isText := c.Value(0).(value.String); isText {
			return read(c, r)
		}
		counts := make([]int, c.Len())
		for i := range counts {
			counts[i] = c.Int(i, 0, grid.MaxSquares, "squares on a board")
		}
		return value.Position{Rules: value.Must(r.FromCounts(counts))}
	}
	return fn
}

// Board is a parameter that takes the text of a board, or a list of its rows.
func Board(name string) eval.Param {
	return eval.TextOr(name, func(ev *eval.Evaluator, v value.Value) value.Value {
		list, ok := v.(value.List)
		if !ok {
			return value.String(value.AsText(v))
		}
		rows := make([]string, len(list))
		for i, row := range list {
			rows[i] = value.AsText(row)
			ev.HoldText(len(rows[i]))
		}
		return value.String(strings.Join(rows, "|"))
	})
}

func read(c *eval.Call, r *ruleset.Ruleset) value.Value {
	p := value.Must(r.Read(c.Text(0)))
	noteReadings(c, r)
	return value.Position{Rules: p}
}

// heaps takes the sizes one by one, in lists, or as one text.
func heaps(c *eval.Call, r *ruleset.Ruleset) value.Value {
	var sizes []int
	for i, arg := range c.Values() {
		if _, isText := arg.(value.String); isText && c.Len() == 1 && r.Read != nil {
			return read(c, r)
		}
		list, isList := arg.(value.List)
		if !isList {
			list = value.List{arg}
		}
		for _, heap := range list {
			size := eval.Convert(c, i, func(value.Value) *big.Int { return c.AsInteger(heap) })
			if !size.IsInt64() {
				c.Fail(i, "this heap is past the limit of 2⁶³ − 1 counters; a heap of any size n is worth *(n)")
			}
			sizes = append(sizes, int(size.Int64()))
		}
	}
	return value.Position{Rules: value.Must(r.FromCounts(sizes))}
}
