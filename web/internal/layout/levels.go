package layout

import (
	"slices"

	"github.com/upstar-cgt/upstar/web/internal/draw"
)

// byLevels places each vertex of a grounded graph as high as it is far from the ground.
// Each level keeps the order of the vertices that hold it up, a unit apart.
func (g *graph) byLevels() []draw.XY {
	places, seen := make([]draw.XY, len(g.neighbours)), make([]bool, len(g.neighbours))
	seen[0] = true
	var levels [][]int
	for below := []int{0}; len(below) > 0; below = levels[len(levels)-1] {
		var level []int
		for _, v := range below {
			for _, w := range g.neighbours[v] {
				if !seen[w] {
					seen[w] = true
					places[w] = draw.At(float64(len(level)), places[v].Y-1)
					level = append(level, w)
				}
			}
		}
		levels = append(levels, level)
	}
	// Each vertex is drawn over those that hold it up, then under those that it holds, and so on.
	for pass := range 5 {
		towards := float64(1 - 2*(pass%2))
		for _, level := range levels {
			g.align(places, level, towards)
		}
		slices.Reverse(levels)
	}
	return places
}

// align moves a level as near as it can to the mean of each vertex's neighbours on the level below,
// for 1, or above, for −1. Vertices that would crowd each other are pooled into a run, which is centred on their wishes.
func (g *graph) align(places []draw.XY, level []int, towards float64) {
	type average struct{ sum, count float64 }
	mean := func(a average) float64 { return a.sum / a.count }
	var runs []average // of where their members would have the level start
	for i, v := range level {
		var wish average
		for _, w := range g.neighbours[v] {
			if w != 0 && places[w].Y == places[v].Y+towards {
				wish = average{wish.sum + places[w].X, wish.count + 1}
			}
		}
		if wish.count == 0 {
			wish = average{places[v].X, 1}
		}
		run := average{mean(wish) - float64(i), 1}
		for len(runs) > 0 && mean(runs[len(runs)-1]) > mean(run) {
			before := runs[len(runs)-1]
			run = average{run.sum + before.sum, run.count + before.count}
			runs = runs[:len(runs)-1]
		}
		runs = append(runs, run)
	}
	i := 0
	for _, run := range runs {
		for range int(run.count) {
			places[level[i]].X = mean(run) + float64(i)
			i++
		}
	}
}
