package position

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/rules"
	"github.com/upstar-cgt/upstar/core/work"
)

// Value returns what p is worth under normal play, from its moves, so it can serve as p's own Value method.
// It halts with a [*Cycle] if play can come back to a position. A position may call it while making its moves.
func Value(s *game.Store, p rules.Position) game.Game {
	e := evaluation{store: s, graph: GraphOf(s), values: game.Memo[normalValues](s)}
	return e.sum(e.graph.Node(p))
}

// normalValues holds the values found so far, by node.
type normalValues struct{ of []known }

type known struct {
	value game.Game
	found bool
}

func (v *normalValues) get(n Node) (game.Game, bool) {
	if int(n) >= len(v.of) {
		return game.Game{}, false
	}
	return v.of[n].value, v.of[n].found
}

func (v *normalValues) set(n Node, value game.Game) {
	for int(n) >= len(v.of) {
		v.of = append(v.of, known{})
	}
	v.of[n] = known{value, true}
}

// An evaluation is one call of Value. The tables are the store's, and the path is its own.
type evaluation struct {
	store  *game.Store
	graph  *Graph
	values *normalValues
	path   []Node // the components being valued, outermost first
	onPath map[Node]bool
}

// sum values n by its components.
func (e *evaluation) sum(n Node) game.Game {
	total, found := e.values.get(n)
	if found {
		return total
	}
	for _, component := range e.graph.Components(n, Normal) {
		total = e.store.Add(total, e.component(component))
	}
	e.values.set(n, total)
	return total
}

// component values n without splitting it.
func (e *evaluation) component(n Node) game.Game {
	value, found := e.values.get(n)
	if found {
		return value
	}
	value, found = solve(e.store, e.graph.Position(n))
	if !found {
		e.enter(n)
		e.refuseReturn(n)
		value = e.fromOptions(n)
		e.leave(n)
	}
	e.values.set(n, value)
	return value
}

func (e *evaluation) fromOptions(n Node) game.Game {
	left := e.optionValues(n, game.Left)
	if IsImpartial(e.graph.Position(n)) {
		return e.store.Make(left, left) // which takes the mex of nimbers, and compares nothing
	}
	return e.store.Make(left, e.optionValues(n, game.Right))
}

func (e *evaluation) optionValues(n Node, side game.Side) []game.Game {
	options := e.graph.Options(n, side)
	e.store.Meter().Spend(len(options))
	values := make([]game.Game, len(options))
	for i, option := range options {
		values[i] = e.sum(option)
	}
	return values
}

// refuseReturn halts if one move leads from n back to the path. Looking before
// going deeper finds a short cycle, where the first one met can be very long.
func (e *evaluation) refuseReturn(n Node) {
	for side := range game.Right + 1 {
		for _, option := range e.graph.Options(n, side) {
			if _, found := e.values.get(option); found {
				continue
			}
			for _, component := range e.graph.Components(option, Normal) {
				if e.onPath[component] {
					work.Halt(e.cycleFrom(component))
				}
			}
		}
	}
}

func (e *evaluation) cycleFrom(n Node) *Cycle {
	cycle := &Cycle{}
	for _, node := range e.path[slices.Index(e.path, n):] {
		cycle.Positions = append(cycle.Positions, e.graph.Position(node))
	}
	return cycle
}

func (e *evaluation) enter(n Node) {
	e.store.Meter().Enter()
	if e.onPath == nil {
		e.onPath = map[Node]bool{}
	}
	e.onPath[n] = true
	e.path = append(e.path, n)
}

func (e *evaluation) leave(n Node) {
	e.path = e.path[:len(e.path)-1]
	delete(e.onPath, n)
	e.store.Meter().Leave()
}

// A Cycle refuses a position in which play can repeat, and which is therefore no short game.
type Cycle struct {
	// Positions holds one round. A move in each leaves the next, perhaps beside other components,
	// and a move in the last leaves the first.
	Positions []rules.Position
}

// ErrCycle is the kind of every [*Cycle], for [work.Meter.Catch].
var ErrCycle = errors.New("cycle")

// Is reports whether kind is [ErrCycle].
func (*Cycle) Is(kind error) bool { return kind == ErrCycle }

// A Repeater is a position whose rules may let play come back to it. One that is not must end.
type Repeater interface{ MayRepeat() bool }

// A Stated position can be written without its ruleset.
type Stated interface {
	// State returns the board or the state as the language writes it, such as "x.|.o" with its quotes.
	State() string
}

func (c *Cycle) Error() string {
	const mostShown = 6
	var steps []string
	for _, p := range c.Positions[:min(len(c.Positions), mostShown)] {
		steps = append(steps, brief(p))
	}
	if hidden := len(c.Positions) - mostShown; hidden > 0 {
		steps = append(steps, "("+strconv.Itoa(hidden)+" more)")
	}
	steps = append(steps, steps[0])
	return "play can go round a cycle, so this is not a short game: " + strings.Join(steps, " → ")
}

func brief(p rules.Position) string {
	const longest = 80
	text := p.String()
	if stated, ok := p.(Stated); ok {
		text = stated.State()
	}
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}
