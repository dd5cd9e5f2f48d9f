//go:build js

package page

import (
	"strings"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

// addressPause keeps changes of the address below the rate at which browsers refuse them.
const addressPause = 350 * time.Millisecond

// unwrittenKey holds, during a pause, the old fragment and the text that a reload would otherwise miss.
const unwrittenKey = "upstar.unwritten"

// An address keeps the sheet in the page's own link.
type address struct {
	text           string
	pausing, stale bool
}

// sheet returns the sheet in the address, or the fallback if it holds none.
func (*address) sheet(fallback string) string {
	fragment := dom.GetWindow().Location().Hash()
	if text, ok := strings.CutPrefix(sessionStorage.Get(unwrittenKey), fragment+"\n"); ok {
		return text
	}
	if text, ok := sheet.FromFragment(fragment); ok {
		return text
	}
	return fallback
}

// onVisit calls load when the user goes to the link of another sheet.
func (a *address) onVisit(load func(text string)) {
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		if text := a.sheet(a.text); text != a.text {
			load(text)
		} else {
			a.hold(text)
		}
		return nil
	}))
}

// hold writes a sheet into the address: at once, or else when the pause is over.
func (a *address) hold(text string) {
	fragment := dom.GetWindow().Location().Hash()
	if a.text, a.stale = text, a.pausing; a.pausing {
		sessionStorage.Set(unwrittenKey, fragment+"\n"+text)
		return
	}
	js.Global().Get("history").Call("replaceState", nil, "", sheet.IntoFragment(fragment, text))
	sessionStorage.Remove(unwrittenKey)
	a.pausing = true
	time.AfterFunc(addressPause, func() {
		if a.pausing = false; a.stale {
			a.hold(a.text)
		}
	})
}
