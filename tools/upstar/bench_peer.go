package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// mcgsInput writes a board of alternating marks as MCGS reads it, with Left to move.
func mcgsInput(ruleset, marks string, rows, columns int) string {
	lines := make([]string, rows)
	for row := range lines {
		lines[row] = strings.Repeat(marks, columns+1)[row%len(marks):][:columns]
	}
	return fmt.Sprintf("[%s] %s {B}", ruleset, strings.Join(lines, "|"))
}

var mcgsWin = regexp.MustCompile(`Got: Win\s+Time \(ms\): ([0-9.]+)`)

// runMCGS returns the time that MCGS reports for its search, which leaves out its start-up.
// The first player wins each of the boards that it is given.
func runMCGS(program, input string) (s sample, _ error) {
	output, err := exec.Command(program, input).CombinedOutput()
	if err != nil {
		return s, fmt.Errorf("running MCGS: %w %.200s", err, output)
	}
	found := mcgsWin.FindSubmatch(output)
	if found == nil {
		return s, fmt.Errorf("MCGS reported no win for %s: %.200q", input, output)
	}
	s.time, err = time.ParseDuration(string(found[1]) + "ms")
	return s, err
}
