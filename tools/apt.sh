#!/bin/sh
# Installs the Debian packages that it is given, where this needs no password.
command -v apt-get >/dev/null || exit 1
[ "$(id -u)" = 0 ] || as_root="sudo -n"
echo "Installing $*, for the tests"
$as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
