# Compares the analysis with LLVM's, on real programs that are compiled into target/programs.

programs_folder := analysis/benches/programs
llvm_analyses := target/llvm-peer/llvm-analyses

# The analysis was developed against the first list, and never against the second.
PROGRAMS ?= $(addprefix tuned/,zlib bzip2 zstd miniz_oxide regex-syntax) $(addprefix held-out/,lz4 lua num-bigint)
program_modules = $(PROGRAMS:%=target/programs/%.bc)

.PHONY: harvest

# `make bench PARTS=analysis PROGRAMS=tuned/zlib OPTIONS="--behind 10"` lists where LLVM knows more of one program.
bench_needs_analysis = $(llvm_analyses) $(program_modules)
bench_analysis = --bench real_programs -- --peer $(abspath $(llvm_analyses)) $(OPTIONS) $(abspath $(program_modules))

harvest: build $(patsubst %,target/programs/tuned/%.bc,zlib bzip2 zstd miniz_oxide)
	$(SOUNDBITS) harvest $(filter %.bc,$^) --json target/harvest.json
	$(SOUNDBITS) harvest $(filter %.bc,$^) --thin 100 --json corpus/harvest.json >/dev/null

target/programs/%.bc: target/programs/sources $(programs_folder)/build.sh
	$(programs_folder)/build.sh $(shell $(llvm_config) --bindir) $< $(notdir $*) $@

target/programs/sources: $(programs_folder)/Cargo.lock
	cargo vendor --locked --quiet --manifest-path $(programs_folder)/Cargo.toml $@
	touch $@

$(llvm_analyses): peers/llvm/analyses/main.cpp target/llvm-peer/settings
	$(CXX) $(llvm_peer_flags) -o $@ $< $(shell $(llvm_config) --ldflags --libs --system-libs analysis irreader) \
		-Wl,-rpath,$(shell $(llvm_config) --libdir)
