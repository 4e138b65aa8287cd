#!/bin/sh
# Builds the 32-bit actor as the file OUT.
#
#   ci/build-actor32.sh OUT
#
# It needs `rustup target add i686-unknown-linux-gnu` and gcc-multilib.
# With CUSHARE_GLIBC, such as 2.28, it needs cargo-zigbuild in place of gcc-multilib, and no newer glibc to run.
# CUSHARE_ACTOR32_CARGO_FLAGS holds further flags for cargo.
set -eu

if [ $# -ne 1 ]; then
    echo "usage: $0 OUT" >&2
    exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
target=i686-unknown-linux-gnu
build=${CARGO_TARGET_DIR:-$root/target}

# shellcheck disable=SC2086 # The flags are several words.
cargo "${CUSHARE_GLIBC:+zig}build" --manifest-path "$root/Cargo.toml" --target-dir "$build" --locked \
    --profile actor -p cushare-actor --example cushare-actor32 --target "$target${CUSHARE_GLIBC:+.$CUSHARE_GLIBC}" \
    ${CUSHARE_ACTOR32_CARGO_FLAGS:-}
install -D -T -m 755 "$build/$target/actor/examples/cushare-actor32" "$1"
