package card

// A Board is a position to draw.
type Board struct {
	Ruleset string `json:"ruleset"`
	// Rows holds a grid's cells as the language writes them, one character each.
	Rows []string `json:"rows,omitempty"`
}
