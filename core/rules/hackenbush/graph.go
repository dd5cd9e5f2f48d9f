package hackenbush

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
)

// A graph is a drawing on the ground, vertex 0, whose vertices carry loads.
//
// A load stands for whatever hangs from that vertex alone. The colon principle says that
// only the value of a load matters. It says no such thing of what holds the load up, so
// the edges below are always played as they are drawn.
type graph struct {
	edges []Edge
	loads []game.Game
}

// renumbered numbers the vertices in order of appearance, with root as the ground.
// It takes every load but the root's from loads, which may be nil.
func renumbered(edges []Edge, root int, loads []game.Game) graph {
	g := graph{make([]Edge, len(edges)), make([]game.Game, 1, len(edges)+1)}
	numbers := map[int]int{root: 0}
	number := func(v int) int {
		n, ok := numbers[v]
		if !ok {
			n = len(g.loads)
			numbers[v] = n
			g.loads = append(g.loads, game.Game{})
			if loads != nil {
				g.loads[n] = loads[v]
			}
		}
		return n
	}
	for i, e := range edges {
		g.edges[i] = Edge{number(e.From), number(e.To), e.Colour}
	}
	return g
}

// value splits g at its articulation points into blocks, by Tarjan's search, and from
// the top down turns each block into a load on the vertex that holds it.
func (g graph) value(s *game.Store) game.Game {
	loads := slices.Clone(g.loads)
	at := make([][]int, len(loads))
	for i, e := range g.edges {
		if e.From == e.To {
			loads[e.From] = s.Add(loads[e.From], onEdge(s, e.Colour, game.Game{}))
		} else {
			at[e.From], at[e.To] = append(at[e.From], i), append(at[e.To], i)
		}
	}
	depths := make([]int, len(loads))
	var walked []int
	var visit func(v, via, depth int) (lowest int)
	visit = func(v, via, depth int) int {
		s.Meter().Enter()
		depths[v] = depth
		lowest := depth
		for _, i := range at[v] {
			w := g.edges[i].From + g.edges[i].To - v
			if i == via || depths[w] > depth {
				continue
			}
			start := len(walked)
			walked = append(walked, i)
			if depths[w] != 0 {
				lowest = min(lowest, depths[w])
				continue
			}
			reached := visit(w, i, depth+1)
			lowest = min(lowest, reached)
			if reached >= depth {
				loads[v] = s.Add(loads[v], g.blockValue(s, walked[start:], v, loads))
				walked = walked[:start]
			}
		}
		s.Meter().Leave()
		return lowest
	}
	visit(0, -1, 1)
	return loads[0]
}

type blocks struct {
	values game.Cache[string, game.Game]
	loads  game.Cache[game.Game, int] // numbers the loads, for keys
	count  int
}

// blockValue returns the value of some edges, with no articulation point, that stand on root.
func (g graph) blockValue(s *game.Store, members []int, root int, loads []game.Game) game.Game {
	if e := g.edges[members[0]]; len(members) == 1 {
		return onEdge(s, e.Colour, loads[e.From+e.To-root])
	}
	slices.Sort(members)
	edges := make([]Edge, len(members))
	for i, n := range members {
		edges[i] = g.edges[n]
	}
	return renumbered(edges, root, loads).block(s)
}

func (g graph) block(s *game.Store) game.Game {
	s.Meter().Spend(4 * len(g.edges))
	if value, ok := g.oneColour(s); ok {
		return value
	}
	known := game.Memo[blocks](s)
	key := known.key(s, g)
	return known.values.Get(s, key, func() game.Game {
		value := s.Make(g.options(s, game.Left), g.options(s, game.Right))
		s.Meter().Charge(int64(len(key)))
		return value
	})
}

func (b *blocks) key(s *game.Store, g graph) string {
	key := binary.AppendUvarint(nil, uint64(len(g.edges)))
	for _, e := range g.edges {
		key = append(binary.AppendUvarint(binary.AppendUvarint(key, uint64(e.From)), uint64(e.To)), byte(e.Colour))
	}
	for _, load := range g.loads {
		key = binary.AppendUvarint(key, uint64(b.loads.Get(s, load, func() int { b.count++; return b.count })))
	}
	return string(key)
}

func (g graph) options(s *game.Store, side game.Side) []game.Game {
	var options []game.Game
	for i, e := range g.edges {
		if e.Colour.cutBy(side) {
			options = append(options, graph{slices.Delete(slices.Clone(g.edges), i, i+1), g.loads}.value(s))
		}
	}
	for v, load := range g.loads {
		for _, option := range s.Options(load, side) {
			after := graph{g.edges, slices.Clone(g.loads)}
			after.loads[v] = option
			options = append(options, after.block(s))
		}
	}
	return options
}

// oneColour values a block whose edges and loads all belong to the same players. A green
// block fuses into loops at one vertex; a player takes a block of their own one edge at a time.
// Either way it is worth the sum of its edges and its loads.
func (g graph) oneColour(s *game.Store) (game.Game, bool) {
	colour := g.edges[0].Colour
	if slices.ContainsFunc(g.edges, func(e Edge) bool { return e.Colour != colour }) {
		return game.Game{}, false
	}
	edge := onEdge(s, colour, game.Game{})
	sum := s.Times(big.NewInt(int64(len(g.edges))), edge)
	for _, load := range g.loads {
		alike := s.IsNimber(load)
		if colour != Green {
			alike = s.IsInteger(load) && (load == game.Game{} || s.Outcome(load) == s.Outcome(edge))
		}
		if !alike {
			return game.Game{}, false
		}
		sum = s.Add(sum, load)
	}
	return sum, true
}
