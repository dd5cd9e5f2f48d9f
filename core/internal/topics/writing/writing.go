// Package writing describes, for the reference, the notation that is no function.
package writing

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Topics returns the first headings of the reference.
func Topics() []eval.Topic { return []eval.Topic{games(), operators(), lines()} }

func games() eval.Topic {
	return eval.Topic{Name: "Writing a game", Syntax: []card.Entry{{
		Usage: "{a, b | c}", Example: "{0,*|1}",
		Help: "A game by its options: Left's, a bar, then Right's. A side may be empty, and the outer braces may be left off.",
	}, {
		Usage: "{a || b | c}", Example: "{4||2|0}",
		Help: "Slashes: the longest run of bars splits first.",
	}, {
		Usage: "3, -3/4, 0.75, 1¼, 1e30", Example: "-10 31/32",
		Help: "Numbers are exact at any size. A fraction of two integers is one literal. Only those with a power of 2 below are games.",
	}, {
		Usage: "*, *2, *(n)", Example: "*5 + *3",
		Help: "Star and the nimbers, also with ∗ or ⋆.",
	}, {
		Usage: "^, v, ^^, ^3, 3·↑", Example: "^^ + v",
		Help: "Up, down and their multiples, also with ↑ ↓ ⇑ ⇓. A ^ is never a power.",
	}, {
		Usage: "1*, -1^, 1/2vv*2", Example: "1/2vv*2",
		Help: "A number, an infinitesimal and a star, run together, add. The sign belongs to the number.",
	}, {
		Usage: "±1, 3±2, +-{*,^}", Example: "3±2",
		Help: "A switch. ±G is {G|−G}, and ± is also written +- or +/-.",
	}, {
		Usage: "↑², ^<2>, ^[2], tiny-2, +_2", Example: "^[2] - ^<2>",
		Help: "Below up: a power of up, the sum of the first powers, and the tinies. With v or miny, their negatives.",
	}, {
		Usage: `\{0 \mid \ast\}`, Example: `\left\{ \tfrac{7}{2} \middle| \uparrow\!\ast \right\}`,
		Help: "LaTeX, with or without dollar signs.",
	}}}
}

func operators() eval.Topic {
	return eval.Topic{Name: "Operators", Syntax: []card.Entry{{
		Usage: "G + H, G - H, -G", Example: "{5|1} + {5|1}",
		Help: "The sum of games, and the negative, in which the players swap roles.",
	}, {
		Usage: "n × G, n·G, n * G, a / b", Example: "3 × {5|{4|0}}",
		Help: "Copies of a game, or arithmetic on numbers. Between two numbers, * multiplies only with a space on both sides.",
	}, {
		Usage: "== != < <= > >=", Example: "0 < ^ < 1/1024",
		Help: "Comparison of values, also with ≠ ≤ ≥. Lists are equal when all their items are.",
	}, {
		Usage: "G <> H, G ⧏ H, G ⧐ H", Example: "^ <> *",
		Help: "Confused with (also ∥, or || outside braces), less or confused (also <|), and greater or confused (also |>).",
	}, {
		Usage: "and, or, not, if … then … else …", Example: "if ^ > 0 and not * > 0 then 1 else 2",
		Help: "Logic. Only what decides the answer is evaluated.",
	}}}
}

func lines() eval.Topic {
	return eval.Topic{Name: "Lines", Syntax: []card.Entry{{
		Usage: "G := …", Example: "G := {5|1}\nG + G  # twice the mean",
		Help: "Defines a name, as does G = …. Later lines see the latest definition. A # starts a comment.",
	}, {
		Usage: "f(n) := …", Example: "s(n) := {[s(n-k) for k in [1,3] if k <= n] | [s(n-k) for k in [2,3] if k <= n]}\n[s(n) for n in 0..5]",
		Help: "Defines a memoised function, which may recurse, as does f(n) = … if n or f is new. It keeps the names that stand when it is defined, and may call functions defined later. A list inside braces supplies options.",
	}, {
		Usage: "G.Temperature, G.Cool(1)", Example: "{5|1}.Cool(1)",
		Help: "Another way to call a function, with G as its first argument. Built-in names ignore letter case.",
	}, {
		Usage: "x -> x + 1, (a, b) -> a + b", Example: "sort([{1|0}, {6|0}, {2|-1}], G -> -temperature(G))",
		Help: "A function as a value, as the name of any function is. It keeps the names that stand.",
	}, {
		Usage: "a + b where a = 1, b = a + 1", Example: "a × b where [a, b] = [6, 7]",
		Help: "Local names, in order. A list can be taken apart, here or after for: where [a, b] = pair.",
	}, {
		Usage: "a; b", Example: "G := {5|1}; G + G",
		Help: "Several statements on one line, which shows the value of the last. A line with an open bracket or a last operator goes on over the indented lines below it.",
	}, {
		Usage: "[a, b], 1..5, xs[1], x in xs", Example: "[*, ^, 1][2] in bornBy(2)",
		Help: "Lists, ranges, the first item, and membership.",
	}, {
		Usage: "xs + ys, xs[2..4], xs[..3], xs[-1]", Example: `s[..2] + "." + s[4..] where s = "xoxox"`,
		Help: "Lists joined, slices, and the last item. A string works in the same way, by its characters, and in finds a substring.",
	}, {
		Usage: "[f(n) for n in xs if c]", Example: "[{a|b} for a in 0..1 for b in 0..1 if a >= b]",
		Help: "A list made from others. Several for and if clauses may follow each other.",
	}, {
		Usage: "[1;(1,3)], [1;2,3,4,...], [1;2,3,?]", Example: "[1;(2)]",
		Help: "A continued fraction: periodic, continued by a rule, or known only this far.",
	}}}
}
