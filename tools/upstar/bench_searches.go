package main

import "time"

// A searchRow is a search with its target, which is timed on one core and on two.
type searchRow struct {
	trial
	target string
}

func searchRows() []searchRow {
	return []searchRow{
		{equals(`maxBy([domineering(b) for b in grids(4,4,".#")], temperature)`, "{3*|-1/2}"), duration(time.Second) + " in the browser"},
		{equals(`[r[2] for r in census(grids(4,5,".#"), b -> outcome(domineering(b)))]`, "[256284, 392067, 329773, 70452]"), "1.7× on two cores"},
		{equals(`len(census(trees(13), G -> temperature(snort(G))))`, "56"), "1.7× on two cores"},
	}
}

func (b *bencher) searches() {
	const title = "Searches"
	add := b.table(title, "line", "native, 1 core", "2 cores", "gain", "browser, 1 core", "2 cores", "gain", "target")
	for _, row := range searchRows() {
		if !b.wanted(row.sheet) && !b.wanted(title) {
			continue
		}
		cells := []string{row.label()}
		row.jobs = 1
		one := b.measure(row.trial)
		row.jobs = 2
		two := b.measure(row.trial)
		for _, times := range [][2]time.Duration{{one.native.time, two.native.time}, {one.browser.time, two.browser.time}} {
			cells = append(cells, duration(times[0]), duration(times[1]), figure("%.2f×", times[0].Seconds()/times[1].Seconds()))
		}
		add(append(cells, row.target)...)
	}
}
