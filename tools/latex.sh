#!/bin/sh
# Succeeds if the tests will find LaTeX with TikZ. It installs that, where this needs no password.
command -v kpsewhich >/dev/null && kpsewhich tikz.sty >/dev/null && exit 0
exec "$(dirname "$0")/apt.sh" texlive-latex-base texlive-pictures
