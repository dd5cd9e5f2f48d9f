package naive

import "github.com/upstar-cgt/upstar/core/game"

// PlainValue values a state by the definition, with no shortcut but a memory of whole states.
// It reports false if play can repeat.
func PlainValue[State comparable](s *game.Store, start State, moves func(State, game.Side) []State) (game.Game, bool) {
	known, open := map[State]game.Game{}, map[State]bool{}
	ends := true
	var value func(State) game.Game
	value = func(state State) game.Game {
		g, ok := known[state]
		ends = ends && !open[state]
		if ok || !ends {
			return g
		}
		open[state] = true
		var options [2][]game.Game
		for side := range game.Right + 1 {
			for _, option := range moves(state, side) {
				options[side] = append(options[side], value(option))
			}
		}
		delete(open, state)
		known[state] = s.Make(options[game.Left], options[game.Right])
		return known[state]
	}
	g := value(start)
	return g, ends
}
