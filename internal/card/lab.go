package card

// A Lattice shows two-pile positions and moves on a square board.
type Lattice struct {
	Side int `json:"side"`
}

// A LabQuery is the state of the Beatty laboratory's controls.
type LabQuery struct {
	Side int `json:"side,omitempty"`
}
