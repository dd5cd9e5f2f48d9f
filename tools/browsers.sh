#!/bin/sh
# Succeeds if the browser tests will find Chromium and, in CI, Firefox ESR and WebKit.
# It installs what is missing, where that needs no password.
missing=chromium
for name in "$CHROMIUM" chromium chromium-browser google-chrome; do
  [ -n "$name" ] && command -v "$name" >/dev/null && missing=
done

# in_ci PROGRAM PACKAGE... asks for the packages if CI lacks the program.
in_ci() {
  program=$1
  shift
  [ -z "$CI" ] || command -v "$program" >/dev/null || missing="$missing $*"
}
in_ci firefox-esr firefox-esr
in_ci WebKitWebDriver webkit2gtk-driver
in_ci Xvfb xvfb
[ -z "$missing" ] && exit 0

command -v apt-get >/dev/null || exit 1
[ "$(id -u)" = 0 ] || as_root="sudo -n"
echo "Installing for the browser tests:" $missing
$as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing fonts-dejavu-core >/dev/null
