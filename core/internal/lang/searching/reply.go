package searching

import (
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

// A reply says that a search is open, or answers a span. That answer has no part if the helper failed.
//
// It is sent as a line of JSON, and after that the part's findings as plain fields. A census can have
// thousands in each span, and under WebAssembly it takes longer to read them as JSON than to find them.
type reply struct {
	Search int
	Opened bool  `json:",omitempty"`
	Part   *part `json:",omitempty"`
}

func (r reply) encode() string {
	var findings []*finding
	if r.Part != nil {
		bare := *r.Part
		findings, bare.Findings = bare.Findings, nil
		r.Part = &bare
	}
	message := []byte(encode(r) + "\n")
	number := func(n int64) { message = append(strconv.AppendInt(message, n, 10), ' ') }
	for _, f := range findings {
		number(f.Step)
		number(f.Offset)
		number(f.Count)
		for _, text := range [...]string{f.Text, f.MemberLabel, f.ValueLabel} {
			number(int64(len(text)))
			message = append(message, text...)
		}
	}
	return string(message)
}

func decodeReply(message string) (r reply) {
	head, rest, _ := strings.Cut(message, "\n")
	decode(head, &r)
	number := func() int64 {
		var digits string
		digits, rest, _ = strings.Cut(rest, " ")
		return int64(value.Must(strconv.Atoi(digits)))
	}
	text := func() string {
		length := number()
		field := strings.Clone(rest[:length]) // so that a finding does not keep the whole message
		rest = rest[length:]
		return field
	}
	for rest != "" {
		r.Part.Findings = append(r.Part.Findings, &finding{
			place: place{Step: number(), Offset: number()}, Count: number(),
			Text: text(), MemberLabel: text(), ValueLabel: text(),
		})
	}
	return r
}
