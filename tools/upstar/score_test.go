package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestScoreReadsTheDeclaredCharset(t *testing.T) {
	// The second byte of this Shift JIS character is a backslash, which would escape the bracket.
	const record = "(;CA[Shift_JIS]SZ[5]KM[0.5]PB[\x95\x5c]AB[ba:be]AW[ca:ce];B[])"
	path := filepath.Join(t.TempDir(), "game.sgf")
	if err := os.WriteFile(path, []byte(record), 0o644); err != nil {
		t.Fatal(err)
	}
	var out, errs strings.Builder
	status := run([]string{"score", path}, nil, &out, &errs)
	if status != 0 || !strings.Contains(out.String(), "White by 5.5") || !strings.Contains(out.String(), "Black (表)") {
		t.Errorf("status %d:\n%s%s", status, &out, &errs)
	}
}
