package sheet

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// FromFragment returns the sheet in an address's fragment, such as "#q=1%2B1", if it has one.
// A plus sign is itself, and a text that is not percent-encoded is taken as it stands.
func FromFragment(fragment string) (text string, ok bool) {
	for pair := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		if text, ok = strings.CutPrefix(pair, "q="); ok {
			if decoded, err := url.PathUnescape(text); err == nil {
				text = decoded
			}
			return strings.ToValidUTF8(text, "\uFFFD"), true
		}
	}
	return "", false
}

// IntoFragment returns a fragment that holds a sheet and keeps the other keys of an old one.
// It escapes only what it must, so that the address can be read.
func IntoFragment(old, text string) string {
	var q strings.Builder
	for _, r := range text {
		if r <= ' ' || strings.ContainsRune("%&#\"<>`\\\x7f", r) {
			fmt.Fprintf(&q, "%%%02X", r)
		} else {
			q.WriteRune(r)
		}
	}
	others := slices.DeleteFunc(strings.Split(strings.TrimPrefix(old, "#"), "&"), func(pair string) bool {
		return pair == "" || strings.HasPrefix(pair, "q=")
	})
	return strings.Join(append([]string{"#q=" + q.String()}, others...), "&")
}
