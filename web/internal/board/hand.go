package board

import (
	"math"
	"slices"

	"github.com/upstar-cgt/upstar/internal/card"
)

// A Hand picks a move on one part of a sum, a touch at a time: a piece, where it goes, where it shoots.
type Hand struct {
	Play *card.Play
	Part int
	// Held lists the cells touched so far.
	Held []int
}

// An Offer is a target that leads to some legal moves.
type Offer struct {
	Target
	// Moves holds places in the play's moves. If there is only one, the touch makes it.
	// With none, the target is one that is held, and the touch lets go.
	Moves []int
	// Verdict is "wins" if one of the moves is known to win, and "loses" if all are known to lose.
	Verdict string
}

// Offers returns the targets of a part's picture that can be touched next.
func (h Hand) Offers(p *Picture) []Offer {
	targets := p.Targets
	if h.Play.Parts[h.Part].Board.Ruleset == "domineering" {
		targets = h.dominoes(p)
	}
	starting := map[int][]int{} // the moves that go on from Held, by their next cell
	for i, move := range h.Play.Moves {
		if move.Part == h.Part && len(move.Cells) > len(h.Held) && hasPrefix(move.Cells, h.Held) {
			next := move.Cells[len(h.Held)]
			starting[next] = append(starting[next], i)
		}
	}
	var offers []Offer
	for _, target := range targets {
		offer := Offer{Target: target, Verdict: "loses"}
		for _, i := range starting[target.Cells[0]] {
			if move := h.Play.Moves[i]; hasPrefix(move.Cells[len(h.Held):], target.Cells) {
				offer.Moves = append(offer.Moves, i)
				if offer.Verdict != "wins" && move.Verdict != "loses" {
					offer.Verdict = move.Verdict
				}
			}
		}
		if len(offer.Moves) == 1 {
			offer.Name = h.Play.Moves[offer.Moves[0]].Words
		}
		if offer.Moves == nil && slices.Contains(h.Held, target.Cells[0]) {
			offers = append(offers, Offer{Target: target})
		} else if offer.Moves != nil {
			offers = append(offers, offer)
		}
	}
	return offers
}

// dominoes returns a target across the two squares of each place for a domino, so that one touch lays it.
func (h Hand) dominoes(p *Picture) (targets []Target) {
	for _, move := range h.Play.Moves {
		if move.Part == h.Part {
			target := p.Targets[move.Cells[0]]
			target.Cells, target.At = move.Cells, target.At.towards(p.Targets[move.Cells[1]].At, 0.5)
			targets = append(targets, target)
		}
	}
	return targets
}

func hasPrefix(cells, prefix []int) bool {
	return len(cells) >= len(prefix) && slices.Equal(cells[:len(prefix)], prefix)
}

// Nearest returns the target that is nearest to a place, or 0 if there are none.
func Nearest(targets []Target, to XY) (best int) {
	distance := func(i int) float64 { return math.Hypot(targets[i].At.X-to.X, targets[i].At.Y-to.Y) }
	for i := range targets {
		if distance(i) < distance(best) {
			best = i
		}
	}
	return best
}

// Towards returns the target that an arrow key leads to from another: the nearest that lies
// that way, with straying to the side counted against it. With none that way, it stays.
func Towards(targets []Target, from int, direction XY) int {
	best, least := from, math.Inf(1)
	for i, target := range targets {
		x, y := target.At.X-targets[from].At.X, target.At.Y-targets[from].At.Y
		ahead, aside := x*direction.X+y*direction.Y, math.Abs(x*direction.Y-y*direction.X)
		if cost := ahead + 2*aside; ahead > 1 && cost < least {
			best, least = i, cost
		}
	}
	return best
}
