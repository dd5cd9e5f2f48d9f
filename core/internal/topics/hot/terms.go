package hot

import "github.com/upstar-cgt/upstar/internal/card"

func terms() []card.Term {
	return []card.Term{{
		Name: "hot", Also: "hottest,hotter", Example: "{4|{2|0}}",
		Definition: "A game is hot when its left stop is above its right stop. Both players gain by moving first in it.",
	}, {
		Name: "switch", Also: "switches,±", Example: "3±2",
		Definition: "A switch is {a|b} for numbers a > b, also written as its mean ± its temperature. Whoever moves first gains the temperature.",
	}, {
		Name: "stop", Example: "confusion({4|{2|0}})",
		Definition: "A stop is the number reached when the players alternate, each playing well, until the game is a number. The left stop has Left starting, and the right stop has Right.",
	}, {
		Name: "mean", Example: "copies({5|{4|0}}, 12)",
		Definition: "The mean is what each of many copies of a game is worth, and Go players call it the count. Means add.",
	}, {
		Name: "temperature", Also: "miai value", Example: "thermograph({5|1})",
		Definition: "The temperature is the greatest tax that a player would pay to move first, and Go players call it the miai value. It bounds how far the stops can lie from the mean.",
	}, {
		Name: "thermograph", Example: "thermograph({4|{2|0}})",
		Definition: "A thermograph shows both stops when every move is taxed by t, with value rising to the left and t rising upward. The walls meet at the temperature and go on as a mast at the mean.",
	}, {
		Name: "swing", Example: "leftStop({6|0}) - rightStop({6|0})",
		Definition: "The swing is the left stop less the right stop: what it matters who moves first. For a plain switch it is twice the temperature.",
	}, {
		Name: "sente", Example: "thermograph({{10|2}|1})",
		Definition: "A move is sente when its follow-up is so hot that the opponent answers at once. The mover keeps the turn, and gains nothing on the count.",
	}, {
		Name: "reverse sente", Example: "thermograph({{10|2}|1})",
		Definition: "A reverse sente is a gote move that takes away the opponent's sente move in the same place.",
	}, {
		Name: "gote", Example: "thermograph({4|{2|0}})",
		Definition: "A move is gote when the opponent need not answer it. The mover gains the temperature and gives up the turn.",
	}, {
		Name: "tax", Also: "taxed", Example: "cool({5|1}, 1)",
		Definition: "A tax of t makes a player pay t points for each move. The more that a player would pay to move first, the hotter the game.",
	}, {
		Name: "cooling", Also: "cooled,chilled,chilling", Example: "[cool({5|1}, t) for t in 0..3]",
		Definition: "Cooling by t puts a tax of t on every move, until the tax passes the temperature and the game becomes its mean. Chilling is cooling by 1.",
	}, {
		Name: "heating", Also: "heated,overheated,overheating", Example: "heat(3*, 2)",
		Definition: "Heating by t gives a reward of t for every move, until the game is a number. Overheating goes on until it is an integer.",
	}, {
		Name: "wall", Example: "thermograph({4|{2|0}})",
		Definition: "The left wall of a thermograph shows, for each tax t, the stop when Left starts. The right wall shows it when Right starts.",
	}, {
		Name: "mast", Example: "thermograph({5|1})",
		Definition: "The mast is the upright line that goes on from where the walls of a thermograph meet. It starts at the temperature and stands at the mean.",
	}}
}
