package typeset

import (
	"slices"
	"testing"
)

func TestPiecesColourTheOutermostOptions(t *testing.T) {
	want := []Piece{{Text: "{"}, {"{5|1},∗", "left"}, {"|", "bar"}, {"{2|0}", "right"}, {Text: "}"}}
	if got := Pieces("{{5|1},∗|{2|0}}"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOtherTextsStayWhole(t *testing.T) {
	for _, text := range []string{"", "{", "{}", "↑∗", "±{1|0}", "{1|0}+{2|0}", "{4||2|0}", "[{1|0}]", "{{1|…}"} {
		if got := Pieces(text); !slices.Equal(got, []Piece{{Text: text}}) {
			t.Errorf("%q became %q", text, got)
		}
	}
}
