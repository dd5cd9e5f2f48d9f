package main

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

func largeRows() []peerRow {
	row := func(size, answer string, seconds float64) peerRow {
		return peerRow{trial: equals("outcome(domineering("+size+"))", `"`+answer+`"`), peer: "Obsequi", seconds: seconds}
	}
	return []peerRow{row("8,7", "L", 0.5), row("6,9", "L", 0.8), row("8,8", "N", 1.3), row("4,13", "P", 2.2), row("7,9", "R", 2.9)}
}

// cliffRows are one size up from the everyday, and their budgets are for a native run.
func cliffRows() []budgetRow {
	const fights, instant = "sum([{3×n+1|{n|-2×n}} for n in 1..30])", 200 * time.Millisecond
	return []budgetRow{
		{equals(`amazons("x`+strings.Repeat(".", 40)+`o")`, "±39"), time.Second},
		{equals("*1000 + {1|0}", "{1*1000|*1000}"), instant},
		{equals("*200 + tiny(1) > *200", "true"), instant},
		{trial{sheet: `winningMoves(nim(100,200,300) + domineering(3,3), "L")`, claim: "len(G) == 2"}, instant},
		{equals("ordinalSum(1, 1000000)", "1000001"), instant},
		{equals("mean("+fights+")", "2385/4"), time.Second},
		{equals("leftStop("+fights+")", "623"), time.Second},
		{equals("rightStop("+fights+")", "569"), time.Second},
		{equals("outcome("+fights+")", `"L"`), time.Second},
	}
}

func (b *bencher) cliffs() {
	add := b.table("One size up", timingColumns("native budget")...)
	for _, row := range cliffRows() {
		if b.wanted(row.sheet) || b.wanted("One size up") {
			add(b.measure(row.trial).cells(row.trial, duration(row.budget))...)
		}
	}
}

// longLines are too slow to repeat or to run in the browser. Their budgets are for a native run.
func (b *bencher) longLines() {
	const title = "Long lines, one native run each"
	add := b.table(title, "line", "native", "heap", "budget")
	for _, row := range []budgetRow{
		{trial{sheet: "temperature(domineering(2,40))", shows: "19/16"}, 5 * time.Second},
		{trial{sheet: "outcome(domineering(9,9))", shows: `"N"`}, 10 * time.Minute},
	} {
		if b.wanted(row.sheet) || b.wanted(title) {
			s := b.runOnce(row.trial)
			add(row.label(), duration(s.time), mebibytes(s.bytes), duration(row.budget))
		}
	}
}

// runOnce runs a trial natively, and fails unless the answer is what the trial shows, if it names one.
func (b *bencher) runOnce(t trial) (s sample) {
	s, b.err = runNatively(t)
	if s.answer.Error != nil || t.shows != "" && s.answer.Text != t.shows {
		b.err = fmt.Errorf("%s gave %q (%v), not %s", t.sheet, s.answer.Text, s.answer.Error, t.shows)
	}
	return s
}

// againstRelease runs each middle game here and in an earlier build. Where that finishes, the answers must agree.
func (b *bencher) againstRelease() {
	const title = "Clobber middle games, one native run each"
	add := b.table(title, "line", "answer", "native", "release, run beside", "ratio")
	var ratios []float64
	for _, board := range middleGames() {
		t := trial{sheet: `outcome(clobber("` + board + `"))`}
		if !b.wanted(t.sheet) && !b.wanted(title) {
			continue
		}
		var theirs time.Duration
		t.shows, theirs = b.runRelease(t.sheet)
		if b.err != nil {
			return
		}
		s, over := b.runOnce(t), ""
		if theirs >= releasePatience {
			over = "> "
		} else {
			ratios = append(ratios, theirs.Seconds()/s.time.Seconds())
		}
		add(t.label(), s.answer.Text, duration(s.time), over+duration(theirs), over+ratio(theirs.Seconds()/s.time.Seconds()))
	}
	if len(ratios) > 1 {
		add("geometric mean", "", "", "", ratio(geometricMean(ratios)))
	}
}

const releasePatience = 3 * time.Minute

// runRelease returns no answer if there is no release to run, or if it was stopped.
func (b *bencher) runRelease(line string) (answer string, elapsed time.Duration) {
	if b.release == "" {
		return "", 0
	}
	start := time.Now()
	limit, cancel := context.WithTimeout(context.Background(), releasePatience)
	defer cancel()
	out, err := exec.CommandContext(limit, b.release, "eval", "--memory", "2GiB", line).Output()
	if err != nil && limit.Err() == nil {
		b.err = fmt.Errorf("%s on %s: %w", b.release, line, err)
	}
	return strings.TrimSpace(string(out)), time.Since(start)
}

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
