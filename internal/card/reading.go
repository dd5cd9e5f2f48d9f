package card

import "slices"

// A Reading is another way to read a line, which its writer may have meant.
type Reading struct {
	// Note says how the line was read. It is among the card's notes too. The repair of an error has none.
	Note string `json:"note"`
	// Line is the whole line, written so that it reads the other way.
	Line string `json:"line"`
}

// OtherNotes returns the notes that belong to no reading.
func (c *Card) OtherNotes() []string {
	return slices.DeleteFunc(slices.Clone(c.Notes), func(note string) bool {
		return slices.ContainsFunc(c.Readings, func(r Reading) bool { return r.Note == note })
	})
}
