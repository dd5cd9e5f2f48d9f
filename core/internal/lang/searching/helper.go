package searching

import (
	"errors"
	"slices"
	"time"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/work"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A task opens a search for a helper, or gives it a span. Either ends the helper's work on any other search,
// which is all that the zero task does.
type task struct {
	Search  int      `json:",omitempty"`
	Opening *opening `json:",omitempty"`
	Span    span     `json:",omitzero"`
	// Within is the time after which the helper hands back what it has of the span.
	Within time.Duration `json:",omitempty"`
}

// An opening holds all that a helper needs to make a search's call.
type opening struct {
	Lines  []string
	Call   string
	Shard  Shard
	Memory int64
	Known  map[string]*summary
}

// A Session is the evaluator that a helper works in.
type Session interface {
	// Statements links lines, and returns the statements of the last.
	Statements(lines []string) []*eval.Statement
	// Attempt runs f within the session's limits. If the store fills, it may run f again on a new evaluator.
	Attempt(f func(ev *eval.Evaluator)) error
}

var errDropped = errors.New("the search has been dropped")

// A helper does the spans that it is given.
type helper struct {
	port        card.Port
	listenEvery time.Duration
	listened    time.Time
	inbox       []task
	search      int // the one that is open

	session    Session
	runner     *Runner
	opening    *opening
	statements []*eval.Statement
	scanner    *scanner
}

// Help does tasks until the port is closed, and looks for new ones every so often during long work.
// It works in one session, which newSession makes with a budget, a poll function and a runner.
func Help(port card.Port, listenEvery time.Duration, newSession func(memory int64, poll func() error, r *Runner) Session) {
	h := &helper{port: port, listenEvery: listenEvery, runner: &Runner{busy: true}}
	for len(h.inbox) > 0 || h.listen(true) {
		t := h.inbox[0]
		h.inbox = h.inbox[1:]
		h.search = t.Search
		switch {
		case h.dropped():
		case t.Opening != nil:
			if h.session == nil {
				h.session = newSession(t.Opening.Memory, h.poll, h.runner)
			}
			h.open(t.Opening)
			port.Send(reply{Search: t.Search, Opened: true}.encode())
		case t.Search != 0:
			port.Send(reply{Search: t.Search, Part: h.do(t)}.encode())
		}
	}
}

func (h *helper) listen(wait bool) bool {
	messages := h.port.Receive(wait)
	for _, message := range messages {
		var t task
		decode(message, &t)
		h.inbox = append(h.inbox, t)
	}
	h.listened = time.Now()
	return len(messages) > 0
}

func (h *helper) dropped() bool {
	return slices.ContainsFunc(h.inbox, func(t task) bool { return t.Search != h.search })
}

func (h *helper) poll() error {
	if time.Since(h.listened) >= h.listenEvery {
		h.listen(false)
	}
	if h.dropped() {
		return errDropped
	}
	return nil
}

func (h *helper) open(o *opening) {
	h.opening, h.statements, h.scanner = o, h.session.Statements(o.Lines), nil
	h.runner.records = map[string]*record{}
	for call, known := range o.Known {
		h.runner.records[call] = &record{summary: *known}
	}
}

// do returns the part for the start of a task's span, or nil if its first step fails.
func (h *helper) do(t task) (p *part) {
	scan := func(ev *eval.Evaluator) {
		if h.scanner == nil || h.scanner.call.Evaluator != ev {
			h.scanner = nil // its store can go before the next is filled
			h.scanner = scannerFor(ev, h.statements, h.opening.Call)
			h.scanner.shard = h.opening.Shard
		}
		scanned := h.scanner.scan(t.Span, h.scanner.after(t.Within))
		h.scanner.putIntoWords(&scanned.summary)
		p = scanned
	}
	if err := h.session.Attempt(scan); errors.As(err, new(*work.MemoryError)) && t.Span != t.Span.first(1) {
		t.Span = t.Span.first(1)
		return h.do(t)
	}
	return p
}
