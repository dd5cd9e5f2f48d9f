package searching

import (
	"reflect"
	"testing"
)

func TestAReplyReadsBack(t *testing.T) {
	findings := []*finding{
		{place: place{1 << 60, 2}, Count: 3, Text: "g1 := {1|0}\n{g1|*}", MemberLabel: `"12 x"`, ValueLabel: "{{1|0}|∗}"},
		{},
		{Count: 1, Text: "7 ", ValueLabel: "\n"},
	}
	for _, sent := range []reply{
		{Search: 1, Opened: true},
		{Search: 2},
		{Search: 3, Part: &part{span{4, 9}, summary{Tried: 5}}},
		{Search: 4, Part: &part{span{0, 9}, summary{Findings: findings, Notes: []note{{1, "two\nlines"}}, Tried: 9}}},
	} {
		if message := sent.encode(); !reflect.DeepEqual(decodeReply(message), sent) {
			t.Errorf("%q reads back as another reply", message)
		}
	}
}
