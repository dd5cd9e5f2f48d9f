package main

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/upstar-cgt/upstar/core/calc"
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

// longPatience is where a run of againstRelease is stopped.
const longPatience = 20 * time.Second

// againstRelease runs the longest lines once each, natively. Where both builds finish, their answers must agree.
func (b *bencher) againstRelease() {
	const title = "Long lines, one native run each"
	lines := []string{"temperature(domineering(2,40))"}
	for _, board := range middleGames() {
		lines = append(lines, `outcome(clobber("`+board+`"))`)
	}
	cell := func(elapsed time.Duration) string {
		if elapsed >= longPatience {
			return "> " + duration(longPatience)
		}
		return duration(elapsed)
	}
	add := b.table(title, "line", "answer", "native", "release, run beside")
	for _, line := range lines {
		if !b.wanted(line) && !b.wanted(title) {
			continue
		}
		start := time.Now()
		answer := calc.Evaluate(line, calc.Options{Memory: benchMemory, Timeout: longPatience})[0]
		elapsed := time.Since(start)
		if answer.Error != nil && elapsed < longPatience {
			b.err = fmt.Errorf("%s: %s", line, answer.Error.Message)
		}
		theirs, theirTime := b.runRelease(line)
		if answer.Error == nil && theirs != "" && theirs != answer.Text {
			b.err = fmt.Errorf("%s is %s here, and %s in the release", line, answer.Text, theirs)
		}
		add(trial{sheet: line}.label(), answer.Text, cell(elapsed), cell(theirTime))
	}
}

// runRelease returns no answer if there is no release to run, or if it was stopped.
func (b *bencher) runRelease(line string) (answer string, elapsed time.Duration) {
	if b.release == "" {
		return "", 0
	}
	limit, cancel := context.WithTimeout(context.Background(), longPatience)
	defer cancel()
	start := time.Now()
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
