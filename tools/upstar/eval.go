package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/core/notation"
)

// An answerer prints each line's result: values on stdout, and notes and errors on stderr.
type answerer struct {
	session        *calc.Session
	json           bool
	stdout, stderr io.Writer
	failed         bool
}

func evalFrom(stdin io.Reader) func([]string, io.Writer, io.Writer) error {
	return func(args []string, stdout, stderr io.Writer) error {
		var o calc.Options
		a := &answerer{stdout: stdout, stderr: stderr}
		flags := limitFlags("eval", &o, stderr)
		flags.Func("format", "print in `ascii`, unicode or latex", func(name string) error {
			o.Format = name
			_, err := notation.ParseFormat(name)
			return err
		})
		flags.BoolVar(&o.Slashes, "slashes", false, "print {4||2|0} for {4|{2|0}}")
		flags.BoolVar(&a.json, "json", false, "print one JSON object a line")
		lines, err := parseFlags(flags, args)
		if err != nil {
			return err
		}
		keepNear(o.Memory)
		if file, ok := stdin.(*os.File); ok && len(lines) == 0 && term.IsTerminal(int(file.Fd())) {
			return prompt(file, a, o)
		}
		a.session = calc.NewSession(o)
		for _, line := range lines {
			a.answer(line)
		}
		if len(lines) == 0 {
			err = a.answerAll(stdin)
		}
		if err == nil && a.failed {
			err = errReported
		}
		return err
	}
}

// answerAll answers each line as soon as it is read, so that another program can converse with it.
func (a *answerer) answerAll(stdin io.Reader) error {
	reader := bufio.NewReader(decoded(stdin))
	var pending strings.Builder
	for {
		row, err := reader.ReadString('\n')
		held := pending.Len() > 0
		pending.WriteString(row)
		// Rows are held back only while a quoted board is open, which a row without quotes cannot change.
		if err == nil && held && !strings.ContainsAny(row, `"“”`) {
			continue
		}
		if lines := calc.Lines(strings.TrimRight(pending.String(), "\r\n")); err != nil || !calc.Unfinished(lines[len(lines)-1]) {
			a.answer(pending.String())
			pending.Reset()
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (a *answerer) answer(sheet string) {
	for _, line := range calc.Lines(sheet) {
		if r, ok := a.session.Line(line); ok {
			a.failed = a.failed || r.Error != nil
			a.print(r)
		}
	}
}

func (a *answerer) print(r calc.Result) {
	if a.json {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetEscapeHTML(false)
		encoder.Encode(r)
		return
	}
	if r.Error != nil {
		fmt.Fprintf(a.stderr, "error: %s\n%s", r.Error.Message, underline(r.Input, r.Error.Start, r.Error.End))
		a.offer(r.Readings)
		return
	}
	fmt.Fprintln(a.stdout, r.Text)
	for _, note := range r.Notes {
		fmt.Fprintln(a.stderr, "note:", note)
	}
	a.offer(r.Readings)
}

// offer prints each line that may have been meant, once.
func (a *answerer) offer(readings []calc.Reading) {
	for i, reading := range readings {
		if i == 0 || reading.Line != readings[i-1].Line {
			fmt.Fprintln(a.stderr, "DID YOU MEAN:", reading.Line)
		}
	}
}

// underline shows the part of a line around a span, and marks the span beneath it.
func underline(line string, start, end int) string {
	const margin, widest = 30, 60
	runes := []rune(strings.NewReplacer("\n", " ", "\t", " ").Replace(line))
	end = min(end, start+widest)
	from, to := max(start-margin, 0), min(end+margin, len(runes))
	before, after := "  ", ""
	if from > 0 {
		before = " …"
	}
	if to < len(runes) {
		after = "…"
	}
	return fmt.Sprintf("%s%s%s\n  %s%s\n", before, string(runes[from:to]), after, strings.Repeat(" ", start-from), strings.Repeat("~", max(end-start, 1)))
}
