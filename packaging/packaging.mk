# Installing, and the release archive. Both carry the pinned Z3.

PREFIX ?= /usr/local

# Not every shell expands the tilde in PREFIX=~/.local. The path reaches the script by the environment, unquoted.
install uninstall: export INSTALL_ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

dist_name := soundbits-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-$(shell uname -m)-linux

.PHONY: bundled install uninstall dist test-install test-system-z3

bundled: $(Z3)
	cargo build --locked --release --workspace --bin soundbits-bundled

install: bundled
	packaging/tree.sh install "$$INSTALL_ROOT"

uninstall:
	packaging/tree.sh uninstall "$$INSTALL_ROOT"

dist: bundled
	rm -rf target/dist
	packaging/tree.sh install target/dist/$(dist_name)
	tar --directory target/dist --owner 0 --group 0 --numeric-owner --sort name --remove-files \
		--create --gzip --file target/dist/$(dist_name).tar.gz $(dist_name)

test-install:
	+packaging/test-install.sh $(Z3_VERSION)

# Builds the last commit afresh, as an outsider would. It needs the system's Z3, and takes minutes.
test-system-z3:
	packaging/test-system-z3.sh
