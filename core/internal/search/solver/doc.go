// Package solver finds the values and the winners of positions under normal play, for every ruleset alike.
//
// A ruleset breaks a position into independent components and names each by a [Key], the same for all
// its mirror images. The solver asks for a component's moves, and for the components that a move leaves.
//
// # One position, step by step
//
// Take this Domineering board, on which Left plays upright and Right across:
//
//	. . # .
//	. . # .
//
// Its ruleset hands over the column as the integer 1 ([Solver.AddInt]), since only Left can play there,
// and the square as a component ([Solver.Add]). The component table (components.go) gives the square a
// number, under which all that is learnt of it is kept.
//
// For the value (value.go), the solver plays each move in the square. Left's leave a column, 1, and
// Right's a row, −1. So the square is {1|−1}, and the board is 1 + {1|−1} = {2|0}.
//
// To ask only whether Left wins moving first, it searches (search.go) the sum "square + 1" (sum.go).
// A component this small would be replaced by its value; suppose that it were large. Then:
//
//  1. The ruleset's bounds are tried. If Left wins even when the square is worth the least
//     that it can be, or loses when it is worth the most, there is nothing to search.
//  2. The transposition table (transposition.go) is asked whether this sum was searched before.
//  3. Each move is played, and the sum after it is negated, so that Left is always the one to move.
//     Here the first leaves 1 + 1, whose negative −2 has no component left and is lost for
//     the mover. So the move wins, and the search ends.
//  4. Otherwise the moves that are still open are searched in the order of the ruleset's ranks.
//
// Search also finds values that are beyond the first way. It can show that a component equals a number
// (probe.go), that only a few of its options matter (fewoptions.go), or what its nim-value is (impartial.go).
//
// When memory is full, a search for the winner drops what took least work and starts again (forget.go).
//
// The tables belong to the store, and the stacks to one call, so a ruleset may call the solver while it makes moves.
package solver
