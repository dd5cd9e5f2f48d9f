package card

// A Board is a position to draw: a grid, heaps of counters, or Hackenbush edges.
// A cell is a square counted along the rows from 0, a heap, or an edge.
type Board struct {
	// Ruleset is the function of the language that gives such a board.
	Ruleset string `json:"ruleset"`
	// Rows holds a grid's cells as the language writes them, one character each.
	Rows []string `json:"rows,omitempty"`
	// Symbols lists what a square may hold, the empty square first.
	Symbols []Symbol `json:"symbols,omitempty"`
	Heaps   []int    `json:"heaps,omitempty"`
	Edges   []Edge   `json:"edges,omitempty"`

	Regions []Region `json:"regions,omitempty"`
	// Best marks a best first move for each player who has one on the board.
	Best []Touch `json:"best,omitempty"`
	// Played lists the moves that were made on this board, in order.
	Played []Touch `json:"played,omitempty"`
	// Source is the call in the card's input that gave the board, which an edit replaces.
	Source *Span `json:"source,omitempty"`
}

// A Symbol is a character of a grid's rows, and what it stands for.
type Symbol struct {
	Mark string `json:"mark"`
	Name string `json:"name"`
}

// An Edge joins two vertices, of which 0 is the ground. Its colour is "B", "R" or "G".
type Edge struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Colour string `json:"colour"`
	Gone   bool   `json:"gone,omitempty"`
}

// A Region is an independent part of a board.
type Region struct {
	// Label is written on the board. It is the value itself if that is short enough.
	Label string `json:"label"`
	// Value is set if it has to be given beside the board.
	Value    string `json:"value,omitempty"`
	Cells    []int  `json:"cells"`
	Unsolved bool   `json:"unsolved,omitempty"`
}

// A Touch is a move of "L" or "R", as the cells that it touches in order.
type Touch struct {
	Side  string `json:"side"`
	Cells []int  `json:"cells"`
}

// A Span is the code points of a card's input from Start up to End.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}
