# `make prove` and `make test` do all the set-up. They need Rust, and Python with pip.

PYTHON ?= python3
export CARGO_TARGET_DIR := $(CURDIR)/target

SOUNDBITS := target/release/soundbits
# Every test runs this one, which checks for overflow and spares them a second build.
TESTED := target/debug/soundbits
Z3_VERSION := $(shell sed -n 's/^Z3_SYS_Z3_VERSION = "\(.*\)"/\1/p' .cargo/config.toml).0
Z3 := .z3/z3_solver-$(Z3_VERSION).dist-info

BASELINE := reports/baseline.json
GATE_WIDTHS ?= 1-65,128
OPTIMAL_WIDTHS ?= 1-64
EXAMPLE_LOCKS := $(patsubst %.toml,%.lock,$(wildcard examples/*/Cargo.toml))

# Targets pass --workspace where they can: with one package, cargo picks other features and compiles everything again.
.PHONY: build test-build prove prove-wide test test-tools test-long lint bench check-queries baseline generated

build: $(Z3)
	cargo build --locked --release --bin soundbits

test-build: $(Z3)
	cargo test --locked --workspace --no-run --quiet

prove: build
	$(SOUNDBITS) prove core --json target/prove.json
	$(SOUNDBITS) precision core --json target/precision.json

test: test-build
	cargo test --locked --workspace
	$(TESTED) prove --widths $(GATE_WIDTHS)
	$(TESTED) prove --property optimal --widths $(OPTIMAL_WIDTHS)
	$(TESTED) precision --baseline $(BASELINE) --brief

# The widths that the gate leaves out, for the rules and for the analysis's identities.
prove-wide: build
	$(SOUNDBITS) prove --widths 65-128 --json target/prove-wide.json
	SOUNDBITS_ALL_WIDTHS=1 cargo test --locked --workspace --lib engine::tests::identities

# The mutants, the ordinary rules, the fuzzing and the manual's examples that take too long for every change.
test-long: $(Z3)
	cargo test --locked --workspace --test trust -- --ignored --nocapture
	SOUNDBITS_TEST_CLANG=$(CLANG) cargo test --locked --workspace --test cli -- --ignored --nocapture ordinary::
	SOUNDBITS_ALL_DOCS=1 cargo test --locked --workspace --test cli docs
	SOUNDBITS_FUZZ=200 cargo test --locked --workspace --test cli fuzz::

# `--all-targets` leaves out the tests and benchmarks that run only when named.
lint:: $(Z3)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --workspace --test '*' --bench '*' -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --lib --no-deps
	@for lock in $(EXAMPLE_LOCKS); do cargo tree --locked --manifest-path $${lock%.lock}.toml >/dev/null || \
		{ echo "$$lock is out of date: run make generated"; exit 1; }; done
	shellcheck .ci/run analysis/benches/programs/build.sh packaging/*.sh

# The committed files that a program writes. The examples get the workspace's versions.
generated:: build
	$(SOUNDBITS) report --schema > reports/schema.json
	for lock in $(EXAMPLE_LOCKS); do cp Cargo.lock $$lock && \
		cargo tree --manifest-path $${lock%.lock}.toml >/dev/null || exit; done

# At width 16 most rules are sampled, and bswap first exists.
baseline: build
	$(SOUNDBITS) precision --widths 4,16 --samples 100 --brief --json $(BASELINE)

# The folder gets its name last, so an interrupted fetch does not count. Cargo cannot see that a
# library has appeared, and would keep whatever it had linked with the system's Z3.
$(Z3):
	rm -rf .z3 .z3.partial
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-deps --no-compile --only-binary :all: \
		--target .z3.partial z3-solver==$(Z3_VERSION)
	cargo clean --locked --quiet --package z3-sys
	cargo clean --locked --quiet --package z3-sys --release
	mv .z3.partial .z3

# Each adds its part to `lint`, `generated` and `test-tools`, which needs LLVM, clang and Chromium.
include packaging/packaging.mk
include peers/peers.mk
include peers/paper/paper.mk
include reports/reports.mk
include verify/second_solver/second_solver.mk
include analysis/benches/programs/programs.mk
include analysis/benches/llvm_tests/llvm_tests.mk
include cli/tests/import/import.mk
include corpus/corpus.mk
include projects/projects.mk

# The parts run in turn, each with its own tables, and their last rows then make one. ROWS selects some of a part's
# rows, by the names at the top of its source.
PARTS ?= calls commands proving analysis
bench_calls = --bench against_llvm -- $(ROWS)
bench_commands = --bench commands -- $(ROWS)
bench_proving = --bench proving -- $(ROWS)
bench_gate = --bench gate -- $(ROWS)
bench: export SOUNDBITS_PEER_BUILD = $(abspath $(PEER))

bench: $(Z3) $(foreach part,$(PARTS),$(bench_needs_$(part)))
	@mkdir -p target && : > target/bench.md
	@$(foreach part,$(PARTS),cargo bench --locked --quiet --workspace \
		$(or $(bench_$(part)),$(error there is no part $(part))) > target/bench-part.md && \
		tee -a target/bench.md < target/bench-part.md && echo | tee -a target/bench.md &&) true
	@printf '## All parts\n\n| what | ours | peer | its time | gain |\n|---|--:|---|--:|--:|\n'
	@awk '!/^\|/ { inside = 0 } inside && !/^\|---/; /\| its time \| gain \|$$/ { inside = 1 }' target/bench.md
