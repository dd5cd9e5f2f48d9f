package games

import "github.com/upstar-cgt/upstar/internal/card"

func terms() []card.Term {
	return []card.Term{{
		Name: "outcome", Example: "[outcome(G) for G in [1, -1, *, 0]]",
		Definition: "Under normal play, whoever cannot move loses. Every game is won by Left, by Right, by whoever moves first, or by whoever moves second.",
	}, {
		Name: "canonical form", Example: "explain({0,*,-1|1*,^})",
		Definition: "Of all the games with one value, exactly one has no dominated and no reversible option. It is the simplest, and it is the one that is printed.",
	}, {
		Name: "confused", Example: "confusion({5|1}, {3|{2|0}})",
		Definition: "Two games are confused when neither is at least as great as the other. Whoever moves first wins their difference.",
	}, {
		Name: "dominated", Example: "explain({0,1|3,2})",
		Definition: "An option is dominated when the same player has another that is at least as good. Removing it does not change the value.",
	}, {
		Name: "reversible", Example: "explain({0,*|*})",
		Definition: "An option is reversible when the opponent has a reply that leaves things no better for the mover than at the start. It can be replaced by the mover's options after that reply.",
	}, {
		Name: "simplicity rule", Example: "explain({1/4|1})",
		Definition: "If some number lies strictly between what Left's and Right's options allow, the game is a number. It is the simplest that fits: the integer nearest 0, or else the fraction with the least denominator.",
	}, {
		Name: "number", Example: "{0|1}",
		Definition: "In a number, every move makes things worse for the mover. It counts the spare moves that Left has, or Right if it is negative.",
	}, {
		Name: "cold", Example: "thermograph(3/4)",
		Definition: "A cold game is a number, in which nobody wants to move. Its temperature is negative: −1 for an integer and −1/2ⁿ for m/2ⁿ.",
	}}
}
