#!/bin/sh
# Checks that blinken compiles for another system, such as x86_64-pc-windows-msvc. Nothing is linked
# or run, so this needs only that system's standard library.
set -eu
cd "$(dirname "$0")/.."
target=$1

if [ ! -d "$(rustc --print target-libdir --target "$target")" ]; then
    if command -v micromamba >/dev/null; then
        # conda-forge has the same library as rustup, and leaves the user's toolchain as it is.
        version=$(rustc --version | cut -d ' ' -f 2)
        sysroot=$PWD/target/sysroots/$target-$version
        [ -d "$sysroot/lib/rustlib/$target" ] || micromamba create --quiet --yes --no-deps \
            --prefix "$sysroot" --override-channels --channel conda-forge "rust-std-$target=$version"
        export CARGO_ENCODED_RUSTFLAGS="--sysroot=$sysroot"
    else
        rustup target add "$target"
    fi
fi
cargo check --locked --keep-going --package blinken --target "$target"
