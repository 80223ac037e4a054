#!/usr/bin/env bash
# Plants faults in a copy of a source tree, one at a time, and checks that each is refuted in its file.
# Usage: plant-faults.sh SOUNDBITS TREE COPY < FAULTS
# A line of FAULTS has a rule, a width, a file, a function, and the statement that is to be that function's first.
set -euo pipefail
soundbits=$1 tree=$2 copy=$3

rm -rf "$copy"
cp -al "$tree" "$copy"
while read -r rule width file function statement; do
    # A new file takes the place of the link, so the tree's own stays as it is.
    rm "$copy/$file"
    START="^([A-Za-z].* )?${function}[(]" STATEMENT=$statement awk '
        $0 ~ ENVIRON["START"] { starts = 1 }
        starts && /[{]$/ { $0 = $0 " " ENVIRON["STATEMENT"] }
        /[{;]$/ || /[{] / { starts = 0 }
        { print }' "$tree/$file" >"$copy/$file"
    status=0
    report=$("$soundbits" prove --project "$copy" --widths "$width" "$rule" </dev/null) || status=$?
    if [ "$status" -ne 1 ] || ! grep -E "^unsound: $rule .* $file:[0-9]+" <<<"$report"; then
        printf '%s\nthe fault in %s was not refuted there\n' "$report" "$function" >&2
        exit 1
    fi
    ln -f "$tree/$file" "$copy/$file"
done
rm -rf "$copy"
