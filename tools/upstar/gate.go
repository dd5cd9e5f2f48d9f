package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/core/gate"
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
		claims, err := readClaims(file)
		if err != nil {
			failed++
			fmt.Fprintln(stderr, "upstar:", err)
		}
		before := passed + failed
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

func readClaims(name string) ([]gate.Claim, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(decoded(file))
	if err != nil {
		return nil, err
	}
	return gate.Read(string(text)), nil
}
