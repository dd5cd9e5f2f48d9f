package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// FromFragment returns the sheet in an address's fragment, such as "#q=1%2B1", if it has one.
// A plus sign is itself, and so is a percent sign that starts no escape.
func FromFragment(fragment string) (text string, ok bool) {
	for pair := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		if text, ok = strings.CutPrefix(pair, "q="); ok {
			return strings.ToValidUTF8(unescape(text), "\uFFFD"), true
		}
	}
	return "", false
}

// unescape is more lenient than url.PathUnescape, and spares the download that package.
func unescape(text string) string {
	var plain []byte
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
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
