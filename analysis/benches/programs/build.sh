#!/usr/bin/env bash
# Compiles a real program to one module of bitcode, at -O2 without vectorisation.
# Usage: build.sh LLVM_BIN_FOLDER VENDORED_SOURCES PROGRAM OUTPUT
set -euo pipefail
tools=$1 sources=$2 program=$3 output=$4
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Takes a folder of the sources, and then patterns for files in it.
compile_c() (
    cd "$sources/$1"
    for pattern in "${@:2}"; do
        for file in $pattern; do
            "$tools/clang" -O2 -fno-vectorize -fno-slp-vectorize -fno-discard-value-names -w -emit-llvm -c \
                -DHAVE_UNISTD_H -o "$scratch/$(basename "$file" .c).bc" "$file"
        done
    done
)

compile_rust() {
    cargo rustc --locked --quiet --release --manifest-path "$(dirname "$0")/Cargo.toml" --target-dir "$scratch/target" \
        --package "$program" -- -C no-vectorize-loops -C no-vectorize-slp --emit "llvm-bc=$scratch/crate.bc"
}

case $program in
zlib) compile_c libz-sys/src/zlib '*.c' ;;
bzip2) compile_c bzip2-sys/bzip2-1.0.8 blocksort.c bzlib.c compress.c decompress.c huffman.c '*table.c' ;;
zstd) compile_c zstd-sys/zstd/lib 'common/*.c' 'compress/*.c' 'decompress/*.c' ;;
lz4) compile_c lz4-sys/liblz4/lib '*.c' ;;
lua) compile_c lua-src/lua-5.4.9 '*.c' ;;
*) compile_rust ;;
esac
mkdir -p "$(dirname "$output")"
"$tools/llvm-link" -o "$output" "$scratch"/*.bc
