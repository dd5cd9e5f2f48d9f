package eval

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/atomic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/play"
)

// once computes a literal when it is first reached, since that may take work or be refused.
func (s scope) once(n *syntax.Node, compute func() value.Value) code {
	var known value.Value
	return func([]value.Value) value.Value {
		if known == nil {
			s.ev.point(s.site(n))
			known = compute()
		}
		return known
	}
}

func (s scope) number(n *syntax.Node) code {
	if n.Value.IsInt() && n.Value.Num().IsInt64() {
		return constant(value.OfInt64(n.Value.Num().Int64()))
	}
	return s.once(n, func() value.Value { return s.ev.OfRat(n.Value) })
}

func (s scope) ups(n *syntax.Node) code {
	ev, count := s.ev, n.Value.Num()
	return s.once(n, func() value.Value {
		if n.Kind == syntax.Ups {
			return ev.OfGame(ev.Store.UpStar(count, new(big.Int)))
		}
		if count.Sign() == 0 || count.Cmp(big.NewInt(syntax.MaxDepth)) > 0 {
			value.Refuse("a power of up runs from 1 to the nesting limit of 10,000")
		}
		power := atomic.Pow
		if n.Kind == syntax.UpChain {
			power = atomic.PowTo
		}
		up := ev.Store.UpStar(big.NewInt(1), new(big.Int))
		return ev.OfGame(value.Must(power(ev.Store, up, int(count.Int64()))))
	})
}

func (s scope) star(n *syntax.Node) code {
	ev, order := s.ev, s.operand(n.Kids[0], ByValue)
	return func(slots []value.Value) value.Value {
		size := ev.AsInteger(order(slots))
		if size.Sign() < 0 {
			value.Refuse("a nimber's order is 0 or more; every nimber is its own negative")
		}
		return ev.OfGame(ev.Store.UpStar(new(big.Int), size))
	}
}

func (s scope) tiny(n *syntax.Node) code {
	ev, subscript := s.ev, s.operand(n.Kids[0], ByValue)
	return func(slots []value.Value) value.Value {
		return ev.Tiny(subscript(slots))
	}
}

// together compiles the name of one value, such as 1∗, which has no parts in any mode.
func (s scope) together(n *syntax.Node, m Mode) code {
	sum := s.sum(n, ByValue)
	if m != Unreduced {
		return sum
	}
	return func(slots []value.Value) value.Value {
		s.ev.noteReduced(s.written(n))
		return sum(slots)
	}
}

func (s scope) braces(n *syntax.Node, m Mode) code {
	if m == InParts {
		m = ByValue
	}
	s.bound = false
	if s.startsGraph(n) {
		return s.graph(n, m)
	}
	ev, at := s.ev, s.site(n)
	kids := make([]code, len(n.Kids))
	for i, kid := range n.Kids {
		kids[i] = s.operand(kid, m)
	}
	return func(slots []value.Value) value.Value {
		start := ev.Mark()
		var options [2]value.List
		for i, kid := range kids {
			side := game.Left
			if n.Kind == syntax.Braces && i >= n.Split {
				side = game.Right
			}
			options[side] = ev.appendOptions(options[side], kid(slots))
		}
		ev.point(at)
		if n.Kind == syntax.PlusMinus {
			for _, option := range options[game.Left] {
				options[game.Right] = append(options[game.Right], ev.negate(option, m))
			}
		}
		if m != ByValue {
			return value.Form{Rules: play.Braces(ev.positions(options[game.Left]), ev.positions(options[game.Right]))}
		}
		made := ev.Braces(options)
		ev.Release(start, nil)
		return made
	}
}

// appendOptions adds a game, or every game in a list, to options.
func (ev *Evaluator) appendOptions(options value.List, v value.Value) value.List {
	list, ok := v.(value.List)
	if !ok {
		if !value.IsGame(v) {
			ev.AsGame(v) // refuses, with the reason
		}
		return ev.Append(options, v)
	}
	ev.Meter.Enter()
	for _, item := range list {
		options = ev.appendOptions(options, item)
	}
	ev.Meter.Leave()
	return options
}

func (s scope) continuedFraction(n *syntax.Node) code {
	ev := s.ev
	kids := make([]code, len(n.Kids))
	for i, kid := range n.Kids {
		kids[i] = s.operand(kid, ByValue)
	}
	return func(slots []value.Value) value.Value {
		terms := make([]*big.Int, len(kids))
		for i, kid := range kids {
			terms[i] = ev.AsInteger(kid(slots))
			if i > 0 && terms[i].Sign() <= 0 {
				value.Refuse("the terms of a continued fraction after the semicolon are 1 or more")
			}
		}
		ev.point(s.site(n))
		switch n.Text {
		case "?":
			return ev.OfReal(exact.Prefix(terms))
		case "...":
			x, note, err := exact.Continued(terms)
			ev.Note(value.Must(note, err))
			return ev.OfReal(x)
		}
		return ev.OfReal(exact.Periodic(terms[:n.Split], terms[n.Split:]))
	}
}
