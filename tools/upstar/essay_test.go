package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFalseClaimInAnEssayFailsTheGate(t *testing.T) {
	const essay = "\ufeffLet <up-star>G := {5|1}</up-star>; <up-star>1/0</up-star> is no claim.\r\n" +
		"So <up-star claim>mean(G) == 3</up-star>,\r\nand <up-star claim>temperature(G) &gt; LIMIT</up-star>.\r\n"
	for _, name := range []string{"essay.html", "essay.MD"} {
		file := filepath.Join(t.TempDir(), name)
		for limit, want := range map[string]struct {
			status int
			output string
		}{
			"1": {0, "2 passed, 0 failed\n"},
			"2": {1, file + ":3: temperature(G) > 2\n    false: it comes to 2 > 2\n1 passed, 1 failed\n"},
		} {
			if err := os.WriteFile(file, []byte(strings.Replace(essay, "LIMIT", limit, 1)), 0o644); err != nil {
				t.Fatal(err)
			}
			var output strings.Builder
			if status := run([]string{"gate", file}, nil, &output, &output); status != want.status || output.String() != want.output {
				t.Errorf("%s: got %d and %q, want %v", name, status, &output, want)
			}
		}
	}
}

func TestTheEssaysHold(t *testing.T) {
	essays, _ := filepath.Glob("../../web/essays/*.html")
	if len(essays) == 0 {
		t.Fatal("there are no essays")
	}
	var output strings.Builder
	if status := run(append([]string{"gate"}, essays...), nil, &output, &output); status != 0 || strings.Contains(output.String(), "holds no claim") {
		t.Error(&output)
	}
}
