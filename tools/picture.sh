#!/bin/sh
# Remakes docs/trace.png: the replay page of the README's puzzle, in mid-search.
set -eu
cd "$(dirname "$0")/.."

puzzle=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
cycle=${1:-271}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo run --quiet -- sudoku solve "$puzzle" --replay "$work/search.html"

# Chromium does not start as root with its sandbox on.
set --
[ "$(id -u)" != 0 ] || set -- --no-sandbox
chromium "$@" --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --user-data-dir="$work/profile" \
    --log-level=3 --hide-scrollbars --blink-settings=preferredColorScheme=0 --window-size=1100,740 \
    --screenshot=docs/trace.png "file://$work/search.html#$cycle"
