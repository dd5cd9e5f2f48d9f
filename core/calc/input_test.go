package calc_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
)

func texts(sheet string) (answers []string) {
	for _, r := range calc.Evaluate(sheet, calc.Options{}) {
		answers = append(answers, answer(r))
	}
	return answers
}

func TestSheetsAsPeopleSaveThem(t *testing.T) {
	const clean = "# a sheet\nG := {1|-2}\nB := domineering(\"..#|...\")\nG + B\noutcome(G) == \"N\"\n"
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	want := texts(clean)
	for name, sheet := range map[string]string{
		"Windows":             "\ufeff" + replaced("\n", "\r\n"),
		"old Mac":             replaced("\n", "\r"),
		"indented":            replaced("\n", " \t\n\n    "),
		"word processor":      replaced("-", "−", `("`, "(“", `")`, "”)", `"N"`, "‘N’", " ", "\u00a0"),
		"invisible marks":     replaced("{", "\u200b{\u2009", ":=", "\u2060:="),
		"board on its rows":   replaced(`"..#|..."`, "\"\n\n   . . #\n   . . .\n\n\""),
		"board on CRLF rows":  replaced(`"..#|..."`, "\"..#\r\n...\""),
		"closing semicolons":  replaced("}\n", "};\n", "B\n", "B;\n"),
		"any letter case":     replaced("domineering", "Domineering", "outcome", "OUTCOME"),
		"full-width brackets": replaced("{", "｛", "}", "｝"),
	} {
		if got := texts(sheet); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAForgottenQuoteSpoilsOnlyItsLine(t *testing.T) {
	got := texts("domineering(\"..|..)\n{5|1} + 1\ntoads(\"T.F\")")
	if len(got) != 3 || !strings.Contains(got[0], "never closed") || got[1] != "\t{6|2}\n" || got[2] != "\t*\n" {
		t.Errorf("got %q", got)
	}
}
