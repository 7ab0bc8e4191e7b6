#!/bin/sh
# Remakes two pictures of the README's puzzle on the ring core: docs/trace.png of the replay page,
# and docs/gtkwave.png of the waveform. Beside Chromium, it needs Debian's gtkwave, xvfb and xauth.
# Usage: picture.sh [the page's cycle]
set -eu
cd "$(dirname "$0")/.."

puzzle=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
cycle=${1:-488}
docs=$PWD/docs
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo run --quiet -- sudoku solve "$puzzle" --core ring --replay "$work/search.html" --vcd "$work/out.vcd"
cd "$work"

# Chromium does not start as root with its sandbox on.
set --
[ "$(id -u)" != 0 ] || set -- --no-sandbox
chromium "$@" --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --user-data-dir=profile \
    --log-level=3 --hide-scrollbars --blink-settings=preferredColorScheme=0 --window-size=1100,760 \
    --screenshot="$docs/trace.png" "file://$work/search.html#$cycle"

# GTKWave draws only while its script calls it.
cat >grab.tcl <<'END'
for {set turn 0} {$turn < 20} {incr turn} { after 100; gtkwave::nop }
gtkwave::/File/Grab_To_File gtkwave.png
gtkwave::/File/Quit
END
xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24' gtkwave --script grab.tcl out.vcd out.gtkw
mv gtkwave.png "$docs"
