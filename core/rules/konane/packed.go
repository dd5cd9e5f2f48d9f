package konane

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/search/bitboard"
	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// packed plays on a bitboard with Left's stones in plane A, Right's in B, and empty squares in both.
// A move's code holds its first square, its last, and the step between squares, six bits each.
type packed struct{}

// smallGroup is the most stones of a region whose value is cheaper than searching it again and again.
const smallGroup = 8

func (packed) Moves(moves []solver.Move, k solver.Key, side game.Side) []solver.Move {
	empty, own, other := k.A&k.B, k.A&^k.B, k.B&^k.A
	if side == game.Right {
		own, other = other, own
	}
	for _, step := range [...]int{1, int(k.Stride)} {
		up, down := own, own
		for length := 2 * step; up|down != 0; length += 2 * step {
			up = (up << step & other) << step & empty
			down = (down >> step & other) >> step & empty
			for ends := up; ends != 0; ends &= ends - 1 {
				to := bits.TrailingZeros64(ends)
				moves = append(moves, solver.NewMove(uint32(to-length|to<<6|step<<12), length/step))
			}
			for ends := down; ends != 0; ends &= ends - 1 {
				to := bits.TrailingZeros64(ends)
				moves = append(moves, solver.NewMove(uint32(to+length|to<<6|step<<12), length/step))
			}
		}
	}
	return moves
}

func (packed) Play(s *solver.Solver, k solver.Key, side game.Side, code uint32) {
	from, to, step := code&63, code>>6&63, code>>12
	for square := min(from, to); square <= max(from, to); square += step {
		k.A, k.B = k.A|1<<square, k.B|1<<square
	}
	if side == game.Left {
		k.B &^= 1 << to
	} else {
		k.A &^= 1 << to
	}
	split(s, k, false)
}

// split keeps the squares of the jumps that plain.Links follows. Each jump covers
// neighbouring squares, so the connected regions of those squares are independent.
func split(s *solver.Solver, k solver.Key, negated bool) {
	board, black, white := k.A|k.B, k.A&^k.B, k.B&^k.A
	var used uint64
	for grew := true; grew; {
		lastBlack, lastWhite := black, white
		for _, step := range [...]uint8{1, k.Stride} {
			for range 2 { // once for each colour as the jumper
				up := white & (black << step) & (board >> step)
				down := white & (black >> step) & (board << step)
				black |= up<<step | down>>step
				used |= up | down | (up|down)<<step | (up|down)>>step
				black, white = white, black
			}
		}
		grew = black != lastBlack || white != lastWhite
	}
	for used != 0 {
		region := bitboard.Region(used, k.Stride)
		used &^= region
		part := k
		part.A, part.B = k.A&region, k.B&region
		part.Method = solver.ProbeFirst.Above(smallGroup, bits.OnesCount64(part.A^part.B))
		bitboard.AddSymmetric(s, part, negated)
	}
}
