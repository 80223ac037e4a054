# The LLVM peer, and what needs it. None of this is part of the normal build.

LLVM_CONFIG ?= $(shell command -v llvm-config-22 || command -v llvm-config)
CLANG_TIDY ?= $(shell command -v clang-tidy-22 || echo clang-tidy)

llvm_config = $(or $(LLVM_CONFIG),$(error no llvm-config found: install llvm-22-dev, or set LLVM_CONFIG))
# Another LLVM needs another name, to be loaded beside the first.
LLVM_PEER ?= llvm

llvm_peer := target/release/libsoundbits_$(LLVM_PEER).so
llvm_peer_folder := target/$(LLVM_PEER)-peer
llvm_peer_sources := $(wildcard peers/llvm/*.cpp)
llvm_peer_headers := $(wildcard peers/*.h peers/llvm/*.h projects/llvm/*.h) $(llvm_peer_folder)/calls.inc
llvm_peer_objects := $(llvm_peer_sources:peers/llvm/%.cpp=$(llvm_peer_folder)/%.o)
peer_warnings := -Wall -Wextra -Wpedantic -Wconversion
# LLVM's headers count as the system's, so that the warnings are about our code alone.
llvm_peer_flags = $(patsubst -I%,-isystem %,$(shell $(llvm_config) --cxxflags)) -O2 -DNDEBUG -fPIC \
	-fvisibility=hidden -I$(llvm_peer_folder) -DPEER_NAME='"$(LLVM_PEER)"' $(peer_warnings)

.PHONY: llvm-peer FORCE

llvm-peer: $(llvm_peer)

$(llvm_peer): $(llvm_peer_objects)
	@mkdir -p $(@D)
	$(CXX) -shared -o $@ $^ $(shell $(llvm_config) --ldflags --libs --system-libs analysis) \
		-Wl,-rpath,$(shell $(llvm_config) --libdir)

$(llvm_peer_folder)/%.o: peers/llvm/%.cpp $(llvm_peer_headers) $(llvm_peer_folder)/settings
	$(CXX) $(llvm_peer_flags) -c -o $@ $<

# The baseline has every rule that is shipped.
$(llvm_peer_folder)/calls.inc: peers/llvm/list_calls.py projects/llvm/soundbits.toml $(BASELINE)
	@mkdir -p $(@D)
	$(PYTHON) $^ > $@.partial && mv $@.partial $@

# Changes when another LLVM or compiler is chosen, which builds the peer again.
$(llvm_peer_folder)/settings: FORCE
	@mkdir -p $(@D)
	@version=$$($(llvm_config) --version) && settings="$$version $(CXX) $(subst ",,$(llvm_peer_flags))" && \
		{ echo "$$settings" | cmp -s - $@ || echo "$$settings" > $@; }

test-tools:: $(Z3) $(llvm_peer)
	cargo test --locked --workspace --test llvm

python_folders += peers/llvm
bench_needs_calls := $(llvm_peer)

# LLVM's headers keep an instruction's operands before it in memory, which the check of bounds cannot follow.
lint:: $(Z3) $(llvm_peer_folder)/calls.inc
	printf '%s\n' $(llvm_peer_sources) peers/llvm/analyses/main.cpp | xargs -P "$$(nproc)" -I{} \
		$(CLANG_TIDY) --config-file=peers/.clang-tidy --checks=-clang-analyzer-security.ArrayBound --quiet {} -- $(llvm_peer_flags)
	$(CLANG_TIDY) --config-file=peers/.clang-tidy --quiet verify/tests/peers/tiny.c -- -Ipeers $(peer_warnings)
	$(CLANG_TIDY) --config-file=peers/.clang-tidy --quiet cli/tests/import/*.c -- -DWIDTH=16 $(peer_warnings)
