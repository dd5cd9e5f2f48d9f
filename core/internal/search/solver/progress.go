package solver

import "github.com/upstar-cgt/upstar/core/game"

// A Tally counts the moves of one position whose results are known.
type Tally struct{ Settled, Moves int }

// Progress returns the tallies of the call that is under way in a store: for its root, and for the
// position after the move that is being worked on. Where there is no such position, the tally is of no moves.
func Progress(store *game.Store) [2]Tally { return game.Memo[tables](store).progress }

// BeginMoves says that the search goes one level down, to a position with so many moves. [Solver.EndMoves] returns.
func (s *Solver) BeginMoves(moves int) {
	if s.level < len(s.progress) {
		s.progress[1] = Tally{}
		s.progress[s.level] = Tally{Moves: moves}
	}
	s.level++
}

// SettleMove counts one move of the present level.
func (s *Solver) SettleMove() {
	if s.level <= len(s.progress) {
		s.progress[s.level-1].Settled++
	}
}

// EndMoves ends the level that [Solver.BeginMoves] began.
func (s *Solver) EndMoves() { s.level-- }
