package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"time"
)

// A finishedGame is a line of the file that --go names. Moves counts those before the last two passes.
type finishedGame struct {
	Size, Moves int
	Score       float64
	SGF         string
}

func readFinishedGames(path string) (games []finishedGame, err error) {
	file, err := os.ReadFile(path)
	for decoder := json.NewDecoder(bytes.NewReader(file)); err == nil && decoder.More(); {
		games = append(games, finishedGame{})
		err = decoder.Decode(&games[len(games)-1])
	}
	return games, err
}

// goGames scores finished games, and the same games some moves earlier, against their recorded results.
func (b *bencher) goGames(path string) {
	if path == "" || !b.wanted("Go games") {
		return
	}
	games, err := readFinishedGames(path)
	if err != nil {
		b.err = err
		return
	}
	add := b.table("Go games", "on", "games", "a score", "the right score", "within a point", "proved", "proved and wrong", "native, median", "browser, median")
	for _, row := range []struct{ size, earlier int }{{9, 0}, {13, 0}, {19, 0}, {9, 6}, {13, 6}, {19, 6}} {
		var scored, right, near, proved, provedWrong int
		var native, browser []time.Duration
		for _, game := range games {
			if game.Size != row.size || b.err != nil {
				continue
			}
			t := trial{sheet: fmt.Sprintf(`score(goGame("%s", %d))`, game.SGF, game.Moves-row.earlier)}
			s, _ := runNatively(t)
			native, browser = append(native, s.time), append(browser, b.inBrowser(t, s))
			score, known := new(big.Rat).SetString(s.answer.Text)
			if !known {
				continue
			}
			points, _ := score.Float64()
			miss, isProved := math.Abs(points-game.Score), strings.HasPrefix(strings.Join(s.answer.Notes, ""), "Proved")
			scored++
			right += oneIf(miss == 0)
			near += oneIf(miss <= 1)
			proved += oneIf(isProved)
			provedWrong += oneIf(isProved && miss != 0)
		}
		if native == nil {
			continue
		}
		label := fmt.Sprintf("%d×%[1]d, finished", row.size)
		if row.earlier > 0 {
			label = fmt.Sprintf("%d×%[1]d, %d moves earlier", row.size, row.earlier)
		}
		share := func(n int) string { return fmt.Sprintf("%.0f%%", 100*float64(n)/float64(len(native))) }
		slices.Sort(native)
		slices.Sort(browser)
		add(label, fmt.Sprint(len(native)), share(scored), share(right), share(near), fmt.Sprint(proved), fmt.Sprint(provedWrong),
			duration(native[len(native)/2]), duration(browser[len(browser)/2]))
	}
}

// inBrowser times a trial once in the browser, if there is one, and fails unless the answer is the native one.
func (b *bencher) inBrowser(t trial, native sample) time.Duration {
	if b.browser == nil {
		return 0
	}
	s, err := b.browser.run(t)
	if err == nil && s.answer.Text != native.answer.Text {
		err = fmt.Errorf("%.80s: the browser gave %q, and this machine %q", t.sheet, s.answer.Text, native.answer.Text)
	}
	b.err = err
	return s.time
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
