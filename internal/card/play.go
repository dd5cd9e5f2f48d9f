package card

// A Play is a sum in the course of being played.
type Play struct {
	Turn string `json:"turn"`
}

// A PlayQuery is the state of a game: who plays what, and the moves so far.
type PlayQuery struct {
	Moves []string `json:"moves,omitempty"`
}
