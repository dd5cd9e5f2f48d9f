package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"golang.org/x/term"
)

// A searchStatus shows a long search's progress on one line of a terminal. While the search
// runs it catches Ctrl-C, so that what has been found is printed before the tool exits.
type searchStatus struct {
	terminal    *os.File       // or nil
	interrupts  chan os.Signal // not nil during a long search
	interrupted bool
}

const eraseLine = "\r\x1b[K"

func (s *searchStatus) showOn(stderr io.Writer) {
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		s.terminal = file
	}
}

func (s *searchStatus) update(status string) {
	if s.interrupts == nil {
		s.interrupts = make(chan os.Signal, 1)
		signal.Notify(s.interrupts, os.Interrupt)
	}
	if s.terminal == nil {
		return
	}
	// A line that wraps could not be erased.
	if width, _, err := term.GetSize(int(s.terminal.Fd())); err == nil && width > 0 {
		status = fmt.Sprintf("%.*s", width-1, status)
	}
	fmt.Fprint(s.terminal, eraseLine, status)
}

func (s *searchStatus) poll() error {
	s.interrupted = s.interrupted || len(s.interrupts) > 0
	if s.interrupted {
		return errors.New("stopped")
	}
	return nil
}

// clear is called when a line is done.
func (s *searchStatus) clear() {
	if s.interrupts == nil {
		return
	}
	signal.Stop(s.interrupts)
	s.interrupts = nil
	if s.terminal != nil {
		fmt.Fprint(s.terminal, eraseLine)
	}
}
