package gogame

import (
	"slices"

	"github.com/upstar-cgt/upstar/core/game"
	"github.com/upstar-cgt/upstar/core/internal/theory/ko"
)

// A Fight is a stretch of border, or a group, whose result may depend on who plays there.
type Fight struct {
	Points []Point
	// Positions holds the fight's sensible play. The first is the fight as it stands.
	// It is nil for an area that is too open to read.
	Positions []*Position
	// Fills lists the points that their owner must fill once the outside liberties are gone.
	Fills []Point
	// Depth is how many moves deep it was read, or 0 if every sensible line was read to its end.
	Depth int

	// dead and alive hold the unsettled stones whose fate turned out not to depend on who plays first.
	dead, alive []Point
}

// A Position of a fight is counted for Black, without the prisoners taken on the way to it.
type Position struct {
	// Stops holds the result with each player first. Where they are equal, the position is settled and has no options.
	Stops   [2]int
	Options [2][]Option
	// Value is the position as a short game, unless HasKo says that its play can repeat.
	Value game.Game
	HasKo bool

	number int
	// least and most bound every result.
	least, most int
}

// An Option is a move, with the prisoners that it takes: plus for Black, and minus for White.
type Option struct {
	Point     Point
	Prisoners int
	To        *Position
	// Ko is the point at which the stone may not be captured straight back, or Pass.
	Ko Point
}

// Settled reports whether nothing is to be gained by moving first.
func (p *Position) Settled() bool { return p.Options[Black] == nil }

// Hot reports whether the fight was read, and is worth a move.
func (f *Fight) Hot() bool { return f.Positions != nil && !f.Positions[0].Settled() }

// mostFightPoints is the most empty points that one fight is read with.
const mostFightPoints = 30

// contested marks the points that belong to some fight.
func (l *Life) contested() []bool {
	const looseArea = 12
	taken := make([]bool, len(l.colour))
	for _, p := range l.points {
		if l.Basis[p] == Proved || l.inSeki[p] {
			continue
		}
		black, white := l.steps[Black][p], l.steps[White][p]
		taken[p] = taken[p] || l.isOpen(p) && (max(black, white) <= 2 || max(black-white, white-black) <= 1 && (max(black, white) == 3 || l.survey.black[p]*l.Owner[p].Sign() < 2*looseShare))
		if l.colour[p] != Empty && (l.Status[p] == Weak || l.Status[p] == Unsettled) {
			taken[p] = true
			for _, near := range l.around(p) {
				taken[near] = taken[near] || l.isOpen(near) && !l.inSeki[near]
			}
		}
	}
	for _, c := range players { // the eye space of an unsettled group is at stake with it
		isSettledWall := func(p Point) bool { return l.stands(c, p) && l.Status[p] != Unsettled }
		for _, area := range l.pieces(func(p Point) bool { return l.Owner[p] == c }) {
			if !slices.ContainsFunc(area, func(p Point) bool { return l.touches(p, isSettledWall) }) {
				for _, p := range area {
					taken[p] = true
				}
			}
		}
	}
	isLoose := func(p Point) bool {
		return l.isOpen(p) && !l.inSeki[p] && max(l.survey.black[p], -l.survey.black[p]) < looseShare
	}
	for _, area := range l.pieces(isLoose) {
		for _, p := range area {
			taken[p] = taken[p] || len(area) >= looseArea
		}
	}
	for _, head := range l.heads() { // a dead chain is in a fight as a whole
		chain := l.Chain(head)
		if slices.ContainsFunc(chain, func(p Point) bool { return taken[p] }) {
			for _, p := range chain {
				taken[p] = true
			}
		}
	}
	return taken
}

// A charter makes the graph of a fight from what its reader finds.
type charter struct {
	*reader
	board *Board
	store *game.Store
	fight *Fight
	known map[stones]*Position
	// allowance is the number of nodes past which only the best move is followed.
	allowance int
}

// The limits on a fight's graph.
const (
	longestLine  = 12
	openingMoves = 6 // for each player, from the position as it stands
	laterMoves   = 2
	mostDetours  = 2
)

// A path says how a position was reached: in how many moves, who made the last, and how many were detours.
// A detour is a player's second move in a row, or a second choice.
type path struct {
	moves, detours int
	last           Colour
}

func (c *charter) add(p *Position) *Position {
	p.number = len(c.fight.Positions)
	c.fight.Positions = append(c.fight.Positions, p)
	return p
}

func (c *charter) settle(p *Position, count int) *Position {
	*p = Position{Stops: [2]int{count, count}, Value: c.store.Int(count), number: p.number, least: count, most: count}
	return p
}

// chart returns the position that some stones make.
func (c *charter) chart(s stones, way path) *Position {
	if p := c.known[s]; p != nil {
		return p
	}
	depth := max(c.depth-way.moves, min(c.depth, 4))
	p := c.add(&Position{HasKo: true}) // which it has if play comes back before it is finished
	p.Stops = [2]int{c.stop(s, Black, depth), c.stop(s, White, depth)}
	p.least, p.most = min(p.Stops[Black], p.Stops[White]), max(p.Stops[Black], p.Stops[White])
	c.known[s] = p
	if p.Stops[Black] > p.Stops[White] && way.moves < longestLine {
		for _, mover := range players {
			c.addOptions(p, turn{stones: s, mover: mover}, depth, way)
		}
	}
	c.finish(p)
	return p
}

func (c *charter) addOptions(p *Position, t turn, depth int, way path) {
	slack, most := 0, laterMoves
	if way.moves == 0 {
		slack, most = min(1, p.Stops[Black]-p.Stops[White]-1), openingMoves
	} else if c.nodes > c.allowance || way.detours > 0 {
		most = 1
	}
	for i, s := range c.goodSteps(t, depth, slack, most) {
		o := Option{Point: c.point(c.board, s.bit), Prisoners: t.mover.Sign() * s.gain}
		if s.ko.any() {
			o.Ko = c.point(c.board, s.ko.bit())
		}
		next := path{way.moves + 1, way.detours + min(i, 1), t.mover}
		if t.mover == way.last {
			next.detours++
		}
		// Far from the best line, a move is taken to end the fight with the result that was read for it.
		isFar := next.detours > mostDetours || next.detours > 1 && c.nodes > c.allowance
		if isFar && next.detours > way.detours && c.known[s.after] == nil {
			o.To = c.settle(c.add(&Position{}), t.mover.Sign()*s.rank-o.Prisoners)
		} else {
			o.To = c.chart(s.after, next)
		}
		p.Options[t.mover] = append(p.Options[t.mover], o)
	}
}

// finish works out a position from its options, which were read further than the position was.
func (c *charter) finish(p *Position) {
	var values [2][]game.Game
	hasKo := false
	for _, mover := range players {
		for i, o := range p.Options[mover] {
			stop := o.Prisoners + o.To.Stops[mover.Other()]
			if o.Ko != Pass {
				stop = p.Stops[mover] // the option's own stop would allow the recapture
			}
			if i == 0 || mover.Sign()*stop > mover.Sign()*p.Stops[mover] {
				p.Stops[mover] = stop
			}
			hasKo = hasKo || o.To.HasKo
			p.least, p.most = min(p.least, o.Prisoners+o.To.least), max(p.most, o.Prisoners+o.To.most)
			values[mover] = append(values[mover], c.store.Add(o.To.Value, c.store.Int(o.Prisoners)))
		}
	}
	if values[Black] == nil || values[White] == nil || p.Stops[Black] <= p.Stops[White] {
		c.settle(p, (p.Stops[Black]+p.Stops[White])/2)
		return
	}
	p.HasKo = hasKo
	if !hasKo {
		p.Value = c.store.Make(values[Black], values[White])
	}
}

// fills follows the play of a settled fight, and returns the points of a player's own territory that it is forced to fill.
func (c *charter) fills(l *Life) (points []Point) {
	loss := c.fight.Positions[0].Stops[Black] - c.count(c.start)
	if loss == 0 {
		return nil
	}
	t := turn{stones: c.start, mover: Black}
	if loss < 0 {
		t.mover = White
	}
	defender := t.mover.Other()
	for depth := c.depth; depth > 0 && len(points) < max(loss, -loss); depth-- {
		good := c.goodSteps(t, depth, 0, 1)
		if good == nil || t.mover == defender && -c.result(t.afterPass(), depth-1, -unbounded, unbounded) >= good[0].rank {
			t = t.afterPass()
			continue
		}
		if p := c.point(c.board, good[0].bit); t.mover == defender && l.Owner[p] == defender {
			points = append(points, p)
		}
		t = good[0].turnOf(t.mover.Other())
	}
	return points
}

// settleStones decides the unsettled stones of a settled fight. They are as a plain count
// sees them, unless the result is so far from that count that it must be wrong about them.
func (c *charter) settleStones(l *Life) {
	f := c.fight
	surprise := f.Positions[0].Stops[Black] - c.count(c.start)
	for _, owner := range players {
		living := c.living(c.start, owner)
		unsettled := c.where(l.Board, func(p Point) bool { return l.Status[p] == Unsettled && slices.Contains(f.Points, p) }).and(c.start[owner])
		gain := owner.Sign() * surprise
		for rest := unsettled; rest.any(); rest = rest.without(rest.first()) {
			p, seemsAlive := c.point(l.Board, rest.bit()), living.meets(rest.first())
			if seemsAlive && gain > -2*unsettled.len() || gain >= 2*unsettled.len() {
				f.alive = append(f.alive, p)
			} else {
				f.dead = append(f.dead, p)
			}
		}
	}
}

// Line returns the best play of the fight alone when a player starts, with Pass where a ko may not be retaken.
func (f *Fight) Line(first Colour) (line []Point) {
	p, banned := f.Positions[0], (*Position)(nil)
	for mover := first; !p.Settled() && len(line) < longestLine; mover = mover.Other() {
		var best *Option
		result := func(o *Option) int {
			if o.Ko != Pass {
				return mover.Sign() * p.Stops[mover]
			}
			return mover.Sign() * (o.Prisoners + o.To.Stops[mover.Other()])
		}
		for i := range p.Options[mover] {
			if o := &p.Options[mover][i]; o.To != banned && (best == nil || result(o) > result(best)) {
				best = o
			}
		}
		if best == nil {
			line, banned = append(line, Pass), nil
			continue
		}
		line, banned, p = append(line, best.Point), p, best.To
	}
	return line
}

// Graph returns the fight's play, for its thermographs.
func (f *Fight) Graph() *ko.Graph {
	g := &ko.Graph{Boards: make([]ko.Board, len(f.Positions)+1)}
	end := len(f.Positions)
	for i, p := range f.Positions {
		g.Bound = max(g.Bound, p.most+2, 2-p.least)
		for mover, options := range p.Options {
			for _, o := range options {
				move := ko.Move{To: o.To.number, Points: o.Prisoners}
				if o.To.Settled() {
					move = ko.Move{To: end, Points: o.Prisoners + o.To.Stops[Black]}
				}
				g.Boards[i][mover] = append(g.Boards[i][mover], move)
			}
		}
	}
	return g
}

// Starts reports whether a point is one of a player's first moves in the fight.
func (f *Fight) Starts(c Colour, p Point) bool {
	return slices.ContainsFunc(f.Positions[0].Options[c], func(o Option) bool { return o.Point == p })
}

// KoPoint returns the stone that a player's best move captures in a ko, or Pass.
func (f *Fight) KoPoint() Point {
	for _, c := range players {
		if options := f.Positions[0].Options[c]; len(options) > 0 && options[0].Ko != Pass {
			return options[0].Ko
		}
	}
	return Pass
}
