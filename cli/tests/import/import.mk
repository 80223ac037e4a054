# The importer's tests on what clang emits. `make test` runs them on the samples that are committed.

CLANG ?= $(shell command -v clang-22 || echo clang)

import_tests := cli/tests/import
# TARGET-WIDTH-LEVEL, and then -g for debug information.
import_samples := x86_64-64-O2-g aarch64-8-O0
IMPORT_BUILDS ?= x86_64-16-Os-g i386-64-O3

# Compiles each source in each of the builds $(1) into the folder $(2).
import_compile = cd $(import_tests) && for build in $(1); do for source in masks zeros; do \
	set -- $$(echo $$build | tr - ' '); $(CLANG) --target=$$1-linux-gnu -DWIDTH=$$2 -$$3 $${4:+$(3)} -ffreestanding \
	-fdebug-compilation-dir=. -fno-ident -S -emit-llvm $$source.c -o $(abspath $(2))/$$source-$$build.ll || exit; done; done

.PHONY: test-import import-samples

test-import: z3
	rm -rf target/import && mkdir -p target/import
	$(call import_compile,$(IMPORT_BUILDS),target/import,-g)
	SOUNDBITS_TEST_IR=$(abspath target/import) cargo test --locked --workspace --test cli import::compiled::c_

import-samples:
	$(call import_compile,$(import_samples),$(import_tests)/ir,-gline-tables-only)
