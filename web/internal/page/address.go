//go:build js

package page

import (
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

// addressPause keeps changes of the address below the rate at which browsers refuse them.
const addressPause = 350 * time.Millisecond

// An address keeps the sheet in the page's own link.
type address struct {
	text           string
	pausing, stale bool
}

// sheet returns the sheet in the address, or the fallback if it holds none.
func (*address) sheet(fallback string) string {
	if text, ok := sheet.FromFragment(dom.GetWindow().Location().Hash()); ok {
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
	if a.text, a.stale = text, a.pausing; a.pausing {
		return
	}
	js.Global().Get("history").Call("replaceState", nil, "", sheet.IntoFragment(dom.GetWindow().Location().Hash(), text))
	a.pausing = true
	time.AfterFunc(addressPause, func() {
		if a.pausing = false; a.stale {
			a.hold(a.text)
		}
	})
}
