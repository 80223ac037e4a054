# The manifests that soundbits brings, on Debian's sources of Linux and LLVM. Those are fetched into target/sources.

LINUX ?= 6.12
linux_tree = target/sources/linux-source-$(LINUX)
# One rule of each kind. They use all the contracts.
linux_sample := tnum reg/add@linux reg/mul@linux reg/icmp-slt@linux reg/assume-ult@linux reg/subsumes

.PHONY: linux test-linux

linux: build $(linux_tree)
	$(SOUNDBITS) prove --project $(linux_tree) --json target/linux-$(LINUX).json

test-linux: test-build $(linux_tree)
	$(TESTED) prove --project $(linux_tree) --widths 64 $(linux_sample)
	projects/plant-faults.sh $(TESTED) $(linux_tree) target/sources/faulty < projects/linux/planted-faults.txt

# The folder gets its name last, so an interrupted fetch does not count.
target/sources/linux-source-%:
	rm -rf $@.partial && mkdir -p $@.partial
	cd $@.partial && apt-get download -qq linux-source-$* && dpkg-deb --extract ./*.deb . && \
		tar --extract --xz --file usr/src/linux-source-$*.tar.xz
	mv $@.partial/linux-source-$* $@ && rm -rf $@.partial

llvm_tree := target/sources/llvm-project
llvm_parts := include lib/IR lib/Support test/Analysis test/Transforms
llvm_sample := $(addsuffix @llvm,$(addprefix known-bits/,add lshr udiv) $(addprefix range/,add lshr phi) float-class/sqrt)
LLVM_WIDTHS ?= 1-8,16,32,64

.PHONY: llvm test-llvm-project

# It fails, since some of the rules are unsound: docs/llvm.md lists them.
llvm: build $(llvm_tree)
	$(SOUNDBITS) prove --project $(llvm_tree) --widths $(LLVM_WIDTHS) --json target/llvm.json

test-llvm-project: test-build $(llvm_tree)
	$(TESTED) prove --project $(llvm_tree) --widths 32 $(llvm_sample)
	projects/plant-faults.sh $(TESTED) $(llvm_tree) target/sources/faulty < projects/llvm/planted-faults.txt

$(llvm_tree):
	rm -rf $@.partial && projects/debian-source.sh llvm-toolchain-22 $@.partial && mkdir $@.partial/tree
	tar --extract --file $@.partial/*.orig.tar.xz --directory $@.partial/tree --strip-components 1 \
		--wildcards --no-wildcards-match-slash $(llvm_parts:%='*/llvm/%')
	mv $@.partial/tree $@ && rm -rf $@.partial

lint::
	shellcheck projects/*.sh projects/*/*.sh
