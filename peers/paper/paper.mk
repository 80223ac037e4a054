# Two published results, measured again: the tnum paper's comparison of multiplications, and synth-xfer's figures for LLVM.

paper := target/paper
paper_peer := $(paper)/libtnum_2017.so
paper_outputs = --json $(paper)/$(1).json --csv $(paper)/$(1).csv --latex $(paper)/$(1).tex

.PHONY: paper

paper: build $(llvm_peer) $(paper_peer)
	$(SOUNDBITS) --peer $(paper_peer) compare mul@tnum-2017 mul@tnum-2022 --widths 5-8 --exhaustive --budget 0 --no-timing \
		$(call paper_outputs,tnum)
	for sampler in three-eighths by-count; do \
		$(SOUNDBITS) --peer $(llvm_peer) precision mul@llvm udiv@llvm urem@llvm --widths 8 --sampler $$sampler --samples 100000 \
		$(call paper_outputs,$$sampler) || exit; done

$(paper_peer): peers/paper/half_products.c peers/soundbits_peer.h
	@mkdir -p $(@D)
	$(CC) -O2 -shared -fPIC -Ipeers $(peer_warnings) -o $@ $<

lint::
	$(CLANG_TIDY) --config-file=peers/.clang-tidy --quiet peers/paper/half_products.c -- -Ipeers $(peer_warnings)
