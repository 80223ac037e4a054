#!/usr/bin/env bash
# Outside the checkout and with the system's Z3: installs the last commit with cargo, proves the core
# rules, and tests the examples as crates with a git dependency.
set -euo pipefail
checkout=$PWD url=file://$PWD commit=$(git rev-parse HEAD)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$checkout/target/system-z3 SOUNDBITS_CACHE_DIR=$work/cache
cd "$work"

cargo install --locked --git "$url" --rev "$commit" --root . soundbits
bin/soundbits --version | grep -F "Z3 $(pkg-config --modversion z3)"
bin/soundbits prove and or xor shl lshr ashr add sub mul@fast urem@fast srem@fast zext sext trunc select phi

git -C "$checkout" archive "$commit" examples | tar --extract
for manifest in examples/*/Cargo.toml; do
    sed -i "s|path = \"../../cli\"|git = \"$url\", rev = \"$commit\"|" "$manifest"
    cargo test --release --manifest-path "$manifest"
    cargo run --release --manifest-path "$manifest" -- list
done
