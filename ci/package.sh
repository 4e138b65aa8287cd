#!/bin/sh
# Builds cushare and cushare-actor32, and packs them side by side, which is how the first finds the second.
#
#   ci/package.sh [--no-32] [OUT.tar.gz]
#
# The default is target/cushare.tar.gz. build-actor32.sh says what the 32-bit actor needs.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
build=${CARGO_TARGET_DIR:-$root/target}
with_32=true
out=
for argument; do
    case $argument:$out in
    --no-32:*) with_32=false ;;
    [!-]*:) out=$argument ;;
    *)
        echo "usage: $0 [--no-32] [OUT.tar.gz]" >&2
        exit 2
        ;;
    esac
done
out=${out:-$build/cushare.tar.gz}

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
set -- cushare
# First, since it is the quicker build and the likelier to fail.
if $with_32; then
    if ! "$root/ci/build-actor32.sh" "$stage/cushare-actor32"; then
        echo "The 32-bit actor needs \`rustup target add i686-unknown-linux-gnu\` and gcc-multilib." >&2
        echo "--no-32 leaves it out." >&2
        exit 1
    fi
    set -- "$@" cushare-actor32
fi
cargo build --manifest-path "$root/Cargo.toml" --target-dir "$build" --locked --release -p cushare
install -m 755 "$build/release/cushare" "$stage/cushare"

mkdir -p "$(dirname "$out")"
tar -C "$stage" --owner=0 --group=0 --numeric-owner -cz "$@" >"$out"
sha256sum "$out"
