package small

import "github.com/upstar-cgt/upstar/internal/card"

func terms() []card.Term {
	return []card.Term{{
		Name: "infinitesimal", Example: "0 < ^ < 1/1024",
		Definition: "An infinitesimal lies between every negative and every positive number, so both its stops are 0. It decides only who gets the last move.",
	}, {
		Name: "all-small", Example: "isAllSmall(^*) and not isAllSmall(tiny(1))",
		Definition: "A game is all-small when, in every position, both players can move or neither can. Such a game is infinitesimal, and lies between two multiples of ↑.",
	}, {
		Name: "nimber", Also: "Nim heap", Example: "*5 + *3",
		Definition: "The nimber ∗n is a Nim heap of n counters, in which either player can move to any smaller heap. Nimbers add by exclusive or.",
	}, {
		Name: "bracket", Example: "brackets(*, ^*, ^^*)",
		Definition: "The bracket of an all-small game is the tightest pair of multiples of ↑ that it lies between. It is found by comparison.",
	}, {
		Name: "atomic weight", Also: "weight,weighs,weighing", Example: "brackets({^^|v}, ^*)",
		Definition: "The atomic weight says how many ups a game is worth, give or take what a remote star hides. Weights add.",
	}, {
		Name: "remote star", Example: "[compare(^, *(n)) for n in 1..4]",
		Definition: "A remote star is a nimber larger than any inside the game. All of them compare with the game alike.",
	}, {
		Name: "two-ahead rule", Example: "^* + {^^|v} + ^",
		Definition: "With an atomic weight of 2 or more Left wins whoever starts, and with −2 or less Right does. Between those, the weight alone does not settle it.",
	}, {
		Name: "uptimal", Example: "uptimal(^^ + ^<2>)",
		Definition: "An uptimal is a sum of whole multiples of ↑, ↑², ↑³ and so on, each infinitesimal beside the one before. It is written like a decimal: 0.21 is 2·↑ + ↑².",
	}, {
		Name: "tiny", Also: "tinies,miny,⧾,⧿", Example: "0 < tiny(2) < tiny(1) < ^<9>",
		Definition: "Tiny-x is {0|{0|−x}}, in which Right's move threatens to gain x. For a positive number x it is positive but below every power of ↑, and the larger x is, the smaller it is.",
	}, {
		Name: "star", Also: "∗", Example: "* + *",
		Definition: "Star, written ∗, is {0|0}: either player can make the one last move. It is confused with 0, and ∗ + ∗ = 0. With a number after it, ∗n is a nimber.",
	}, {
		Name: "up", Also: "ups,↑,↓,⇑,⇓", Example: "0 < ^ < 1/1024",
		Definition: "Up, written ↑, is {0|∗}. Left wins it, yet it is less than every positive number. Down, ↓, is its negative, and ⇑ and ⇓ are two of each.",
	}}
}
