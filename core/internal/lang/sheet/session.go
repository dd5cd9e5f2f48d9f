// Package sheet runs lines: it links each to the definitions that it uses, evaluates it within
// the time and memory allowed, and turns whatever stops it into an error on that line alone.
package sheet

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/syntax"
	"github.com/upstar-cgt/upstar/core/internal/topics/library"
	"github.com/upstar-cgt/upstar/core/internal/topics/show"
	"github.com/upstar-cgt/upstar/core/notation"
	"github.com/upstar-cgt/upstar/core/work"
	"github.com/upstar-cgt/upstar/internal/card"
)

// Limits says what a session may spend. Zero means the default memory, no timeout and no poll.
type Limits struct {
	Memory  int64
	Timeout time.Duration
	Poll    func() error
}

// A Session evaluates lines in one store, which it replaces when that is full.
type Session struct {
	limits     Limits
	table      *eval.Table
	ev         *eval.Evaluator
	parsed     recent[string, *syntax.Line]
	statements recent[key, *eval.Statement]
	// deadline ends the current line; sliceEnd, if set, only sets it aside.
	deadline, sliceEnd time.Time
	heap               heapWatch
}

// InternalFault starts the message of an error that is a bug in the calculator.
const InternalFault = "an internal fault stopped this line, which is a bug in Upstar: "

var errSetAside = errors.New("set aside")

// NewSession returns a session with an empty store.
func NewSession(limits Limits) *Session {
	s := &Session{limits: limits, table: library.Table()}
	s.renew()
	return s
}

func (s *Session) renew() { s.ev = eval.New(work.NewMeter(s.limits.Memory, s.poll), s.table) }

func (s *Session) poll() error {
	if s.limits.Poll != nil {
		if err := s.limits.Poll(); err != nil {
			return err
		}
	}
	now := time.Now()
	switch {
	case s.limits.Timeout > 0 && now.After(s.deadline):
		return fmt.Errorf("stopped at the timeout of %v", s.limits.Timeout)
	case !s.sliceEnd.IsZero() && now.After(s.sliceEnd):
		return errSetAside
	}
	return s.heap.check(now, s.ev.Store.Meter())
}

// attempt runs f. A full store is replaced, and f gets a second try if earlier lines had a real share in filling it.
func (s *Session) attempt(f func()) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%s%v", InternalFault, r)
			s.renew()
		}
	}()
	start := time.Now()
	s.deadline, s.heap = start.Add(s.limits.Timeout), heapWatch{due: start.Add(heapInterval)}
	for {
		before, budget := s.ev.Store.Meter().Memory()
		err = s.ev.Store.Meter().Do(f)
		var full *work.MemoryError
		if !errors.As(err, &full) {
			return err
		}
		s.renew()
		runtime.GC()
		if before <= budget/16 {
			return full
		}
	}
}

// answer starts a card for the line, and has finish complete it from the line's value.
func (s *Session) answer(line *Line, finish func(c *card.Card, v eval.Value)) (c card.Card, err error) {
	st := line.statement
	err = s.attempt(func() {
		c = card.Card{Input: line.text, Name: st.Name, Notes: slices.Clone(line.notes)}
		switch {
		case line.Empty():
		case line.isFunction() && st.Err == nil:
			text := st.Name + "(" + strings.Join(st.Params, ", ") + ")"
			c.Kind, c.Value = "function", card.Notation{ASCII: text, Unicode: text, LaTeX: `\text{` + strings.NewReplacer(syntax.TeXEscapes...).Replace(text) + `}`}
		default:
			v, notes := s.ev.Value(st)
			c.Kind, c.Notes = eval.Kind(v), append(c.Notes, notes...)
			finish(&c, v)
		}
	})
	if err != nil {
		c.Kind, c.Value, c.Error = "error", card.Notation{}, errorOf(line, err)
	}
	return c, err
}

func errorOf(line *Line, err error) *card.Error {
	var fault *syntax.Error
	if errors.As(err, &fault) {
		return &card.Error{Message: fault.Message, Start: fault.Start, End: fault.End}
	}
	end := utf8.RuneCountInString(strings.TrimRightFunc(line.text, unicode.IsSpace))
	span := syntax.Span{End: end}
	if body := line.statement.Body; body != nil {
		span = body.Span
	}
	return &card.Error{Message: err.Error(), Start: span.Start, End: span.End, Stopped: errors.As(err, new(*work.Interrupt))}
}

// Text answers a line with its value as text, which is returned beside a card that has no facts or figures.
func (s *Session) Text(line *Line, style notation.Style) (card.Card, string) {
	var text string
	c, _ := s.answer(line, func(c *card.Card, v eval.Value) {
		var whole bool
		if text, whole = show.Text(s.ev, v, style); !whole {
			c.Value.Abbreviated = true
			c.Notes = append(c.Notes, "This is an abbreviation: the whole is too long to print. Put definitions(…) round it to get all of it.")
		}
	})
	if c.Kind == "function" {
		text = [...]string{c.Value.ASCII, c.Value.Unicode, c.Value.LaTeX}[style.Format]
	}
	return c, text
}

// Check evaluates a line as a claim, and says why if it does not hold. A definition holds unless it is an error.
func (s *Session) Check(line *Line) (holds bool, reason string) {
	c, _ := s.answer(line, func(c *card.Card, v eval.Value) {
		if truth, ok := v.(bool); !line.Defines() && !truth {
			if reason = "this is a " + c.Kind + ", not a statement that is true or false"; ok {
				reason = show.Falsehood(s.ev, s.ev.Expr(line.statement))
			}
		}
	})
	if c.Error != nil {
		reason = c.Error.Message
	}
	return reason == "", reason
}
