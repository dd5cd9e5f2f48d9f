package searching

import (
	"runtime"
	"time"

	"github.com/upstar-cgt/upstar/core/work"
	"github.com/upstar-cgt/upstar/internal/card"
)

// minShare is the least memory that is worth giving a core.
const minShare = 32 << 20

// A Pool starts helpers when a search needs them. Their memory comes out of the budget of the evaluator that they help.
type Pool struct {
	// Cores is the most threads that work on a search, with the one that is asked.
	Cores int
	// Start starts a helper.
	Start func(share int64) card.Helper
	// LongAfter is the least time for which a search repays the cost of a record and of starting helpers.
	LongAfter time.Duration
	// ListenEvery is how long a span goes on between looks at what the helpers have sent.
	ListenEvery time.Duration

	helpers []card.Helper
	share   int64       // each helper's budget
	charged *work.Meter // with the helpers' budgets
	alone   bool        // no helper is to be started for this line
	lastID  int         // of the searches that helpers have been given
}

// hire starts the helpers, unless they are running. All the threads get equal shares of the memory that is left.
func (p *Pool) hire(m *work.Meter) {
	used, budget := m.Memory()
	count := min(int64(p.Cores), (budget-used)/minShare) - 1
	if p.helpers != nil || p.alone || count < 1 {
		return
	}
	p.share, p.charged = (budget-used)/(count+1), m
	m.Charge(count * p.share)
	for range count {
		p.helpers = append(p.helpers, p.Start(p.share))
	}
}

// Dismiss ends the helpers and takes back their memory. It reports whether there were any.
func (p *Pool) Dismiss() bool {
	if p.helpers == nil {
		return false
	}
	for _, helper := range p.helpers {
		helper.End()
	}
	p.charged.Charge(-int64(len(p.helpers)) * p.share)
	p.helpers, p.charged = nil, nil
	return true
}

// WorkAlone leaves the whole budget to one thread for the rest of the line, whose work does not fit in a share.
func (p *Pool) WorkAlone() { p.alone = true }

// InGoroutine starts a helper in a goroutine, which runs serve on the other end of the line.
func InGoroutine(serve func(card.Port)) card.Helper {
	// A helper has only a few shares at a time, but may be slow to hear that searches have come and gone.
	const room = 1024
	h := &goroutine{tasks: make(chan string, room), replies: make(chan string, room), ended: make(chan struct{})}
	go func() {
		defer close(h.ended)
		serve(goroutinePort{h})
	}()
	return h
}

type goroutine struct {
	tasks, replies chan string
	ended          chan struct{}
}

func (g *goroutine) Send(message string) { g.tasks <- message }

func (g *goroutine) Receive() (messages []string, alive bool) {
	runtime.Gosched() // under WebAssembly, goroutines take turns only when they yield
	for len(g.replies) > 0 {
		messages = append(messages, <-g.replies)
	}
	return messages, true
}

// End waits for the goroutine, so that its memory is free to be used again.
func (g *goroutine) End() {
	g.Send(encode(task{}))
	close(g.tasks)
	<-g.ended
}

type goroutinePort struct{ *goroutine }

func (p goroutinePort) Send(message string) { p.replies <- message }

func (p goroutinePort) Receive(wait bool) (messages []string) {
	runtime.Gosched()
	for wait && len(messages) == 0 || len(p.tasks) > 0 {
		message, open := <-p.tasks
		if !open {
			break
		}
		messages = append(messages, message)
	}
	return messages
}
