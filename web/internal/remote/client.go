package remote

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/upstar-cgt/upstar/internal/card"
)

const (
	// patience is how long a worker with work to do may be silent before it is replaced,
	// and stopPatience how long after it was told to stop.
	patience     = 15 * time.Second
	stopPatience = 2 * time.Second

	// showEvery is how often the counts in the progress of one line change.
	showEvery = 300 * time.Millisecond

	lostWorker = "the engine gave out, perhaps for lack of memory, and has been started again"
)

// A Worker is the window's end of the line.
type Worker interface {
	Send(request string)
	// End ends the worker. Nothing more is heard from it.
	End()
}

// A Client serves any number of sheets from one worker, which it replaces if that dies or
// falls silent. It is for a single thread, as in a browser: its callbacks come later, never
// during the call that they were given to.
type Client struct {
	// OnProgress, if set, is called when [Client.Progress] has changed.
	OnProgress func()

	start    func(receive func(reply string), died func()) Worker
	worker   Worker
	watchdog *time.Timer
	memory   int64
	lastID   int
	calls    map[int]*call
	progress *card.Progress
	shownAt  time.Time // when the progress was last set

	reference *card.Reference
	// awaitingReference holds what to call when the reference comes, so that it is asked for only once.
	awaitingReference []func()
}

type call struct {
	request
	receive func(reply)
	// lastTry marks a call that is not to be repeated if the worker is lost.
	lastTry, stopped bool
}

// NewClient returns a client that gets its workers from start.
func NewClient(start func(receive func(reply string), died func()) Worker) *Client {
	return &Client{start: start, calls: map[int]*call{}}
}

// SetMemory sets the budget, in bytes, of the work that is asked for from now on.
func (c *Client) SetMemory(bytes int64) { c.memory = bytes }

// Progress describes long work, and is nil when there is none.
func (c *Client) Progress() *card.Progress { return c.progress }

// Stop ends all work under way. Lines without an answer get cards marked Stopped.
func (c *Client) Stop() {
	if len(c.calls) == 0 {
		return
	}
	for _, call := range c.calls {
		call.lastTry, call.stopped = true, true
	}
	c.worker.Send(encode(request{Stop: true}))
	c.watch(stopPatience)
}

// Ask gives done the card of the last of the lines, as a query changes it.
func (c *Client) Ask(lines []string, query card.Query, done func(*card.Card)) (cancel func()) {
	return c.call(request{Ask: &askRequest{lines, query}}, func(r reply) {
		if r.Done {
			done(cmp.Or(r.Card, failedCard(lines[len(lines)-1], r.Failure)))
		}
	})
}

// Evaluate gives done the public JSON of a sheet's results, or why there is none.
func (c *Client) Evaluate(e Evaluation, done func(results, failure string)) {
	c.call(request{Evaluate: &e}, func(r reply) {
		if r.Done {
			done(string(r.Results), r.Failure)
		}
	})
}

// Gate checks the built-in claims. A verdict may be reported more than once.
// If the check is cut short, the last report says why.
func (c *Client) Gate(report func(verdicts []Verdict, done bool, failure string)) (cancel func()) {
	return c.call(request{Gate: true}, func(r reply) { report(r.Verdicts, r.Done, r.Failure) })
}

// Reference returns the description of the language if it is at hand.
// If not it returns nil, and calls arrived when it is.
func (c *Client) Reference(arrived func()) *card.Reference {
	if c.reference == nil {
		c.awaitingReference = append(c.awaitingReference, arrived)
		if len(c.awaitingReference) == 1 {
			c.call(request{Reference: true}, c.receiveReference)
		}
	}
	return c.reference
}

func (c *Client) receiveReference(r reply) {
	if r.Reference == nil && !r.Done {
		return
	}
	waiting := c.awaitingReference
	c.awaitingReference = nil
	if r.Reference != nil {
		c.reference = r.Reference
		for _, arrived := range waiting {
			arrived()
		}
	}
}

func failedCard(input, failure string) *card.Card {
	return &card.Card{Input: input, Kind: "error", Error: &card.Error{Message: failure, Stopped: true}}
}

func (c *Client) call(r request, receive func(reply)) (cancel func()) {
	c.lastID++
	r.ID, r.Memory = c.lastID, c.memory
	if len(c.calls) == 0 {
		c.unwatch() // an idle worker has had nothing to say
	}
	c.calls[r.ID] = &call{request: r, receive: receive}
	c.send(r)
	return func() {
		if c.calls[r.ID] != nil {
			delete(c.calls, r.ID)
			c.worker.Send(encode(request{Cancel: r.ID}))
			c.settle()
		}
	}
}

func (c *Client) send(r request) {
	if c.worker == nil {
		c.worker = c.start(c.receive, c.replaceWorker)
	}
	c.worker.Send(encode(r))
	if c.watchdog == nil {
		c.watch(patience)
	}
}

func (c *Client) receive(message string) {
	var r reply
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		panic(err) // both ends are one program
	}
	c.watch(patience)
	call := c.calls[r.ID]
	if call == nil {
		return
	}
	if r.Progress != nil && c.isNews(r.Progress) {
		c.setProgress(r.Progress)
	}
	if r.Done {
		delete(c.calls, r.ID)
		if call.Gate && call.stopped {
			r.Failure = errStopped.Error()
		}
	}
	call.receive(r)
	c.settle()
}

// settle notes when nothing is left to wait for.
func (c *Client) settle() {
	if len(c.calls) == 0 && c.progress != nil {
		c.setProgress(nil)
	}
}

// isNews reports whether some progress is worth showing. Drawing it takes from the cores that are doing the work.
func (c *Client) isNews(p *card.Progress) bool {
	shown := c.progress
	if shown == nil || p.Line != shown.Line || (p.Search == nil) != (shown.Search == nil) {
		return true
	}
	return *p != *shown && time.Since(c.shownAt) >= showEvery
}

func (c *Client) setProgress(p *card.Progress) {
	c.progress, c.shownAt = p, time.Now()
	if c.OnProgress != nil {
		c.OnProgress()
	}
}

// watch replaces the worker if work is still wanted after so long without word from it.
func (c *Client) watch(wait time.Duration) {
	c.unwatch()
	c.watchdog = time.AfterFunc(wait, func() {
		if c.watchdog = nil; len(c.calls) > 0 {
			c.replaceWorker()
		}
	})
}

func (c *Client) unwatch() {
	if c.watchdog != nil {
		c.watchdog.Stop()
		c.watchdog = nil
	}
}

// replaceWorker gives each call one more try on a new worker.
func (c *Client) replaceWorker() {
	c.worker.End()
	c.worker = nil
	c.unwatch()
	var lost []*call
	for _, id := range slices.Sorted(maps.Keys(c.calls)) {
		if call := c.calls[id]; call.lastTry {
			delete(c.calls, id)
			lost = append(lost, call)
		} else {
			call.lastTry = true
			c.send(call.request)
		}
	}
	for _, call := range lost {
		failure := lostWorker
		if call.stopped {
			failure = errStopped.Error()
		}
		call.receive(reply{ID: call.ID, Done: true, Failure: failure})
	}
	c.settle()
}
