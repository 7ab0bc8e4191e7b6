#!/bin/sh
# An installed blinken needs nothing from the checkout.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Sharing the dependencies' build saves minutes, and unoptimised code is fast enough.
export CARGO_TARGET_DIR="$root/target"
install() {
    cargo install --quiet --debug --locked --config profile.dev.package.blinken.opt-level=0 "$@"
}

install --root "$work/git" --git "file://$root" blinken
cargo package --quiet --no-verify --manifest-path "$root/Cargo.toml"
tar -C "$work" -xzf "$root"/target/package/blinken-*.crate
install --root "$work/crate" --path "$work"/blinken-*
rm -r "$work"/blinken-*

cd "$work"
for origin in git crate; do
    export BLINKEN_CACHE="$work/$origin/cache"
    blinken="$work/$origin/bin/blinken"
    "$blinken" sudoku generate --count 2 >puzzles.txt
    "$blinken" sudoku verify puzzles.txt --on sim,model,verilator,icarus,dlx,aarch64
    printf 'NOT A J\n' | "$blinken" spring verify - '####.####' --on sim,model,verilator,icarus
done
