package graph

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/upstar-cgt/upstar/core/internal/search/pasted"
)

// Parse reads edges and lone vertices, such as "1-2 2-3 4". A run such as 1-2-3 is a path.
func Parse(text string) (*Graph, error) {
	// Spaces may surround a dash, a word processor may have lengthened it, and Graphviz doubles it.
	text = strings.NewReplacer("--", "-", "‐", "-", "‑", "-", "–", "-", "—", "-", "−", "-").Replace(pasted.Clean(text))
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) }
	text = strings.Join(strings.FieldsFunc(text, isSeparator), " ")
	text = strings.ReplaceAll(text, " - ", "-")
	var vertices []int
	var edges [][2]int
	for item := range strings.FieldsSeq(text) {
		last := -1
		for end := range strings.SplitSeq(item, "-") {
			number, err := strconv.ParseUint(end, 10, 31)
			if err != nil {
				return nil, fmt.Errorf("%.40q is neither an edge nor a vertex; write whole numbers from 0 to 1,000,000,000, as in \"1-2 2-3 4\"", item)
			}
			vertices = append(vertices, int(number))
			if last >= 0 {
				edges = append(edges, [2]int{last, int(number)})
			}
			last = int(number)
		}
	}
	return New(vertices, edges)
}

// ParseGraph6 reads one graph in the graph6 format of nauty, and numbers its vertices from 1.
//
// Each character holds six bits, above 63. The first gives the number of vertices, or if it is ~
// the next three do. The rest are the upper triangle of the adjacency matrix, column by column.
func ParseGraph6(text string) (*Graph, error) {
	text = strings.TrimPrefix(strings.TrimSpace(pasted.Clean(text)), ">>graph6<<")
	switch {
	case text == "":
		return nil, errors.New("this text is empty; a graph6 text looks like D?{")
	case strings.ContainsAny(text[:1], ":;&"):
		return nil, errors.New("this is sparse6 or digraph6, and not graph6; nauty's copyg -g converts a sparse6 graph")
	}
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			return nil, errors.New("this text has a space or a line break in it; give one graph6 text at a time")
		case r < '?' || r > '~':
			return nil, fmt.Errorf("%q is no character of graph6, which uses ? to ~", r)
		}
	}
	n, matrix := int(text[0]-'?'), text[1:]
	if text[0] == '~' && len(text) >= 4 {
		n, matrix = int(text[1]-'?')<<12|int(text[2]-'?')<<6|int(text[3]-'?'), text[4:]
	}
	if n > MaxVertices {
		return nil, errVertices
	}
	if want := (n*(n-1)/2 + 5) / 6; len(matrix) != want {
		return nil, fmt.Errorf("this graph6 text is for %d vertices, so its length should be %d and not %d", n, len(text)-len(matrix)+want, len(text))
	}
	return fromTest(n, func(a, b int) bool {
		bit := b*(b-1)/2 + a
		return (matrix[bit/6]-'?')>>(5-bit%6)&1 != 0
	})
}
