# The manifests that soundbits brings, on Debian's sources of the kernel. Those are fetched into target/sources.

LINUX ?= 6.12
linux_tree = target/sources/linux-source-$(LINUX)
# One rule of each kind. They use all the contracts.
linux_sample := tnum reg/add@linux reg/mul@linux reg/icmp-slt@linux reg/assume-ult@linux reg/subsumes

.PHONY: linux test-linux

linux: build $(linux_tree)
	$(SOUNDBITS) prove --project $(linux_tree) --json target/linux-$(LINUX).json

test-linux: build $(linux_tree)
	$(SOUNDBITS) prove --project $(linux_tree) --widths 64 $(linux_sample)
	projects/linux/plant-faults.sh $(SOUNDBITS) $(linux_tree) target/sources/faulty

# The folder gets its name last, so an interrupted fetch does not count.
target/sources/linux-source-%:
	rm -rf $@.partial && mkdir -p $@.partial
	cd $@.partial && apt-get download -qq linux-source-$* && dpkg-deb --extract ./*.deb . && \
		tar --extract --xz --file usr/src/linux-source-$*.tar.xz
	mv $@.partial/linux-source-$* $@ && rm -rf $@.partial

lint::
	shellcheck projects/*/*.sh
