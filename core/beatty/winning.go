package beatty

import (
	"fmt"
	"iter"
	"math/big"

	"github.com/upstar-cgt/upstar/core/work"
)

// nearby is how many pairs at each likely place are tried before a long window is searched through.
const nearby = 64

// WinningMove returns the piles after a winning move, in the order given, or false from a P-position.
// A ruleset that was built for an α answers for piles of any size; a star or one's own solves a board.
func (r *Ruleset) WinningMove(m *work.Meter, position Piles) (Piles, bool) {
	sorted := position.sorted()
	after, ok := r.winningMove(m, sorted)
	if !sorted.equal(position) {
		after = after.mirror()
	}
	return after, ok
}

func (r *Ruleset) winningMove(m *work.Meter, from Piles) (Piles, bool) {
	if p := r.pairs; p != nil {
		n, isA := p.isA(m, from.X)
		if !isA {
			return Piles{from.X, p.a(m, sub(from.X, n))}, true
		}
		if b := p.b(m, n); from.Y.Cmp(b) >= 0 {
			return Piles{from.X, b}, from.Y.Cmp(b) > 0
		}
		if r.window != nil {
			to, ok := r.descend(m, p, from, n, r.window(m))
			if !ok {
				work.Halt(fmt.Errorf("no move leads from %v to a pair, though the ruleset was built to have one", from))
			}
			return to, true
		}
	}
	losses, moves := r.kept(m, &r.losses, from, r.Solve), r.kept(m, &r.moves, from, r.moveBoard)
	x, y := losses.cell(from)
	return moveInto(m, moves, losses, x, y)
}

// descend looks for a move to an earlier pair from (A(n), y) with A(n) ≤ y < B(n).
func (r *Ruleset) descend(m *work.Meter, p *Pairs, from Piles, n, window *big.Int) (Piles, bool) {
	leads := func(to Piles) bool {
		move := from.Minus(to)
		return !move.isNegative() && r.IsMove(m, move)
	}
	for h := range p.likelyTargets(m, from, n, window) {
		if h.Sign() >= 0 && h.Cmp(n) < 0 {
			if to := p.Pair(m, h); leads(to) {
				return to, true
			}
		}
	}
	for h := plus(n, -1); h.Sign() >= 0 && sub(n, h).Cmp(window) <= 0; h = plus(h, -1) {
		if to := p.Pair(m, h); leads(to) {
			return to, true
		} else if leads(to.mirror()) {
			return to.mirror(), true
		}
	}
	return Piles{}, false
}

// likelyTargets yields the pairs that each clause aims at: pair 0, those that the band reaches,
// and those just before pair n. The rest spare a search through a long window.
func (p *Pairs) likelyTargets(m *work.Meter, from Piles, n, window *big.Int) iter.Seq[*big.Int] {
	return func(yield func(*big.Int) bool) {
		run := func(first *big.Int, count, step int) bool {
			for i := range count {
				if !yield(plus(first, i*step)) {
					return false
				}
			}
			return true
		}
		level := func(d int) *big.Int { return p.reaching(m, plus(from.gap(), d)) }
		_ = yield(num(0)) && run(plus(level(1), -1), 2, 1) && run(plus(n, -1), atMost(window, nearby), -1) &&
			yield(sub(from.Y, p.index(m, from.Y))) && window.Cmp(num(nearby)) > 0 &&
			run(sub(n, window), nearby, 1) && run(plus(sub(n, new(big.Int).Rsh(window, 1)), -2), 5, 1) &&
			run(plus(level(0), -2), 4, 1) && run(plus(level(-1), -2), 4, 1) && run(plus(level(2), -2), 4, 1)
	}
}
