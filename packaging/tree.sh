#!/usr/bin/env bash
# tree.sh install ROOT PROGRAM | uninstall ROOT: the files of an installed soundbits. Run from the repository's root.
set -euo pipefail
root=$2

declare -A completions=(
    [bash]=share/bash-completion/completions/soundbits
    [zsh]=share/zsh/site-functions/_soundbits
    [fish]=share/fish/vendor_completions.d/soundbits.fish
)

remove() {
    rm -rf -- "$root/bin/soundbits" "$root/lib/soundbits" "$root/share/doc/soundbits" "${completions[@]/#/"$root/"}"
}

add() {
    install -D -m 755 -- "$1" "$root/bin/soundbits"
    install -D -m 644 -t "$root/lib/soundbits" .z3/z3/lib/libz3.so.*
    install -D -m 644 -t "$root/share/doc/soundbits" README.md CHANGELOG.md LICENSE packaging/Z3-LICENSE.txt
    find docs -type f | while read -r page; do
        install -D -m 644 -- "$page" "$root/share/doc/soundbits/$page"
    done
    for shell in "${!completions[@]}"; do
        "$root/bin/soundbits" completions "$shell" | install -D -m 644 -- /dev/stdin "$root/${completions[$shell]}"
    done
}

case $1 in
install) remove; add "$3" ;;
uninstall) remove ;;
*) echo "usage: $0 install ROOT PROGRAM | uninstall ROOT" >&2; exit 2 ;;
esac
