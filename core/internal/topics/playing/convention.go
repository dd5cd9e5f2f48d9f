package playing

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/play"
	"github.com/upstar-cgt/upstar/internal/card"
)

// A Result is how a game ends for the side to move, with best play.
type Result struct {
	Verdict Verdict
	// Length is how many moves a win or a loss takes, where play could otherwise go on for ever.
	Length int
}

// A Verdict is a result without its length. The better is the greater.
type Verdict int8

// Unknown means that the result was out of reach.
const (
	Loses Verdict = iota - 2
	Unknown
	Draws
	Wins
)

func (v Verdict) String() string {
	return map[Verdict]string{Loses: "loses", Unknown: "unknown", Draws: "draws", Wins: "wins"}[v]
}

// A Convention of play other than that of short games, whose moves are judged by their values.
type Convention struct {
	// Rule says what differs, for the start of a game.
	Rule string
	// StuckWins says that whoever cannot move wins.
	StuckWins bool
	// MayRepeat says that a turn can come again.
	MayRepeat bool
	// Prepare, if set, is called before the engine judges the choices of its own turn.
	Prepare func(t play.Turn)
	// Judge says how a turn ends. It may take long.
	Judge func(t play.Turn) Result
}

// A referee judges the moves of a match.
type referee interface {
	// best returns the choice to make, and its verdict. In a hurry it takes a bounded time.
	best(t play.Turn, choices []play.Choice, hurry bool) (int, Verdict)
	// hints fills in what is known of each choice, in a bounded time.
	hints(t play.Turn, choices []play.Choice, moves []card.PlayMove)
}

// byResults is the referee of a [Convention].
type byResults struct {
	ev *eval.Evaluator
	*Convention
	// visits counts how often a turn has come up in the match.
	visits func(t play.Turn) int
}

// hurriedSteps is how long moves are judged when an answer is not essential, about a second.
const hurriedSteps = 3_000_000

// after returns the result of a choice for the player who makes it.
func (c *Convention) after(t play.Turn, choice play.Choice) Result {
	r := c.Judge(t.After(choice))
	switch r.Verdict {
	case Wins:
		r.Verdict = Loses
	case Loses:
		r.Verdict = Wins
	}
	return r
}

// beats prefers the better verdict, then the quicker win or the slower loss.
func (r Result) beats(other Result) bool {
	if r.Verdict != other.Verdict {
		return r.Verdict > other.Verdict
	}
	return r.Verdict == Wins && r.Length < other.Length || r.Verdict == Loses && r.Length > other.Length
}

func (r byResults) best(t play.Turn, choices []play.Choice, hurry bool) (int, Verdict) {
	results := slices.Repeat([]Result{{Verdict: Unknown}}, len(choices))
	judge := func() {
		if r.Prepare != nil {
			r.Prepare(t)
		}
		for i, choice := range choices {
			results[i] = r.after(t, choice)
			if results[i] == (Result{Verdict: Wins}) {
				return
			}
		}
	}
	if hurry {
		r.ev.Meter.Try(hurriedSteps, judge)
	} else {
		judge()
	}
	best := 0
	for i, result := range results {
		// Of equally good moves the least tried is made. So even where lengths are not known, a move
		// that gets nearer the end is made in time, and a won game does not go round for ever.
		fresher := r.MayRepeat && result == results[best] && r.visits(t.After(choices[i])) < r.visits(t.After(choices[best]))
		if fresher || result.beats(results[best]) {
			best = i
		}
	}
	return best, results[best].Verdict
}

func (r byResults) hints(t play.Turn, choices []play.Choice, moves []card.PlayMove) {
	for i := range moves {
		moves[i].Verdict, moves[i].Hint = Unknown.String(), Unknown.String()
	}
	r.ev.Meter.Try(hurriedSteps, func() {
		for i, choice := range choices {
			verdict := r.after(t, choice).Verdict.String()
			moves[i].Verdict, moves[i].Hint = verdict, verdict
		}
	})
}

// WinningMoves returns the choices that win a turn.
func (c *Convention) WinningMoves(s *game.Store, t play.Turn) []play.Choice {
	return slices.DeleteFunc(t.Choices(s), func(choice play.Choice) bool { return c.after(t, choice).Verdict != Wins })
}
