package layout

import (
	"math"
	"slices"
)

// A face of an embedding is the cycle of vertices around it.
type face []int

// faces returns those of a planar embedding, or nil if there is none. They are the faces of the graph
// with such edges added as leave it no cut vertex, so that each is a simple cycle.
//
// It is the algorithm of Demoucron, Malgrange and Pertuiset. A fragment is an edge, or a connected part, that
// is not yet embedded. It fits the faces that hold all the vertices at which it is attached. Each step
// takes a fragment that fits the fewest faces, and cuts one of them in two by a path through it.
func (g *graph) faces() []face {
	g = g.biconnected()
	n := len(g.neighbours)
	embedded := newGraph(n, g.edges[:1], false)
	faces := []face{g.edges[0][:]}
	for len(embedded.edges) < len(g.edges) {
		var path []int
		chosen, fewest := 0, math.MaxInt
		for _, f := range g.fragments(embedded) {
			var fitting []int
			for i, around := range faces {
				if !slices.ContainsFunc(f.attachments, func(v int) bool { return !slices.Contains(around, v) }) {
					fitting = append(fitting, i)
				}
			}
			if len(fitting) == 0 {
				return nil
			}
			if len(fitting) < fewest {
				path, chosen, fewest = f.path, fitting[0], len(fitting)
			}
		}
		for i := range len(path) - 1 {
			embedded.join(path[i], path[i+1])
		}
		one, other := faces[chosen].cut(path)
		faces[chosen] = one
		faces = append(faces, other)
	}
	return faces
}

// biconnected returns a copy with edges added until no vertex cuts it. Each joins two neighbours
// of a cut vertex that it parts, which keeps a planar graph planar.
func (g *graph) biconnected() *graph {
	whole := newGraph(len(g.neighbours), g.edges, g.grounded)
	for v := range whole.neighbours {
		last := -1
		for _, part := range whole.components(v) {
			next := part[slices.IndexFunc(part, func(w int) bool { return slices.Contains(whole.neighbours[v], w) })]
			if last >= 0 {
				whole.join(last, next)
			}
			last = next
		}
	}
	return whole
}

type fragment struct {
	attachments []int
	path        []int // through the fragment, between two attachments
}

func (g *graph) fragments(embedded *graph) (found []fragment) {
	placed := func(v int) bool { return len(embedded.neighbours[v]) > 0 }
	parent := slices.Repeat([]int{-1}, len(g.neighbours))
	for _, e := range g.edges {
		from, to := e[0], e[1]
		if placed(to) {
			from, to = to, from
		}
		switch {
		case !placed(from) || parent[to] >= 0 || slices.Contains(embedded.neighbours[from], to):
		case placed(to):
			found = append(found, fragment{[]int{from, to}, []int{from, to}})
		default:
			found = append(found, g.explore(from, to, placed, parent))
		}
	}
	return found
}

// explore returns the fragment that an edge leads into, and records the parents of its vertices.
func (g *graph) explore(attachment, first int, placed func(int) bool, parent []int) (f fragment) {
	parent[first] = attachment
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		for _, w := range g.neighbours[queue[0]] {
			if placed(w) {
				f.attachments = append(f.attachments, w)
			} else if parent[w] < 0 {
				parent[w] = queue[0]
				queue = append(queue, w)
			}
			if placed(w) && w != attachment && f.path == nil {
				f.path = []int{w}
				for v := queue[0]; v != -1; v = parent[v] {
					f.path = append(f.path, v)
				}
			}
		}
	}
	return f
}

// cut returns the two faces that a path between two of its vertices leaves of a face.
func (f face) cut(path []int) (one, other face) {
	start := slices.Index(f, path[0])
	around := slices.Concat(f[start:], f[:start+1])
	end := slices.Index(around, path[len(path)-1])
	inside := path[1 : len(path)-1]
	back := slices.Clone(inside)
	slices.Reverse(back)
	return slices.Concat(around[:end+1], back), slices.Concat(around[end:], inside)
}
