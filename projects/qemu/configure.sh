#!/bin/sh
# Prints the flags that compile the optimiser of the QEMU tree at $ROOT, which need not have been configured.
# Small headers in this script's folder in the cache stand for what a build generates, and for GLib.
set -eu

# Writes standard input to the header $1 in one step, since another run may be reading it.
header() {
    mkdir -p "$(dirname "$1")"
    cat >"$1.$$"
    mv "$1.$$" "$1"
}

for name in exec/poison.h exec/helper-gen-common.h exec/helper-proto-common.h qemu/plugin.h; do
    header "$name" </dev/null
done
header config-host.h <<END
#define CONFIG_INT128 1
#define CONFIG_IOVEC 1
END
header glib-compat.h <<END
#define G_GNUC_PRINTF(format, first)
#define G_GNUC_WARN_UNUSED_RESULT
#define G_NORETURN __attribute__((noreturn))
#define g_assert(truth) ((truth) ? (void)0 : __builtin_trap())
#define g_assert_not_reached() __builtin_trap()
typedef void *gpointer, *GTraverseFunc, GHashTable, GSList, GString;
END

# The host is QEMU's interpreter, whose headers suit any machine.
printf '"-I%s" "-I%s/include" "-I%s/tcg/tci"\n' "$PWD" "$ROOT" "$ROOT"
