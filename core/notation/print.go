package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/game"
)

// maxBars is the longest run of bars printed; past it braces are clearer.
const maxBars = 4

// A printer stops writing at its limit, so its time does not depend on the length of the whole form.
type printer struct {
	Style
	store   *game.Store
	symbols symbols
	// defined gives the subgames that are printed by a name, as in [Style.Definitions].
	defined map[game.Game]string
	out     strings.Builder
	length  int
}

func (p *printer) print(g game.Game, depth int) (string, bool) {
	p.out.Reset()
	p.length = 0
	p.game(g, depth)
	return p.out.String(), p.length <= p.Limit
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out.WriteString(text)
		p.length += utf8.RuneCountInString(text)
	}
}

// game writes g down to a depth, or all of it if the depth is negative.
func (p *printer) game(g game.Game, depth int) {
	if p.length > p.Limit {
		return
	}
	p.store.Meter().Enter()
	defer p.store.Meter().Leave()
	name, named := p.name(g)
	switch {
	case named && name.inner == nil:
		p.write(name.text)
	case depth == 0:
		p.write(p.symbols.open, p.symbols.ellipsis, p.symbols.close)
	case named:
		p.write(name.text, "(")
		p.game(*name.inner, depth-1)
		p.write(")")
	case p.symmetric(g):
		p.plusMinus(Options(p.store, g, game.Left), depth)
	default:
		p.write(p.symbols.open)
		p.sides(g, depth)
		p.write(p.symbols.close)
	}
}

func (p *printer) symmetric(g game.Game) bool {
	s := p.store
	return p.defined == nil && s.Stop(g, game.Left).Add(s.Stop(g, game.Right)).Sign() == 0 && s.Neg(g) == g
}

func (p *printer) plusMinus(options []game.Game, depth int) {
	open, close := p.symbols.open, p.symbols.close
	if len(options) == 1 {
		open, close = "(", ")"
		if options[0].IsNumber() || p.inBraces(options[0]) {
			open, close = "", ""
		}
	}
	p.write(p.symbols.plusMinus, open)
	p.list(options, depth)
	p.write(close)
}

func (p *printer) inBraces(g game.Game) bool {
	_, named := p.name(g)
	return !named && !p.symmetric(g)
}

func (p *printer) list(options []game.Game, depth int) {
	for i, option := range options {
		if p.length > p.Limit {
			return
		}
		if i > 0 {
			p.write(",")
		}
		p.game(option, depth-1)
	}
}

func (p *printer) sides(g game.Game, depth int) {
	for side := range game.Side(2) {
		if side == game.Right {
			if bars := strings.Repeat(p.symbols.bar, p.bars(g)); p.Format == LaTeX {
				p.write(" ", bars, " ")
			} else {
				p.write(bars)
			}
		}
		if options := Options(p.store, g, side); p.barsInside(options) > 0 {
			p.sides(options[0], depth-1)
		} else {
			p.list(options, depth)
		}
	}
}

type barCounts struct{ game.Cache[game.Game, int] }

// bars returns the length of the run that splits g.
func (p *printer) bars(g game.Game) int {
	if !p.Slashes {
		return 1
	}
	return game.Memo[barCounts](p.store).Get(p.store, g, func() int {
		return 1 + max(p.barsInside(p.store.Options(g, game.Left)), p.barsInside(p.store.Options(g, game.Right)))
	})
}

// barsInside returns the run that splits a lone option printed without braces, or else 0.
func (p *printer) barsInside(options []game.Game) int {
	if !p.Slashes || len(options) != 1 || !p.inBraces(options[0]) {
		return 0
	}
	return p.bars(options[0]) % maxBars
}

// Definitions returns g in full, as lines that define its subgames and a last line that is g.
// Their length grows with the number of distinct subgames, however long the plain form.
// The names are prefix1, prefix2 and so on.
func (st Style) Definitions(s *game.Store, g game.Game, prefix string) []string {
	const inlineLimit = 24
	p := printer{Style: Style{Format: st.Format}, store: s, symbols: symbolsOf(st.Format), defined: map[game.Game]string{}}
	var lines []string
	var define func(g game.Game)
	define = func(g game.Game) {
		p.Limit = inlineLimit
		if name, ok := p.name(g); ok && name.inner == nil {
			return
		}
		if _, short := p.print(g, -1); short {
			return
		}
		s.Meter().Enter()
		if name, ok := p.name(g); ok {
			define(*name.inner)
		} else {
			for _, option := range append(Options(s, g, game.Left), Options(s, g, game.Right)...) {
				define(option)
			}
		}
		s.Meter().Leave()
		p.Limit = 1 << 62
		text, _ := p.print(g, -1)
		s.Meter().Charge(int64(2*len(text) + 64))
		p.defined[g] = prefix + strconv.Itoa(len(lines)+1)
		lines = append(lines, p.defined[g]+" := "+text)
	}
	define(g)
	p.Limit = 1 << 62
	last, _ := p.print(g, -1)
	return append(lines, last)
}
