# The importer's tests on what clang emits. `make test` runs some of them, on the samples that are committed.

CLANG ?= $(shell command -v clang-22 || echo clang)

import_tests := cli/tests/import
# TARGET-WIDTH-LEVEL. The level `checked` is the build that the manual recommends.
import_samples := x86_64-64-O2 aarch64-8-O0
IMPORT_BUILDS ?= x86_64-16-Os i386-64-O3 riscv64-16-checked
import_checked := -O1 -Xclang -disable-llvm-passes -fsanitize=shift,signed-integer-overflow,bool -fsanitize-trap=all

# Compiles each source in each of the builds $(1) into the folder $(2).
import_compile = cd $(import_tests) && for build in $(1); do for source in masks zeros; do \
	set -- $$(echo $$build | tr - ' '); [ $$3 = checked ] && level='$(import_checked)' || level=-$$3; \
	$(CLANG) --target=$$1-linux-gnu -DWIDTH=$$2 $$level -g -gno-column-info -ffreestanding -fdebug-compilation-dir=. \
	-fno-ident -S -emit-llvm $$source.c -o $(abspath $(2))/$$source-$$build.ll || exit; done; done

test-tools:: $(Z3)
	rm -rf target/import && mkdir -p target/import
	$(call import_compile,$(IMPORT_BUILDS),target/import)
	SOUNDBITS_TEST_IR=$(abspath target/import) SOUNDBITS_TEST_CLANG=$(CLANG) \
		cargo test --locked --workspace --test cli -- --include-ignored import::compiled::c_ import::clang ordinary::clang project::

generated::
	$(call import_compile,$(import_samples),$(import_tests)/ir)
