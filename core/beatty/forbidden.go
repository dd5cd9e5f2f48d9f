package beatty

import (
	"errors"
	"math"
	"math/big"

	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/work"
)

const (
	// witnessReach is how many pairs are tried as the lower end of a direct subtraction,
	// and boardWitnessReach how many for each cell of a whole board.
	witnessReach      = 1 << 24
	boardWitnessReach = 1 << 16
	// maxDoubts is how many likely witnesses may prove undecidable before the search ends.
	maxDoubts = 1000
	// maxJoins bounds the pairs of pairs that are subtracted to fill a board.
	maxJoins = 200_000_000
	// askedSide bounds the corner whose cells are asked about one by one.
	askedSide = 128
)

// A Join is two P-positions that a move leads between.
type Join struct{ From, To Piles }

// A candidate is the move (A(k)+a, B(k)+b) with k ≥ 1 and a, b each 0 or 1. Every direct subtraction is one.
type candidate struct {
	k    *big.Int
	pair Piles
	a, b bool
}

func (p *Pairs) candidate(m *work.Meter, move Piles) (candidate, bool) {
	k := sub(move.Y, p.index(m, move.Y))
	if k.Sign() == 0 {
		return candidate{}, false
	}
	x := p.a(m, k)
	if !within(sub(move.X, x), 0, 1) {
		return candidate{}, false
	}
	pair := Piles{x, p.b(m, k)}
	over := move.Minus(pair)
	return candidate{k, pair, over.X.Sign() > 0, over.Y.Sign() > 0}, within(over.Y, 0, 1)
}

// IsDirect reports whether the move is the difference of two pairs.
func (p *Pairs) IsDirect(m *work.Meter, move Piles) bool {
	return p.isDirect(m, move.sorted(), witnessReach)
}

// isDirect asks whether the points ({αn}, {βn}) enter the candidate's rectangle of the unit square.
// By Kronecker's theorem they are dense in the square, or for a quadratic α on the lines where F·u + E·v is an integer.
func (p *Pairs) isDirect(m *work.Meter, move Piles, reach int) bool {
	c, ok := p.candidate(m, move)
	if !ok {
		return false
	}
	switch p.alpha.Kind() {
	case exact.Algebraic, exact.Transcendental:
		return true
	case exact.Quadratic:
		f, h, e := p.polynomial[0], p.polynomial[2], p.atOne()
		line := sub(mul(h, c.k), add(mul(f, c.pair.X), mul(e, c.pair.Y)))
		switch {
		case e.Sign() > 0 && c.a && c.b:
			return line.Cmp(num(2)) >= 0
		case e.Sign() < 0 && c.a && !c.b:
			return sub(line, e).Cmp(num(2)) >= 0
		case e.Sign() < 0 && !c.a && c.b:
			return sub(f, line).Cmp(num(2)) >= 0
		}
		return true
	}
	if _, found := p.witness(m, c, move, reach); !found {
		work.Halt(work.Undecided(errors.New("this is not decided: no two known pairs differ by this move, " +
			"and only for an α that is known to be quadratic, or known not to be, does that settle it")))
	}
	return true
}

// atOne returns E, the minimal polynomial's value at 1.
func (p *Pairs) atOne() *big.Int { return add(add(p.polynomial[0], p.polynomial[1]), p.polynomial[2]) }

// DirectJoin looks among the first 16 million pairs for one that the move leads to from a later pair.
func (p *Pairs) DirectJoin(m *work.Meter, move Piles) (Join, bool) {
	move = move.sorted()
	if c, ok := p.candidate(m, move); ok {
		return p.witness(m, c, move, witnessReach)
	}
	return Join{}, false
}

// witness screens pairs by 64 bits of their fractional parts, and confirms a likely one exactly.
func (p *Pairs) witness(m *work.Meter, c candidate, move Piles, reach int) (join Join, found bool) {
	fraction := func(of *exact.Multiples, n *big.Int) uint64 {
		floor, _ := of.TryFloor(m, new(big.Int).Lsh(n, 64))
		if floor == nil {
			return 0
		}
		return floor.And(floor, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	}
	stepA, stepB, shiftA, shiftB := fraction(p.ofA, num(1)), fraction(p.ofB, num(1)), fraction(p.ofA, c.k), fraction(p.ofB, c.k)
	var u, v uint64
	for n, doubts := 0, 0; n < reach && doubts < maxDoubts; n, u, v = n+1, u+stepA, v+stepB {
		if n%64 == 0 {
			m.Tick()
		}
		if (u+shiftA < u) != c.a || (v+shiftB < v) != c.b {
			continue
		}
		err := m.Catch(work.ErrUndecided, func() { join = Join{p.Pair(m, plus(c.k, n)), p.Pair(m, num(n))} })
		if err == nil && join.From.Minus(join.To).equal(move) {
			return join, true
		}
		doubts++
	}
	return Join{}, false
}

// CrossedJoin returns a pair and the mirror image of another that the move leads between, if there are such.
func (p *Pairs) CrossedJoin(m *work.Meter, move Piles) (Join, bool) {
	move = move.sorted()
	if move.X.Sign() == 0 {
		return Join{}, false
	}
	// With h = j+1, g(x, h) = B(index(x + B(h))) − A(h) never decreases in h, and x + B(h) is a value of A
	// exactly when g(x−1, h) < g(x, h). So of the h with g(x, h) = y, the least is a witness if any is.
	h := plus(least(m, move.Y, func(j *big.Int) *big.Int {
		low := p.Pair(m, plus(j, 1))
		return sub(p.b(m, p.index(m, add(move.X, low.Y))), low.X)
	}), 1)
	to := p.Pair(m, h).mirror()
	from := p.Pair(m, p.index(m, add(move.X, to.X)))
	return Join{from, to}, from.Minus(to).equal(move)
}

func (p *Pairs) isSafe(m *work.Meter, move Piles) bool {
	_, crossed := p.CrossedJoin(m, move)
	return !crossed && !p.IsDirect(m, move)
}

// eachCandidate calls f with the candidates on a board.
func (p *Pairs) eachCandidate(m *work.Meter, side int, f func(x, y int)) {
	as, bs := p.below(m, side)
	for k := 1; k < len(bs); k++ {
		for corner := range 4 {
			if x, y := as[k]+corner&1, bs[k]+corner>>1; y < side {
				f(x, y)
			}
		}
	}
}

// Direct returns the direct subtractions on a board, and whether every cell could be decided.
func (p *Pairs) Direct(m *work.Meter, side int) (board *Board, complete bool) {
	board, complete = newBoard(m, side), true
	p.eachCandidate(m, side, func(x, y int) {
		err := m.Catch(work.ErrUndecided, func() {
			if p.isDirect(m, at(x, y), boardWitnessReach) {
				board.set(x, y)
			}
		})
		complete = complete && err == nil
	})
	return board, complete
}

// Crossed returns the crossed subtractions on a board, and whether every cell was decided.
func (p *Pairs) Crossed(m *work.Meter, side int) (board *Board, complete bool) {
	board = newBoard(m, side)
	// Joining pair n to the mirror image of pair h has y − x = D(n) + D(h), which bounds h. For α near 2
	// that bound is huge, and only a corner is filled, by asking about each cell.
	var rows *big.Int
	err := m.Catch(work.ErrUndecided, func() { rows = p.reaching(m, num(side/2+1)) })
	if err == nil && rows.Cmp(num(min(maxJoins/side, 200*side*side))) > 0 {
		err = m.Catch(work.ErrUndecided, func() {
			for y := range min(side, askedSide) {
				for x := range y {
					if _, ok := p.CrossedJoin(m, at(x, y)); ok {
						board.set(x, y)
					}
				}
			}
		})
		return board, err == nil && side <= askedSide
	}
	err = m.Catch(work.ErrUndecided, func() { p.subtractMirrors(m, board) })
	return board, err == nil
}

func (p *Pairs) subtractMirrors(m *work.Meter, board *Board) {
	if p.b(m, num(1)).Cmp(num(board.side)) >= 0 {
		return
	}
	var known [][2]int
	pair := func(n int) (a, b int) {
		for len(known) <= n {
			next := p.Pair(m, num(len(known)))
			known = append(known, [2]int{int(next.X.Int64()), int(next.Y.Int64())})
			reserve(m, int64(cap(known))*16)
		}
		return known[n][0], known[n][1]
	}
	for h, first := 1, 1; ; h++ {
		lowA, lowB := pair(h)
		for a, _ := pair(first); a < lowB; a, _ = pair(first) {
			first++
		}
		n := first
		for a, b := pair(n); b-lowA < board.side; a, b = pair(n) {
			board.set(a-lowB, b-lowA)
			n++
		}
		if m.Spend(1 + (n-first)/8); n == first {
			return
		}
	}
}
