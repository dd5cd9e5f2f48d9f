package main

// middleGames are Clobber on 6×6 after six random moves, from the seeds 1 to 10.
// The first release needs over a second for each.
func middleGames() []string {
	return []string{
		"xxxo.x|o.oxo.|xox.xx|oxooox|o.xoxo|oxoo.x",
		"xoo.oo|x.ox.x|xox.xo|oxooo.|xoxxxx|oxo.ox",
		"xoxoxo|.oo.ox|xoxxxo|oxo.ox|..xxxo|xo.oox",
		"xoxo.x|ox..ox|x.oxxo|oooxox|x.ooxo|o.xxox",
		".oxoxo|xxoo.x|xxxoxo|o.oxx.|xoxooo|.oox.x",
		"x.xx.o|oooxox|.oxoxo|xo.xox|x.oo.x|oxoxox",
		"xo.ox.|.oxxoo|.xxxxo|oxo.ox|xoxooo|oxox.x",
		"xoxoxo|.oo.xx|ooxo.x|.xx.ox|xoxox.|oxoxoo",
		"xxxoxo|..ooox|ox...o|oxoxxx|xoo.xo|oxoxox",
		"x.o.xo|oooxox|xoxoxx|oxo.x.|xoo.xo|oxoxx.",
	}
}
