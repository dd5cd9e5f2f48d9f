package remote

import "github.com/upstar-cgt/upstar/internal/card"

// quickReports is how many reports of progress, each worth [reportEvery] of work, a question may take in the quick lane.
const quickReports = 3

// Lanes answers questions on two workers, so that slow ones hold up only each other.
// The second worker starts when it is first needed.
type Lanes struct{ Quick, Slow *Client }

// Ask is [Client.Ask]. It calls slow if the question moves to the slow lane.
func (l Lanes) Ask(lines []string, query card.Query, slow func(), done func(*card.Card)) (cancel func()) {
	var current func()
	reports := 0
	current = l.Quick.call(request{Ask: &askRequest{lines, query}}, func(r reply) {
		if r.Progress != nil {
			reports++
		}
		switch {
		case r.Card != nil:
			done(r.Card)
		case r.Done:
			done(failedCard(lines[len(lines)-1], r.Failure))
		case reports > quickReports:
			current()
			current = l.Slow.Ask(lines, query, done)
			slow()
		}
	})
	return func() { current() }
}
