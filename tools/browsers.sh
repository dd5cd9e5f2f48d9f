#!/bin/sh
# Succeeds if the browser tests will find Chromium and, in CI, Firefox ESR.
# It installs what is missing, where that needs no password.
missing=chromium
for name in "$CHROMIUM" chromium chromium-browser google-chrome; do
  [ -n "$name" ] && command -v "$name" >/dev/null && missing=
done
[ -z "$CI" ] || command -v firefox-esr >/dev/null || missing="$missing firefox-esr"
[ -z "$missing" ] && exit 0

command -v apt-get >/dev/null || exit 1
[ "$(id -u)" = 0 ] || as_root="sudo -n"
echo "Installing for the browser tests:" $missing
$as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing fonts-dejavu-core >/dev/null
