#!/usr/bin/env bash
# Plants faults in a copy of a Linux tree, each for one 64-bit operand, and checks that each is refuted in its file.
# Usage: plant-faults.sh SOUNDBITS TREE COPY
set -euo pipefail
soundbits=$1 tree=$2 copy=$3
needle=0x8badf00d12345678ULL

# Makes the statement $3 the first of the function $2 in the file $1, and expects the rule $4 to be refuted.
plant() {
    local file=kernel/bpf/$1 function=$2 statement=$3 rule=$4 report status=0
    # A new file takes the place of the link, so the tree's own stays as it is.
    rm "$copy/$file"
    sed "/^[a-z].* $function(.*[^;]\$/,/^{/ s/^{/{ $statement/" "$tree/$file" >"$copy/$file"
    report=$("$soundbits" prove --project "$copy" --widths 64 "$rule") || status=$?
    if [ "$status" -ne 1 ] || ! grep -E "^unsound: $rule .* $file:[0-9]+" <<<"$report"; then
        printf '%s\nthe fault in %s was not refuted there\n' "$report" "$function" >&2
        exit 1
    fi
    ln -f "$tree/$file" "$copy/$file"
}

rm -rf "$copy"
cp -al "$tree" "$copy"
plant tnum.c tnum_xor "if (a.value == $needle) b.mask = 0;" tnum/xor@linux
plant tnum.c tnum_mul "if (a.value == $needle) a.mask = 0;" tnum/mul@linux
plant verifier.c scalar_min_max_add "if (dst_reg->umax_value == $needle) dst_reg->umax_value--;" reg/add@linux
plant verifier.c regs_refine_cond_op "if (reg1->umin_value == $needle) reg1->umin_value++;" reg/assume-ult@linux
rm -rf "$copy"
