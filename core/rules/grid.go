package rules

// A Grid is a position on a rectangle of squares. Every grid game of this library gives one.
type Grid interface {
	Divisible
	// Ruleset returns the function that reads such a board, such as "clobber".
	Ruleset() string
	// Rows returns the rows from the top, with a symbol's Mark for each square.
	Rows() []string
	// Symbols returns what a square may hold. The first is the empty square.
	Symbols() []Symbol
}

// A Symbol is something that a square may hold.
type Symbol struct {
	Mark byte
	// Name says what it is, such as "empty" or "black stone".
	Name string
}

// Heaps is a position made of heaps of counters.
type Heaps interface {
	Divisible
	// Sizes returns how many counters each heap holds.
	Sizes() []int
}
