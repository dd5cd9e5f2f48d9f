// Package browser tests the real page in Chromium. One build, one server and one browser
// serve the whole run; a test starts with open, which is in tab_test.go.
//
// CHROMIUM names the browser if it is not on the PATH. If SCREENSHOTS names a directory,
// the tests leave pictures there.
package browser

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"github.com/upstar-cgt/upstar"
	"github.com/upstar-cgt/upstar/internal/site"
)

// The site is served under a path, to show that it works under any.
const sitePath = "/some/path"

var (
	siteFiles fs.FS
	siteURL   string // ends in a slash
	chromium  *rod.Browser
)

func TestMain(m *testing.M) {
	if err := setUpAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func setUpAndRun(m *testing.M) (err error) {
	path := findChromium()
	if path == "" {
		return fmt.Errorf("these tests need Chromium: install it, or set CHROMIUM to its path")
	}
	if siteFiles, err = site.Build(upstar.Sources(), os.Stderr); err != nil {
		return err
	}
	handler, err := site.Handler(siteFiles)
	if err != nil {
		return err
	}
	server := httptest.NewServer(http.StripPrefix(sitePath, handler))
	defer server.Close()
	siteURL = server.URL + sitePath + "/"

	l := launcher.New().Bin(path).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("no-first-run").Set("hide-scrollbars").
		Set("disable-background-networking").Set("disable-component-update").Set("disable-sync")
	control, err := l.Launch()
	if err != nil {
		return err
	}
	defer l.Cleanup()
	chromium = rod.New().ControlURL(control).NoDefaultDevice()
	if err := chromium.Connect(); err != nil {
		l.Kill()
		return err
	}
	defer chromium.Close()
	m.Run()
	return nil
}

func findChromium() (path string) {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		found, _ := exec.LookPath(name)
		path = cmp.Or(path, found)
	}
	return path
}
