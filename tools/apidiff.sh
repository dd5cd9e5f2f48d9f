#!/bin/sh
# Fails if a Go program that was written against the release would no longer compile.
set -eu
released=ab44304
module=$(go list -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

git archive --output "$work/released.tar" "$released"
tar -xf "$work/released.tar" -C "$work"
apidiff=$PWD/bin/apidiff
(cd "$work" && "$apidiff" -m -w released.api "$module")

"$apidiff" -m -incompatible "$work/released.api" "$module" >"$work/changes" 2>"$work/log" || { cat "$work/log"; exit 1; }
if [ -s "$work/changes" ]; then
  echo "These changes break programs that were written against the release:"
  cat "$work/changes"
  exit 1
fi
