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

// reloadKey holds the tab's sheet for a reload, since the address may be a pause behind it.
const reloadKey = "upstar.reload"

// An address keeps the sheet in the page's own link.
type address struct {
	text           string
	pausing, stale bool
}

// opening returns the sheet that the page starts with.
func (a *address) opening(fallback string) string {
	visit := js.Global().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	if text, ok := strings.CutPrefix(sessionStorage.Get(reloadKey), "q="); ok && visit.Truthy() && visit.Get("type").String() == "reload" {
		return text
	}
	return a.sheet(fallback)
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
	if sessionStorage.Set(reloadKey, "q="+text) != nil {
		sessionStorage.Remove(reloadKey)
	}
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
