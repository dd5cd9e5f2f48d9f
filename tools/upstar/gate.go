package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/core/gate"
	"github.com/upstar-cgt/upstar/internal/essay"
)

func gateCommand(args []string, stdout, stderr io.Writer) error {
	var o calc.Options
	files, err := parseFlags(limitFlags("gate", &o, stderr), args)
	if err != nil {
		return err
	}
	keepNear(o.Memory)
	passed, failed := 0, 0
	check := func(name string, claims []gate.Claim) {
		gate.Check(claims, o, func(v gate.Verdict) {
			if v.Holds {
				passed++
				return
			}
			failed++
			fmt.Fprintf(stdout, "%s:%d: %s\n    %s\n", name, v.Line, strings.TrimSpace(v.Text), v.Reason)
		})
	}
	if len(files) == 0 {
		check("built-in", gate.Builtin())
	}
	for _, file := range files {
		claims, faults, err := readClaims(file)
		if err != nil {
			failed++
			fmt.Fprintln(stderr, "upstar:", err)
		}
		before := passed + failed
		for _, f := range faults {
			failed++
			fmt.Fprintf(stdout, "%s:%d: %v\n", file, f.Line, f.Err)
		}
		if check(file, claims); err == nil && passed+failed == before {
			fmt.Fprintf(stderr, "upstar: %s holds no claim\n", file)
		}
	}
	fmt.Fprintf(stdout, "%d passed, %d failed\n", passed, failed)
	if failed > 0 {
		return errReported
	}
	return nil
}

// readClaims reads a file in the way that its name asks for.
func readClaims(name string) (claims []gate.Claim, faults []essay.Fault, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(decoded(file))
	if err != nil {
		return nil, nil, err
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".html", ".htm", ".xhtml":
		claims, faults = essay.HTML(string(text))
	case ".md", ".markdown":
		claims, faults = essay.Markdown(string(text))
	default:
		claims = gate.Read(string(text))
	}
	return claims, faults, nil
}
