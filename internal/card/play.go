package card

// A Play is a sum in the course of being played. It is always a person's turn, unless the game is over.
type Play struct {
	Parts []PlayPart `json:"parts"`
	// Turn is "L" or "R": who moves next, or who has lost if there are no Moves.
	Turn   string     `json:"turn"`
	Status string     `json:"status"`
	Moves  []PlayMove `json:"moves,omitempty"`
	// History lists the moves so far, with any reply that the engine has just made.
	History []PlayStep `json:"history,omitempty"`
	// Lesson says, after a loss, where the win was thrown away.
	Lesson string `json:"lesson,omitempty"`
}

// A PlayPart is one part of the sum as it now stands.
type PlayPart struct {
	Text  string `json:"text"`
	Board *Board `json:"board,omitempty"`
	// Words adds what the board does not show, such as the prisoners.
	Words string `json:"words,omitempty"`
}

// A PlayMove is a legal move. Its place in [Play.Moves] is what [PlayQuery.Moves] records.
type PlayMove struct {
	Part  int    `json:"part"`
	Words string `json:"words"`
	Cells []int  `json:"cells,omitempty"`
	// With hints, Value is that of the sum after the move and Verdict is "wins" or "loses", where known.
	Value   string `json:"value,omitempty"`
	Verdict string `json:"verdict,omitempty"`
}

// A PlayStep is a move that was made.
type PlayStep struct {
	Move  int    `json:"move"`
	Side  string `json:"side"`
	Words string `json:"words"`
	// Blunder marks the move that threw the win away.
	Blunder bool `json:"blunder,omitempty"`
}

// A PlayQuery is the state of a game: who plays what, and the moves so far.
type PlayQuery struct {
	// Side is what the person plays: "R", "both", or empty for Left.
	Side        string `json:"side,omitempty"`
	RightStarts bool   `json:"rightStarts,omitempty"`
	Hints       bool   `json:"hints,omitempty"`
	// Hurry makes the engine reply within a bounded time, even if it has to guess.
	Hurry bool `json:"hurry,omitempty"`
	// Moves holds both players' moves. If it is then the engine's turn, the engine replies.
	Moves []int `json:"moves,omitempty"`
}

// Plays reports whether the person makes the moves of a side, "L" or "R".
func (q PlayQuery) Plays(side string) bool {
	return q.Side == "both" || (q.Side == "R") == (side == "R")
}
