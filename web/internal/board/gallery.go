package board

// A Game of the gallery has a position to start from.
type Game struct{ Name, Rules, Call string }

// Gallery returns a starting position for each game.
func Gallery() []Game {
	return []Game{
		{"Domineering", "Left lays dominoes upright, and Right across.", `domineering("..#..|..#..|###..|...#.")`},
		{"Clobber", "Move a stone onto an enemy next to it. Left is black.", `clobber("xoxo|oxox|xoxo")`},
		{"Toads and Frogs", "Left's toads go right and Right's frogs go left, by a step or over one enemy.", `toads("TTT..FF")`},
		{"Hackenbush", "Left cuts blue (solid), Right red (hollow), and either green (dashed). What loses the ground falls.", `hackenbush("0-1:B 1-2:R 1-3:B 3-4:R 0-5:G 0-6:B 5-6:R 5-7:B 6-7:G")`},
		{"Go endgames", "Nobody passes, and a prisoner is a point. Only stones with a triangle can be captured.", `go("XXXXXXOOO|Xoo..OO.O|XXXXXXO.O|X...OXO.O|XXXXXXXXO|Xo.OX..OO|XXXXXXXXO")`},
		{"Amazons", "Move like a queen, then shoot like one, burning a square. Left is black.", `amazons("x..#|.#..|#..o")`},
		{"Konane", "Jump enemies in a straight line, and take them. Left is black.", `konane("xo.o.|oxox.|.o.ox")`},
		{"Nim", "Take any number of counters from one heap.", `nim(3, 4, 5)`},
	}
}
