package lists

import (
	"strings"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// A Counted value has a size that len gives, though it is no list.
type Counted interface{ Count() int }

func quickLength(v value.Value) value.Value {
	switch v := v.(type) {
	case value.List:
		return value.Int(len(v)).Boxed()
	case value.String:
		if v.IsShortASCII() {
			return value.Int(len(v)).Boxed()
		}
	}
	return nil
}

func length(c *eval.Call) value.Value {
	switch v := c.Value(0).(type) {
	case *value.Family:
		return c.OfInteger(v.Count)
	case Counted:
		return value.Int(v.Count())
	}
	return value.Int(eval.Convert(c, 0, c.AsSequence).Len(c.Env))
}

// sought returns the second argument, as what to look for in a string.
func sought(c *eval.Call, in value.String) string {
	c.Meter.Spend(len(in) / 64)
	if c.Text(1) == "" {
		c.Fail(1, "this string is empty, so there is nothing to look for")
	}
	return c.Text(1)
}

func count(c *eval.Call) value.Value {
	if text, ok := c.Value(0).(value.String); ok {
		return value.Int(strings.Count(string(text), sought(c, text)))
	}
	var n value.Int
	for item := range c.Items(c.Sequence(0)) {
		if c.Same(item, c.Value(1)) {
			n++
		}
	}
	return n
}

func indexOf(c *eval.Call) value.Value {
	if text, ok := c.Value(0).(value.String); ok {
		before, _, found := strings.Cut(string(text), sought(c, text))
		if !found {
			return value.Int(0)
		}
		return value.Int(utf8.RuneCountInString(before) + 1)
	}
	var place value.Int
	for item := range c.Items(c.Sequence(0)) {
		place++
		if c.Same(item, c.Value(1)) {
			return place
		}
	}
	return value.Int(0)
}

func unique(c *eval.Call) value.Value {
	var seen value.Distinct
	for _, item := range c.List(0) {
		seen.Number(c.Env, item)
	}
	return seen.Firsts
}
