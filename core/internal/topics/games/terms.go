package games

import "github.com/upstar-cgt/upstar/internal/card"

func terms() []card.Term {
	return []card.Term{{
		Name: "outcome", Also: "normal play", Example: "[outcome(G) for G in [1, -1, *, 0]]",
		Definition: "Under normal play, whoever cannot move loses. Every game is won by Left, by Right, by whoever moves first, or by whoever moves second.",
	}, {
		Name: "canonical form", Also: "canonical", Example: "explain({0,*,-1|1*,^})",
		Definition: "Of all the games with one value, exactly one has no dominated and no reversible option. It is the simplest, and it is the one that is printed.",
	}, {
		Name: "confused", Also: "∥,confusion", Example: "confusion({5|1}, {3|{2|0}})",
		Definition: "Two games are confused when neither is at least as great as the other. Whoever moves first wins their difference.",
	}, {
		Name: "dominated", Example: "explain({0,1|3,2})",
		Definition: "An option is dominated when the same player has another that is at least as good. Removing it does not change the value.",
	}, {
		Name: "reversible", Also: "reverses", Example: "explain({0,*|*})",
		Definition: "An option is reversible when the opponent has a reply that leaves things no better for the mover than at the start. It can be replaced by the mover's options after that reply.",
	}, {
		Name: "simplicity rule", Also: "simplest number,simpler", Example: "explain({1/4|1})",
		Definition: "If some number lies strictly between what Left's and Right's options allow, the game is a number. It is the simplest that fits: the integer nearest 0, or else the fraction with the least denominator.",
	}, {
		Name: "number", Example: "{0|1}",
		Definition: "In a number, every move makes things worse for the mover. It counts the spare moves that Left has, or Right if it is negative.",
	}, {
		Name: "cold", Example: "thermograph(3/4)",
		Definition: "A cold game is a number, in which nobody wants to move. Its temperature is negative: −1 for an integer and −1/2ⁿ for m/2ⁿ.",
	}, {
		Name: "option", Example: "tree({0,*|1})",
		Definition: "An option is a position that a player can move to. In {a, b | c} the player called Left has the options a and b, and Right has c.",
	}, {
		Name: "follower", Example: "tree({4|{2|0}})",
		Definition: "A follower of a game is any position that play can reach from it, the game itself included.",
	}, {
		Name: "sum", Example: "play({2|0} + *)",
		Definition: "In a sum the games lie side by side, and a player moves in just one of them at each turn.",
	}, {
		Name: "difference", Example: "explain(1 > ^)",
		Definition: "The difference G − H is the sum of G and of H with the players' roles swapped. Who wins it says how G and H compare.",
	}, {
		Name: "at least", Also: "≤,≥", Example: "explain(^ >= 0)",
		Definition: "G ≥ H when Left, moving second, wins the difference G − H, so that G is at least as good for her in any sum. G ≤ H says the same of Right.",
	}, {
		Name: "less or confused", Also: "⧏", Example: "* ⧏ 0",
		Definition: "G ⧏ H says that G is less than H or confused with it, so G ≥ H is false. Right, moving first, wins G − H.",
	}, {
		Name: "greater or confused", Also: "⧐", Example: "* ⧐ 0",
		Definition: "G ⧐ H says that G is greater than H or confused with it, so G ≤ H is false. Left, moving first, wins G − H.",
	}, {
		Name: "birthday", Also: "born", Example: "birthday(3/4)",
		Definition: "0 is born on day 0, and any other game one day after the last of its options. The birthday is that day, for the canonical form.",
	}, {
		Name: "incentive", Example: "incentives({5|1})",
		Definition: "An incentive is what a move gains for the mover: the option less the game for Left, and the game less the option for Right.",
	}, {
		Name: "short game", Example: "isLoopy({5|1})",
		Definition: "A game is short when it has finitely many positions and play can never come back to one of them.",
	}}
}
