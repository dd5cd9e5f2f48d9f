// Command upstar serves and builds the calculator's page.
package main

import (
	"fmt"
	"io"
	"os"
)

var commands = map[string]func(args []string, stdout, stderr io.Writer) error{"serve": serve, "build": build}

func main() {
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: upstar serve [--addr HOST:PORT] | upstar build --out DIR")
		os.Exit(2)
	}
	if err := commands[os.Args[1]](os.Args[2:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "upstar:", err)
		os.Exit(1)
	}
}
