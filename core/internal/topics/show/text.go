package show

import (
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/dyadic"
	"github.com/upstar-cgt/upstar/core/exact"
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Text prints v, and reports whether in full. A game is abbreviated past 2,000 characters,
// and a list past the longest line that could be read back. A figure is described in words.
func Text(ev *eval.Evaluator, v eval.Value, style notation.Style) (text string, whole bool) {
	if figure, ok := v.(*eval.Figure); ok {
		var c card.Card
		figure.Draw(&c, card.Query{Unfold: true})
		return describe(c), true
	}
	return write(ev, v, style, syntax.MaxLineBytes)
}

// describe says in words what a figure's card holds.
func describe(c card.Card) string {
	var lines []string
	for _, fact := range c.Facts {
		lines = append(lines, fact.Label+": "+strings.TrimSpace(fact.Value+" "+fact.Words))
	}
	for _, figure := range c.Figures {
		if figure.Alt != "" {
			lines = append(lines, figure.Alt)
		}
	}
	return strings.Join(append(lines, c.Notes...), "\n")
}

type writer struct {
	ev          *eval.Evaluator
	style       notation.Style
	limit       int // on a list, in bytes
	out         strings.Builder
	abbreviated bool
	// game, if set, prints games in place of the style.
	game func(v eval.Value) string
}

func write(ev *eval.Evaluator, v eval.Value, style notation.Style, limit int) (text string, whole bool) {
	w := writer{ev: ev, style: style, limit: limit}
	w.value(v)
	return w.out.String(), !w.abbreviated
}

func (w *writer) pick(ascii, unicode, latex string) string {
	return [...]string{ascii, unicode, latex}[w.style.Format]
}

func (w *writer) value(v eval.Value) {
	switch v := v.(type) {
	case eval.List:
		w.list(v)
	case dyadic.Number:
		w.out.WriteString(w.style.Number(v))
	case exact.Real:
		w.out.WriteString([...]func() string{v.String, v.Unicode, v.LaTeX}[w.style.Format]())
	case bool:
		word := strconv.FormatBool(v)
		w.out.WriteString(w.pick(word, word, `\text{`+word+`}`))
	case string:
		w.out.WriteString(w.pick(syntax.Quote(v), syntax.Quote(v), stringLaTeX(v)))
	case eval.Object:
		w.out.WriteString(v.Text(w.style.Format))
	case *eval.Figure:
		w.out.WriteString(w.pick("(a figure)", "(a figure)", `\text{(a figure)}`))
	default:
		if w.game != nil {
			w.out.WriteString(w.game(v))
			return
		}
		text, whole := w.style.Game(w.ev.Store, w.ev.Game(v))
		w.out.WriteString(text)
		w.abbreviated = w.abbreviated || !whole
	}
}

func (w *writer) list(items eval.List) {
	m := w.ev.Store.Meter()
	m.Enter()
	w.out.WriteString("[")
	for i, item := range items {
		if i > 0 {
			w.out.WriteString(", ")
		}
		if m.Spend(4); w.out.Len() > w.limit {
			w.out.WriteString(w.pick("...", "…", `\ldots`))
			w.abbreviated = true
			break
		}
		w.value(item)
	}
	w.out.WriteString("]")
	m.Leave()
}

// stringLaTeX writes a string so that nothing in it acts as TeX.
func stringLaTeX(text string) string {
	return `\texttt{` + strings.NewReplacer(syntax.TeXEscapes...).Replace(syntax.Quote(text)) + `}`
}

// Definitions prints v in full, as lines that name the subgames that its games share.
func Definitions(ev *eval.Evaluator, v eval.Value) string {
	var lines []string
	games := 0
	w := writer{ev: ev, limit: 16 * syntax.MaxLineBytes, game: func(v eval.Value) string {
		prefix := "g"
		if games++; games > 1 {
			prefix += strconv.Itoa(games) + "_"
		}
		own := notation.Style{}.Definitions(ev.Store, ev.Game(v), prefix)
		lines = append(lines, own[:len(own)-1]...)
		return own[len(own)-1]
	}}
	if w.value(v); w.abbreviated {
		eval.Refuse("written out, this list is past the limit of 16 MiB")
	}
	return strings.Join(append(lines, w.out.String()), "\n")
}
