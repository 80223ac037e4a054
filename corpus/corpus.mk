# The ordinary rules in C, checked by brute force with no part of soundbits.

ORDINARY_WIDTHS ?= 4 5 6 64

ordinary_rules := $(wildcard corpus/ordinary/*.c)
ordinary_sources := $(ordinary_rules) corpus/ordinary/check/brute_force.c
ordinary_flags := -Itarget/ordinary -Wno-bit-int-extension

.PHONY: test-ordinary lint-ordinary target/ordinary/rules.inc

# Always written again, since a rule's file may have been removed.
target/ordinary/rules.inc:
	@mkdir -p $(@D)
	@sed -nE -e 's/^known ([[:alnum:]_]+)__([[:alnum:]_]+)\(known [a-z]+\).*/UNARY(\1, \2)/p' \
		-e 's/^known ([[:alnum:]_]+)__([[:alnum:]_]+)\(.*/BINARY(\1, \2)/p' $(ordinary_rules) > $@

test-ordinary: target/ordinary/rules.inc
	for width in $(ORDINARY_WIDTHS); do \
		$(CLANG) -O2 -DN=$$width -fsanitize=undefined -fsanitize-trap=all $(ordinary_flags) $(ordinary_sources) \
		-o target/ordinary/brute_force && target/ordinary/brute_force || exit; done

lint-ordinary: target/ordinary/rules.inc
	$(CLANG_TIDY) --quiet $(ordinary_sources) -- $(peer_warnings) $(ordinary_flags)

test-tools:: test-ordinary

lint:: lint-ordinary

# Times the proofs of the rules in ORDINARY, a file or several, beside other solvers. It is no part of a plain `make bench`.
ORDINARY ?= $(ordinary_rules)
ORDINARY_LAYOUT ?= zero-one
bench_ordinary = --bench ordinary -- $(ORDINARY_LAYOUT) $(abspath target/ordinary/rules.ll) $(ROWS)
bench_needs_ordinary = target/ordinary/rules.ll target/solver-tools/installed
bench: export SOUNDBITS_PEER_SOLVERS = $(abspath target/solver-tools/bin/python verify/second_solver/whole_query.py .z3/bin/z3)

.PHONY: target/ordinary/rules.ll
target/ordinary/rules.ll:
	@mkdir -p $(@D)
	printf '#include "%s"\n' $(abspath $(ORDINARY)) | $(CLANG) -w -g -O2 -S -emit-llvm -x c - -o $@
