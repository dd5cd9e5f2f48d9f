package library

import "github.com/upstar-cgt/upstar/internal/card"

func syntaxEntries() (entries []card.Entry) {
	for _, e := range [][4]string{
		{"Writing a game", "{a, b | c}", "A game by its options: Left's, a bar, then Right's. A side may be empty, and the outer braces may be left off.", "{0,*|1}"},
		{"Writing a game", "{a || b | c}", "Slashes: the longest run of bars splits first.", "{4||2|0}"},
		{"Writing a game", "3, -3/4, 0.75, 1¼, 1e30", "Numbers are exact at any size. A fraction of two integers is one literal. Only those with a power of 2 below are games.", "-10 31/32"},
		{"Writing a game", "*, *2, *(n)", "Star and the nimbers, also with ∗ or ⋆.", "*5 + *3"},
		{"Writing a game", "^, v, ^^, ^3, 3·↑", "Up, down and their multiples, also with ↑ ↓ ⇑ ⇓. A ^ is never a power.", "^^ + v"},
		{"Writing a game", "1*, -1^, 1/2vv*2", "A number, an infinitesimal and a star, run together, add. The sign belongs to the number.", "1/2vv*2"},
		{"Writing a game", "±1, 3±2, +-{*,^}", "A switch. ±G is {G|−G}, and ± is also written +- or +/-.", "3±2"},
		{"Writing a game", "↑², ^<2>, ^[2], tiny-2, +_2", "Below up: a power of up, the sum of the first powers, and the tinies. With v or miny, their negatives.", "^[2] - ^<2>"},
		{"Writing a game", `\{0 \mid \ast\}`, "LaTeX, with or without dollar signs.", `\left\{ \tfrac{7}{2} \middle| \uparrow\!\ast \right\}`},
		{"Operators", "G + H, G - H, -G", "The sum of games, and the negative, in which the players swap roles.", "{5|1} + {5|1}"},
		{"Operators", "n × G, n·G, n * G, a / b", "Copies of a game, or arithmetic on numbers. Between two numbers, * multiplies only with a space on both sides.", "3 × {5|{4|0}}"},
		{"Operators", "== != < <= > >=", "Comparison of values, also with ≠ ≤ ≥. Lists are equal when all their items are.", "0 < ^ < 1/1024"},
		{"Operators", "G <> H, G ⧏ H, G ⧐ H", "Confused with (also ∥, or || outside braces), less or confused (also <|), and greater or confused (also |>).", "^ <> *"},
		{"Operators", "and, or, not, if … then … else …", "Logic. Only what decides the answer is evaluated.", "if ^ > 0 and not * > 0 then 1 else 2"},
		{"Lines", "G := …", "Defines a name, as does G = …. Later lines see the latest definition. A # starts a comment.", "G := {5|1}\nG + G  # twice the mean"},
		{"Lines", "f(n) := …", "Defines a memoised function, which may recurse. It keeps the names that stand when it is defined, and may call functions defined later. A list inside braces supplies options.", "s(n) := {[s(n-k) for k in [1,3] if k <= n] | [s(n-k) for k in [2,3] if k <= n]}\n[s(n) for n in 0..5]"},
		{"Lines", "G.Temperature, G.Cool(1)", "Another way to call a function, with G as its first argument. Built-in names ignore letter case.", "{5|1}.Cool(1)"},
		{"Lines", "[a, b], 1..5, xs[1], x in xs", "Lists, ranges, the first item, and membership.", "[*, ^, 1][2] in bornBy(2)"},
		{"Lines", "[f(n) for n in xs if c]", "A list made from others. Several for and if clauses may follow each other.", "[{a|b} for a in 0..1 for b in 0..1 if a >= b]"},
		{"Lines", "[1;(1,3)], [1;2,3,4,...], [1;2,3,?]", "A continued fraction: periodic, continued by a rule, or known only this far.", "[1;(2)]"},
	} {
		entries = append(entries, card.Entry{Topic: e[0], Usage: e[1], Help: e[2], Example: e[3]})
	}
	return entries
}

func terms() (list []card.Term) {
	for _, t := range [][3]string{
		{"outcome", "Under normal play, whoever cannot move loses. Every game is won by Left, by Right, by whoever moves first, or by whoever moves second.", "[outcome(G) for G in [1, -1, *, 0]]"},
		{"canonical form", "Of all the games with one value, exactly one has no dominated and no reversible option. It is the simplest, and it is the one that is printed.", "explain({0,*,-1|1*,^})"},
		{"confused", "Two games are confused when neither is at least as great as the other. Whoever moves first wins their difference.", "confusion({5|1}, {3|{2|0}})"},
		{"dominated", "An option is dominated when the same player has another that is at least as good. Removing it does not change the value.", "explain({0,1|3,2})"},
		{"reversible", "An option is reversible when the opponent has a reply that leaves things no better for the mover than at the start. It can be replaced by the mover's options after that reply.", "explain({0,*|*})"},
		{"simplicity rule", "If some number lies strictly between what Left's and Right's options allow, the game is a number. It is the simplest that fits: the integer nearest 0, or else the fraction with the least denominator.", "explain({1/4|1})"},
		{"number", "In a number, every move makes things worse for the mover. It counts the spare moves that Left has, or Right if it is negative.", "{0|1}"},
		{"cold", "A cold game is a number, in which nobody wants to move. Its temperature is negative: −1 for an integer and −1/2ⁿ for m/2ⁿ.", "thermograph(3/4)"},
		{"hot", "A game is hot when its left stop is above its right stop. Both players gain by moving first in it.", "{4|{2|0}}"},
		{"switch", "A switch is {a|b} for numbers a > b, also written as its mean ± its temperature. Whoever moves first gains the temperature.", "3±2"},
		{"stop", "A stop is the number reached when the players alternate, each playing well, until the game is a number. The left stop has Left starting, and the right stop has Right.", "confusion({4|{2|0}})"},
		{"mean", "The mean is what each of many copies of a game is worth, and Go players call it the count. Means add.", "copies({5|{4|0}}, 12)"},
		{"temperature", "The temperature is the greatest tax that a player would pay to move first, and Go players call it the miai value. It bounds how far the stops can lie from the mean.", "thermograph({5|1})"},
		{"thermograph", "A thermograph shows both stops when every move is taxed by t, with value rising to the left and t rising upward. The walls meet at the temperature and go on as a mast at the mean.", "thermograph({4|{2|0}})"},
		{"swing", "The swing is the left stop less the right stop: what it matters who moves first. For a plain switch it is twice the temperature.", "leftStop({6|0}) - rightStop({6|0})"},
		{"sente", "A move is sente when its follow-up is so hot that the opponent answers at once. The mover keeps the turn, and gains nothing on the count.", "thermograph({{10|2}|1})"},
		{"gote", "A move is gote when the opponent need not answer it. The mover gains the temperature and gives up the turn.", "thermograph({4|{2|0}})"},
		{"infinitesimal", "An infinitesimal lies between every negative and every positive number, so both its stops are 0. It decides only who gets the last move.", "0 < ^ < 1/1024"},
		{"all-small", "A game is all-small when, in every position, both players can move or neither can. Such a game is infinitesimal, and lies between two multiples of ↑.", "isAllSmall(^*) and not isAllSmall(tiny(1))"},
		{"nimber", "The nimber ∗n is a Nim heap of n counters, in which either player can move to any smaller heap. Nimbers add by exclusive or.", "*5 + *3"},
		{"bracket", "The bracket of an all-small game is the tightest pair of multiples of ↑ that it lies between. It is found by comparison.", "brackets(*, ^*, ^^*)"},
		{"atomic weight", "The atomic weight says how many ups a game is worth, give or take what a remote star hides. Weights add.", "brackets({^^|v}, ^*)"},
		{"remote star", "A remote star is a nimber larger than any inside the game. All of them compare with the game alike.", "[compare(^, *(n)) for n in 1..4]"},
		{"two-ahead rule", "With an atomic weight of 2 or more Left wins whoever starts, and with −2 or less Right does. Between those, the weight alone does not settle it.", "^* + {^^|v} + ^"},
		{"uptimal", "An uptimal is a sum of whole multiples of ↑, ↑², ↑³ and so on, each infinitesimal beside the one before. It is written like a decimal: 0.21 is 2·↑ + ↑².", "uptimal(^^ + ^<2>)"},
		{"tiny", "Tiny-x is {0|{0|−x}}, in which Right's move threatens to gain x. For a positive number x it is positive but below every power of ↑, and the larger x is, the smaller it is.", "0 < tiny(2) < tiny(1) < ^<9>"},
	} {
		list = append(list, card.Term{Name: t[0], Definition: t[1], Example: t[2]})
	}
	return list
}
