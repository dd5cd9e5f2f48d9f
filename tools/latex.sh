#!/bin/sh
# Succeeds if the tests will find LaTeX with TikZ. It installs that, where this needs no password.
command -v kpsewhich >/dev/null && kpsewhich tikz.sty >/dev/null && exit 0

command -v apt-get >/dev/null || exit 1
[ "$(id -u)" = 0 ] || as_root="sudo -n"
echo "Installing LaTeX, to compile the figures' TikZ"
$as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends texlive-latex-base texlive-pictures >/dev/null
