package lists

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

func repeat(c *eval.Call) value.Value {
	if text, ok := c.Value(0).(value.String); ok {
		n := c.Int(1, 0, value.MaxTextBytes, "characters in a string")
		c.HoldText(len(text) * n)
		return value.String(strings.Repeat(string(text), n))
	}
	list, n := c.List(0), c.Int(1, 0, value.MaxItems, "items in a list")
	repeated := c.NewList(len(list) * n)
	for len(repeated) < cap(repeated) {
		repeated = append(repeated, list...)
	}
	return repeated
}

// copyOf returns a list that may be changed before it is handed on.
func copyOf(c *eval.Call, list value.List) value.List { return append(c.NewList(len(list)), list...) }

func reverse(c *eval.Call) value.Value {
	if text, ok := c.Value(0).(value.String); ok {
		c.HoldText(len(text))
		runes := []rune(text)
		slices.Reverse(runes)
		return value.String(runes)
	}
	list := copyOf(c, c.List(0))
	slices.Reverse(list)
	return list
}

func flatten(c *eval.Call) value.Value {
	var flat value.List
	for _, item := range c.List(0) {
		inner := value.List{item}
		switch item.(type) {
		case value.List, *value.Family:
			inner = c.AsList(item)
		}
		c.Meter.Tick()
		for _, v := range inner {
			flat = c.Append(flat, v)
		}
	}
	return flat
}

func zip(c *eval.Call) value.Value {
	length := c.Sequence(0).Len(c.Env)
	value.CheckItems(length)
	rows := c.NewList(int(length))
	for range length {
		rows = append(rows, c.NewList(c.Len())[:c.Len()])
	}
	for i := range c.Len() {
		if other := c.Sequence(i).Len(c.Env); other != length {
			c.Fail(i, "the lengths differ, %d here and %d in the first: cut the longer, as in xs[..%d]", other, length, min(other, length))
		}
		row := 0
		for item := range c.Items(c.Sequence(i)) {
			rows[row].(value.List)[i] = item
			row++
		}
	}
	return rows
}

func put(c *eval.Call) value.Value {
	items := c.Sequence(0)
	place := eval.Convert(c, 1, func(i value.Value) int64 { return c.Place(items, i) })
	if text, ok := items.(value.String); ok {
		piece := c.Text(2)
		c.HoldText(len(text) + len(piece))
		before := text.Slice(c.Env, 0, place).(value.String)
		_, width := utf8.DecodeRuneInString(string(text[len(before):]))
		return before + value.String(piece) + text[len(before)+width:]
	}
	list := copyOf(c, c.List(0))
	list[place] = c.Value(2)
	return list
}

func join(c *eval.Call) value.Value {
	separator := ""
	if c.Len() > 1 {
		separator = c.Text(1)
	}
	pieces, bytes := make([]string, len(c.List(0))), 0
	for i, item := range c.List(0) {
		piece, ok := item.(value.String)
		if !ok {
			c.Fail(0, "only strings can be joined, and item %d is a %s", i+1, item.Kind().Name)
		}
		pieces[i] = string(piece)
		bytes += len(piece) + len(separator)
	}
	c.HoldText(bytes)
	return value.String(strings.Join(pieces, separator))
}

func split(c *eval.Call) value.Value {
	var pieces value.List
	for piece := range strings.SplitSeq(c.Text(0), c.Text(1)) {
		pieces = c.Append(pieces, value.String(piece))
	}
	return pieces
}
