#!/bin/sh
# Prints the flags that compile the verifier of the Linux tree at $ROOT, and a macro for each feature that it has.
# The tree's own build writes its generated headers, once, into this script's folder in the cache.
set -eu

has() { grep -qs "$2" "$ROOT/$1"; }
number() { sed -n "s/^$1 = //p" "$ROOT/Makefile"; }
release=$(($(number VERSION) * 100 + $(number PATCHLEVEL)))
build=$PWD/$(cat "$ROOT/Makefile" "$ROOT/init/Kconfig" "$ROOT/arch/x86/Kconfig" | cksum | cut -d' ' -f1)

# Links all of the tree's folder $1 into the folder $2, but for the names after those.
link_all_but() {
    from=$1 to=$2
    shift 2
    mkdir -p "$to"
    ln -s "$from"/* "$to"
    for name in "$@"; do rm -f "$to/$name"; done
}

if [ ! -d "$build" ]; then
    for tool in make flex bison bc; do
        command -v "$tool" >/dev/null || { echo "Linux's headers need $tool: apt install make flex bison bc" >&2 && exit 1; }
    done
    echo '#include <libelf.h>' | "$CC" -E - >/dev/null 2>&1 || { echo "Linux's headers need libelf: apt install libelf-dev" >&2 && exit 1; }
    work=$(mktemp -d "$PWD/work.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    # The build refuses a tree that has been built in, so it is shown one without what that left.
    link_all_but "$ROOT" "$work/tree" include arch
    link_all_but "$ROOT/include" "$work/tree/include" config generated
    link_all_but "$ROOT/arch" "$work/tree/arch" x86
    link_all_but "$ROOT/arch/x86" "$work/tree/arch/x86" include
    link_all_but "$ROOT/arch/x86/include" "$work/tree/arch/x86/include" generated
    rm "$work/tree/Makefile" && cp "$ROOT/Makefile" "$work/tree"
    printf 'CONFIG_%s=y\n' 64BIT EXPERT NET BPF_SYSCALL >"$work/wanted"
    unset MAKEFLAGS MAKELEVEL
    for target in allnoconfig prepare0; do
        make -s -j2 -C "$work/tree" O="$work/build" ARCH=x86 CC="$CC" KCONFIG_ALLCONFIG="$work/wanted" "$target" >&2
    done
    mkdir "$work/headers"
    mv "$work/build/include" "$work/build/arch" "$work/headers"
    mv -T "$work/headers" "$build" || [ -d "$build" ]
fi

for folder in arch/x86/include include arch/x86/include/uapi include/uapi; do
    generated=$(echo "$folder" | sed 's/include/include\/generated/')
    [ "$folder" != include ] || generated=include
    printf '"-I%s/%s" -I%s\n' "$build" "$generated" "$folder"
done

# A feature is there from the release $2 on, so that its absence is an error, or earlier if the file $3 has the text $4.
feature() { if [ "$release" -ge "$2" ] || has "$3" "$4"; then echo "-D$1"; fi; }
feature HAS_SIGNED_INSTRUCTIONS 606 kernel/bpf/verifier.c coerce_reg_to_size_sx
feature HAS_TNUM_WITH_SUBREG 608 kernel/bpf/tnum.c tnum_with_subreg
feature HAS_TNUM_NEG 617 kernel/bpf/tnum.c tnum_neg
feature HAS_TNUM_OVERLAP 618 kernel/bpf/tnum.c tnum_overlap
feature HAS_TNUM_UNION 618 kernel/bpf/tnum.c tnum_union
feature HAS_LIVE_STACK 618 kernel/bpf/Makefile liveness.o
feature HAS_TNUM_BSWAP 700 kernel/bpf/tnum.c tnum_bswap16
feature HAS_TNUM_STEP 700 kernel/bpf/tnum.c tnum_step
feature HAS_STATES_FILE 701 kernel/bpf/Makefile states.o
feature HAS_ARCS 702 include/linux/bpf_verifier.h cnum64
if has kernel/bpf/verifier.c 'push_insn_history('; then echo -DHAS_INSN_HISTORY; fi
