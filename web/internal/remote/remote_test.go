package remote

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/upstar-cgt/upstar/internal/card"
)

// An echo answers each line with its own text. A line that is a duration takes that long,
// "hang" takes long without polling, "panic" panics, and "^" needs the line before.
type echo struct {
	Calculator
	card.Engine
	poll func() error
}

func (echo) Live(_ int64, poll func() error) card.Engine { return echo{poll: poll} }

func (echo) Progress() card.Progress { return card.Progress{Steps: 1} }

func (e echo) RunExcept(lines []string, skip func(int, []int) bool, report func(int, card.Card)) {
	for i := range lines {
		if !skip(i, nil) {
			report(i, e.Ask(lines, i, card.Query{}))
		}
	}
}

func (e echo) Ask(lines []string, i int, _ card.Query) card.Card {
	switch lines[i] {
	case "hang":
		time.Sleep(time.Hour)
	case "panic":
		panic("oops")
	case "^":
		return card.Card{Input: "^", Needs: []int{i - 1}}
	}
	for left, _ := time.ParseDuration(lines[i]); left > 0; left -= time.Millisecond {
		time.Sleep(time.Millisecond)
		if err := e.poll(); err != nil {
			return *failedCard(lines[i], err.Error())
		}
	}
	return card.Card{Input: lines[i]}
}

// A line joins a client to a server that runs in a goroutine, in simulated time.
type line struct {
	requests chan string
	events   chan func()
	receive  func(string)
	died     func()
	ended    bool
}

func (l *line) Send(request string) { l.requests <- request }

func (l *line) End() {
	l.ended = true
	close(l.requests)
}

type farEnd struct{ *line }

func (f farEnd) Send(reply string) {
	f.events <- func() {
		if !f.ended {
			f.receive(reply)
		}
	}
}

func (f farEnd) Receive(wait bool) (requests []string) {
	for wait && len(requests) == 0 || len(f.requests) > 0 {
		request, open := <-f.requests
		if !open {
			break
		}
		requests = append(requests, request)
	}
	return requests
}

// A window is a client with one sheet, and the event loop that it runs on.
type window struct {
	*Client
	sheet   *Sheet
	events  chan func()
	workers []*line
	changed []int
}

func inWindow(t *testing.T, test func(t *testing.T, w *window)) {
	synctest.Test(t, func(t *testing.T) {
		w := &window{events: make(chan func(), 1e4)}
		w.Client = NewClient(func(receive func(string), died func()) Worker {
			l := &line{requests: make(chan string, 100), events: w.events, receive: receive, died: died}
			w.workers = append(w.workers, l)
			go Serve(farEnd{l}, echo{})
			return l
		})
		w.sheet = w.NewSheet(func(row int) { w.changed = append(w.changed, row) })
		test(t, w)
		w.Stop()
		w.pass(2 * time.Hour)
		if w.worker != nil {
			w.worker.End()
		}
	})
}

func (w *window) pass(d time.Duration) {
	for end := time.After(d); ; {
		select {
		case event := <-w.events:
			event()
		case <-end:
			return
		}
	}
}

// set gives the sheet its lines, in rows numbered from 0, and lets a second pass.
func (w *window) set(lines ...string) {
	rows := make([]int, len(lines))
	for i := range rows {
		rows[i] = i
	}
	w.changed = nil
	w.sheet.Set(rows, lines)
	w.pass(time.Second)
}

// expect checks each row's card: its text, "…" while it is slow, or part of its error.
func (w *window) expect(t *testing.T, want ...string) {
	t.Helper()
	for row, text := range want {
		got := "…"
		if a := w.sheet.Answer(row); !a.Slow && a.Card.Error != nil {
			got = "error: " + a.Card.Error.Message
		} else if !a.Slow {
			got = a.Card.Input
		}
		if !strings.HasPrefix(got, text) {
			t.Errorf("row %d shows %q, want %q", row, got, text)
		}
	}
}

func TestOnlyAffectedCardsAreSent(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("a", "b", "^", "c")
		w.set("a", "B", "^", "c")
		w.expect(t, "a", "B", "^", "c")
		if !slices.Equal(w.changed, []int{1, 2}) {
			t.Errorf("rows %v changed, want the edited one and the one that needs it", w.changed)
		}
	})
}

func TestACardThatWasSentButDroppedIsSentAgain(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("a", "x")
		w.sheet.Set([]int{0, 1}, []string{"b", "x"})
		synctest.Wait() // the answer is on its way when the next key is pressed
		w.set("b", "y")
		w.expect(t, "b", "y")
	})
}

func TestStopAndNewerSheetsKeepTheWorker(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("a", "1h")
		w.expect(t, "a", "…")
		if w.Progress() == nil {
			t.Error("long work shows no progress")
		}
		w.Stop()
		w.pass(time.Second)
		w.expect(t, "a", "error: stopped")
		w.set("a", "2h")
		w.set("a", "b")
		w.expect(t, "a", "b")
		if len(w.workers) != 1 || w.Progress() != nil {
			t.Errorf("%d workers were started, and the progress is %v", len(w.workers), w.Progress())
		}
	})
}

func TestAStopHoldsEvenIfAKeyIsPressedBeforeTheWorkerHearsOfIt(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("a", "1h")
		w.Stop()
		w.set("b", "1h")
		w.set("c", "1h")
		w.expect(t, "c", "error: stopped")
		w.sheet.Rerun(1)
		w.pass(time.Second)
		w.expect(t, "c", "…")
	})
}

func TestACardIsOverdueEvenIfTheWorkerIsSilent(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("a")
		w.set("hang")
		if got := w.sheet.Answer(0); got.Card.Input != "a" || !got.Overdue {
			t.Errorf("got %+v", got)
		}
	})
}

func TestTheDigestOfStoredGamesNeverChanges(t *testing.T) {
	if got := Digest([]string{"1", "G := {5|1}"}, []int{1}, "play(G + nim(1, 2))"); got != "f17afaad1defa47a" {
		t.Errorf("the digest is %s", got)
	}
}

func TestJobsTakeTurns(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("20s")
		var answered []string
		for _, text := range []string{"5s", "quick"} {
			w.Ask([]string{text}, card.Query{}, func(c *card.Card) { answered = append(answered, c.Input) })
		}
		if w.pass(time.Second); !slices.Equal(answered, []string{"quick"}) {
			t.Errorf("after a second %q are answered", answered)
		}
		if w.pass(time.Minute); !slices.Equal(answered, []string{"quick", "5s"}) {
			t.Errorf("after a minute %q are answered", answered)
		}
		w.expect(t, "20s")
	})
}

func TestAQuickQuestionNeverWaitsLongHoweverManyCameBefore(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("20s")
		for range 5 {
			w.Ask([]string{"1h"}, card.Query{}, func(*card.Card) {})
		}
		for n := range 50 {
			w.pass(time.Second)
			answered := false
			w.Ask([]string{"10ms"}, card.Query{}, func(*card.Card) { answered = true })
			if w.pass(2 * firstTurn); !answered {
				t.Fatalf("question %d is still waiting", n)
			}
		}
	})
}

func TestASlowQuestionMovesToTheSlowLane(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		lanes := Lanes{Quick: w.Client, Slow: NewClient(w.start)}
		var events []string
		ask := func(text string) {
			lanes.Ask([]string{text}, card.Query{}, func() { events = append(events, "slow "+text) }, func(c *card.Card) { events = append(events, c.Input) })
		}
		ask("quick")
		if w.pass(time.Second); len(w.workers) != 1 {
			t.Errorf("a quick question started %d workers", len(w.workers))
		}
		ask("5s")
		for range 6 { // these would make it start again, were it on their worker
			w.pass(time.Second)
			w.Ask([]string{"quick"}, card.Query{}, func(*card.Card) {})
		}
		if want := []string{"quick", "slow 5s", "5s"}; !slices.Equal(events, want) {
			t.Errorf("got %q, want %q", events, want)
		}
		lanes.Slow.worker.End()
	})
}

func TestAPanicFailsOnlyItsJob(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("a", "panic")
		w.expect(t, "a", "error: a fault in Upstar: oops")
		w.set("a", "b")
		w.expect(t, "a", "b")
	})
}

func TestADeadWorkerIsReplacedAndItsWorkTriedOnceMore(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("a", "3s")
		w.workers[0].died()
		w.pass(4 * time.Second)
		w.expect(t, "a", "3s")

		w.set("a", "4s")
		w.workers[1].died()
		w.workers[2].died()
		w.expect(t, "a", "error: the engine gave out")
		w.set("a", "b")
		w.expect(t, "a", "b")
	})
}

func TestASilentWorkerIsReplaced(t *testing.T) {
	inWindow(t, func(t *testing.T, w *window) {
		w.set("hang")
		w.Stop()
		w.pass(2 * stopPatience)
		w.expect(t, "error: stopped")
		w.sheet.Rerun(0)
		w.pass(3 * patience)
		w.expect(t, "error: the engine gave out")
		w.set("b")
		w.expect(t, "b")
	})
}
