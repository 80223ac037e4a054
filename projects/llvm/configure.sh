#!/bin/sh
# Prints the flags that compile the analyses of the LLVM tree at $ROOT, which need not have been configured.
# Small headers in this script's folder in the cache stand for what CMake and TableGen generate. They list names, whose
# numbers no rule reads.
set -eu
include=$ROOT/llvm/include

# Each tree has a folder of its own, since two may be open at once.
folder=$PWD/$(printf %s "$ROOT" | cksum | cut -d ' ' -f 1)

# Writes standard input to the header $1 in one step, since another run may be reading it.
header() {
    mkdir -p "$folder/llvm/$(dirname "$1")"
    cat >"$folder/llvm/$1.$$"
    mv "$folder/llvm/$1.$$" "$folder/llvm/$1"
}

# Every option is off.
for name in llvm-config abi-breaking; do
    sed -e 's/^#cmakedefine01 \([A-Z_0-9]*\).*/#define \1 0/' -e '/^#cmakedefine/d' -e 's/[$]{[A-Z_]*}/0/' \
        "$include/llvm/Config/$name.h.cmake" | header "Config/$name.h"
done

# The definitions of the TableGen file $1, one to a line.
definitions() {
    sed 's|//.*||' "$include/llvm/IR/$1" | tr '\n;' ' \n'
}

{
    echo '#ifdef GET_ATTR_ENUM'
    for kind in Enum Type Int ConstantRange ConstantRangeList; do
        definitions Attributes.td | sed -n "s/.*def  *\([A-Za-z0-9_][A-Za-z0-9_]*\) *: *${kind}Attr<.*/\1/p" |
            awk -v kind="$kind" '{ print $0 "," } NR == 1 { first = $0 }
                END { print "First" kind "Attr = " first ", Last" kind "Attr = " $0 "," }'
    done
    printf '#undef GET_ATTR_ENUM\n#endif\n'
} | header IR/Attributes.inc

{
    echo '#ifdef GET_INTRINSIC_ENUM_VALUES'
    # TableGen makes some names in loops, so those that the headers match on are added.
    {
        definitions Intrinsics.td | grep -o 'def int_[a-z_0-9]* *:'
        grep -o 'm_Intrinsic<Intrinsic::[a-z_0-9]*' "$include/llvm/IR/PatternMatch.h"
    } | sed -e 's/^def int_//' -e 's/.*:://' -e 's/ *:$//' -e 's/$/,/' | sort -u
    printf 'num_intrinsics\n#endif\n#ifdef GET_INTRINSIC_ARGKIND\n'
    definitions Intrinsics.td | sed -n 's/.*int \([A-Za-z]*\) *= *\([0-9]*\) *$/AK_\1 = \2,/p' | sort -u -k 1,1
    echo '#endif'
} | header IR/IntrinsicEnums.inc

printf '"-I%s" "-I%s"\n' "$folder" "$include"
