// Package game is the arithmetic of short partizan games under normal play:
// canonical forms, order and sums, exact at any size.
//
// A [Game] is one machine word that stands for a canonical form in a [Store], so two
// games of one store are equal in value exactly when they are ==. The word is a number
// plus a shape, a game whose left stop is 0. Adding a number is therefore free, and all
// the translates of a game share its options, its comparisons and its sums.
//
// A store's methods may halt at its meter's interrupt or memory budget; call them
// inside [work.Meter.Do] to get that as an error. The store stays usable.
package game

// A Game is a value in a [Store]. The zero Game is 0, in every store.
type Game struct{ w word }

// IsNumber reports whether g is a number.
func (g Game) IsNumber() bool { return g.w.shape() == 0 }

// A Side is one of the two players.
type Side uint8

// Left is positive, and Right negative.
const (
	Left Side = iota
	Right
)

// Opponent returns the other side.
func (s Side) Opponent() Side { return s ^ 1 }

// String returns "Left" or "Right".
func (s Side) String() string { return [...]string{"Left", "Right"}[s] }

// An Outcome says who wins with best play. The outcome of G − H is also how G compares with H.
type Outcome uint8

// The four outcome classes. Bit 0 says that Left wins moving first, and bit 1 that Right does.
const (
	SecondWins Outcome = iota // G = 0
	LeftWins                  // G > 0
	RightWins                 // G < 0
	FirstWins                 // G ∥ 0
)

// OutcomeOf returns the class in which each player, moving first, wins or not.
func OutcomeOf(leftFirst, rightFirst bool) Outcome {
	var o Outcome
	if leftFirst {
		o |= LeftWins
	}
	if rightFirst {
		o |= RightWins
	}
	return o
}

// WinsFirst reports whether side wins by moving first.
func (o Outcome) WinsFirst(side Side) bool { return o>>side&1 != 0 }

// String returns "P", "L", "R" or "N".
func (o Outcome) String() string { return "PLRN"[o : o+1] }
