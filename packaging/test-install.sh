#!/usr/bin/env bash
# test-install.sh Z3_VERSION: what `make install` and `make dist` give needs nothing of the checkout.
set -euo pipefail
z3=$1 checkout=$PWD
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
trap 'echo "$0: failed at line $LINENO" >&2' ERR
set -o errtrace

# Moves the tree, and then runs it from elsewhere, through a link, with a false Z3 on the search path.
check() {
    local tree="$work/moved tree" program=(env -i -C / LD_LIBRARY_PATH="$work/decoy" "$work/link")
    cp -a "$1" "$tree"
    ln -sf "$tree/bin/soundbits" "$work/link"
    [[ $("${program[@]}" --version) == *"Z3 $z3" ]]
    [[ $("${program[@]}" prove add mul@fast --widths 8 --no-cache) == *"2 rules proved"* ]]
    [[ $(ldd "$tree/bin/soundbits") == *"=> $tree/bin/../lib/soundbits/libz3.so."* ]]
    [[ $(readelf --dynamic "$tree/bin/soundbits") != *"$checkout"* ]]
    grep -q Microsoft "$tree/share/doc/soundbits/Z3-LICENSE.txt"
    [[ $(bash -c 'source "$0" && complete -p soundbits' "$tree/share/bash-completion/completions/soundbits") ]]
    rm "$tree"/lib/soundbits/*
    [[ $(env -i "$work/link" --version 2>&1 || true) == *"libz3.so."*"cannot open"* ]]
    rm -r "$tree"
}

mkdir "$work/decoy"
for library in .z3/z3/lib/libz3.so.*; do
    echo "not a library" >"$work/decoy/${library##*/}"
done

where=(DESTDIR="$work/staged" PREFIX="/opt/it's here") root="$work/staged/opt/it's here"
install -D /dev/null "$root/bin/bystander"
make --silent install "${where[@]}"
check "$root"
make --silent uninstall "${where[@]}"
[[ $(find "$work/staged" -type f) == "$root/bin/bystander" ]]

make --silent dist
tar --extract --file target/dist/soundbits-*.tar.gz --directory "$work"
check "$work"/soundbits-*
echo "the installed program and the archive run by themselves, with Z3 $z3"
