package eval

import (
	"math/big"
	"slices"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/core/rules"
)

// A Function is one entry of the table, which also gives its help, its completion and its example.
type Function struct {
	Name string
	// Params lists the parameters, with "…" for any number more, and " or " between
	// alternatives: "G, …" or `rows, columns or "board"`. A constant has none.
	Params  string
	Topic   string
	Help    string
	Example string
	// Alias is CGSuite's name for it, which works too.
	Alias string
	// Elsewhere lists names that may mean it, separated by spaces, so that an error can point here.
	Elsewhere string
	// Run returns anything that [Evaluator.Normal] takes.
	Run func(c *Call) any
}

// Usage shows how the function is written.
func (fn *Function) Usage() string {
	if fn.Params == "" {
		return fn.Name
	}
	return fn.Name + "(" + strings.ReplaceAll(fn.Params, " or ", ") or "+fn.Name+"(") + ")"
}

func (fn *Function) takes(count int) bool {
	for params := range strings.SplitSeq(fn.Params, " or ") {
		n := strings.Count(params, ",") + 1
		if count == n || strings.HasSuffix(params, "…") && count >= n-1 {
			return true
		}
	}
	return false
}

// A Table finds functions by name, in any letter case.
type Table struct {
	Functions []Function
	byName    map[string]*Function
}

// NewTable returns a table of the given functions, in order.
func NewTable(groups ...[]Function) *Table {
	t := &Table{Functions: slices.Concat(groups...), byName: map[string]*Function{}}
	for i := range t.Functions {
		fn := &t.Functions[i]
		if t.byName[strings.ToLower(fn.Name)] = fn; fn.Alias != "" {
			t.byName[strings.ToLower(fn.Alias)] = fn
		}
	}
	return t
}

// Lookup returns the function with a name, or nil.
func (t *Table) Lookup(name string) *Function { return t.byName[strings.ToLower(name)] }

// A Call gives a function its arguments, counted from 0. Each is evaluated when it is first
// asked for, and one of the wrong kind is refused with its own span underlined.
type Call struct {
	*Evaluator
	node  *syntax.Node
	frame frame
	mode  mode
	args  []Value
}

// Len returns the number of arguments.
func (c *Call) Len() int { return len(c.args) }

// Value returns an argument of any kind.
func (c *Call) Value(i int) Value {
	if c.args[i] == nil {
		c.args[i] = c.eval(c.node.Kids[i], c.frame, byValue)
		c.point(c.node, c.frame)
	}
	return c.args[i]
}

// Convert returns argument i through a conversion that may refuse it.
func Convert[T any](c *Call, i int, convert func(Value) T) T {
	v := c.Value(i)
	c.point(c.node.Kids[i], c.frame)
	converted := convert(v)
	c.point(c.node, c.frame)
	return converted
}

// Fail refuses argument i.
func (c *Call) Fail(i int, format string, args ...any) {
	c.point(c.node.Kids[i], c.frame)
	Refuse(format, args...)
}

// Game returns an argument that must count as a game.
func (c *Call) Game(i int) game.Game { return Convert(c, i, c.Evaluator.Game) }

// Number returns an argument that must be a dyadic number.
func (c *Call) Number(i int) dyadic.Number { return Convert(c, i, c.Evaluator.Number) }

// Integer returns an argument that must be an integer, of any size.
func (c *Call) Integer(i int) *big.Int { return Convert(c, i, c.Evaluator.Integer) }

// Real returns an argument that must be a number, dyadic or not.
func (c *Call) Real(i int) exact.Real { return Convert(c, i, c.Evaluator.Real) }

// List returns an argument that must be a list.
func (c *Call) List(i int) List { return Convert(c, i, c.Evaluator.List) }

// Int returns an argument that must be an integer from least to most. The unit names the limit in a refusal.
func (c *Call) Int(i, least, most int, unit string) int {
	x := c.Integer(i)
	switch {
	case x.Cmp(big.NewInt(int64(least))) < 0:
		c.Fail(i, "this must be %d or more", least)
	case x.Cmp(big.NewInt(int64(most))) > 0:
		c.Fail(i, "this passes the limit of %s %s", Grouped(most), unit)
	}
	return int(x.Int64())
}

// Grouped writes a count with commas between its thousands.
func Grouped(n int) string {
	digits := big.NewInt(int64(n)).String()
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Text returns an argument that must be a string.
func (c *Call) Text(i int) string {
	if n := c.node.Kids[i]; (n.Kind == syntax.Name || n.Kind == syntax.Call && n.NameAt.End == n.End) &&
		c.frame.local(n.Text) == nil && c.frame.statement.Uses[n.Text] == nil && c.table.Lookup(n.Text) == nil {
		c.Fail(i, "%s is not defined: if this is a board or other text, put it in quotes", brief(n.Text))
	}
	text, ok := c.Value(i).(string)
	if !ok {
		c.Fail(i, "text in quotes is needed here, and this is a %s", Kind(c.Value(i)))
	}
	return text
}

// Side returns an argument that must be "L" or "R".
func (c *Call) Side(i int) game.Side {
	switch strings.ToLower(strings.TrimSpace(c.Text(i))) {
	case "l", "left":
		return game.Left
	case "r", "right":
		return game.Right
	}
	c.Fail(i, `a side is "L" or "R"`)
	return 0
}

// Form returns an argument as it was typed, also through names: with every option of its
// braces, and as a sum of its parts (see [play.Parts]).
func (c *Call) Form(i int) rules.Position {
	form := c.Arg(i).Form()
	c.point(c.node, c.frame)
	return form
}

// Parts returns the parts of an argument without solving the positions among them.
// The rest of the sum may be merged into one part.
func (c *Call) Parts(i int) []rules.Position {
	form := c.Evaluator.Form(c.operand(c.node.Kids[i], c.frame, inParts))
	c.point(c.node, c.frame)
	return play.Parts(form)
}

// Total adds up an argument that must be a list, keeping its parts if the caller wants them.
func (c *Call) Total(i int) Value {
	terms := c.Evaluator.List(c.operand(c.node.Kids[i], c.frame, c.mode))
	return c.total(terms, c.frame, c.mode)
}

// Arg returns an argument unevaluated.
func (c *Call) Arg(i int) Expr { return Expr{c.Evaluator, c.node.Kids[i], c.frame} }

// Help says what a built-in function gives, after how it is written. It is empty for any other name.
func (ev *Evaluator) Help(name string) string {
	if fn := ev.table.Lookup(name); fn != nil {
		return fn.Usage() + ": " + fn.Help
	}
	return ""
}
