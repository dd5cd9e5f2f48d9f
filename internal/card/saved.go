package card

import "reflect"

// A SavedGame is the part of a [Query] that is the user's own work: a game in progress, or the moves
// edited in a laboratory. It is stored with the sheet and written into links, so its JSON must stay readable
// by every later release. The zero SavedGame is a card that nobody has touched.
type SavedGame struct {
	// Digest is that of the line, and of the lines that it uses, when the game began. Under any other the game is void.
	Digest string `json:"digest"`

	// These are from a [PlayQuery].
	Side        string `json:"side,omitempty"`
	RightStarts bool   `json:"rightStarts,omitempty"`
	Hints       bool   `json:"hints,omitempty"`
	Moves       []int  `json:"moves,omitempty"`

	// These are from a [LabQuery].
	Ruleset      string `json:"ruleset,omitempty"`
	Mode         string `json:"mode,omitempty"`
	BoardSide    int    `json:"boardSide,omitempty"`
	Toggled      []Cell `json:"toggled,omitempty"`
	Positions    []Cell `json:"positions,omitempty"`
	MachineFirst bool   `json:"machineFirst,omitempty"`
}

// GameOf returns what is to be saved of a query on a line with a digest.
func GameOf(q Query, digest string) SavedGame {
	game := SavedGame{
		Side: q.Play.Side, RightStarts: q.Play.RightStarts, Hints: q.Play.Hints, Moves: nilIfEmpty(q.Play.Moves),
		Ruleset: q.Lab.Ruleset, Mode: q.Lab.Mode, BoardSide: q.Lab.Side,
		Toggled: nilIfEmpty(q.Lab.Toggled), Positions: nilIfEmpty(q.Lab.Game), MachineFirst: q.Lab.MachineFirst,
	}
	if !game.IsZero() {
		game.Digest = digest
	}
	return game
}

func nilIfEmpty[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// Into returns a query with this game in place of its own.
func (g SavedGame) Into(q Query) Query {
	q.Play = PlayQuery{Side: g.Side, RightStarts: g.RightStarts, Hints: g.Hints, Moves: g.Moves}
	q.Lab.Ruleset, q.Lab.Mode, q.Lab.Side = g.Ruleset, g.Mode, g.BoardSide
	q.Lab.Toggled, q.Lab.Game, q.Lab.MachineFirst = g.Toggled, g.Positions, g.MachineFirst
	return q
}

// Equal reports whether two games are the same.
func (g SavedGame) Equal(other SavedGame) bool { return reflect.DeepEqual(g, other) }

// IsZero reports whether there is nothing to save.
func (g SavedGame) IsZero() bool { return g.Equal(SavedGame{}) }
