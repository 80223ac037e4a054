# Installing, and the release archive. Both carry the pinned Z3.

PREFIX ?= /usr/local

# Not every shell expands the tilde in PREFIX=~/.local. The path reaches the script by the environment, unquoted.
install uninstall: export INSTALL_ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

dist_name := soundbits-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-$(shell uname -m)-linux

# The test of installing takes `debug`. There `--tests` keeps cargo to what it has built already.
BUNDLED_PROFILE ?= release
build_bundled := cargo build --locked --workspace --bin soundbits-bundled $(if $(filter debug,$(BUNDLED_PROFILE)),--tests,--release)
bundled := target/$(BUNDLED_PROFILE)/soundbits-bundled

.PHONY: install uninstall dist

install: $(Z3)
	$(build_bundled)
	packaging/tree.sh install "$$INSTALL_ROOT" $(bundled)

uninstall:
	packaging/tree.sh uninstall "$$INSTALL_ROOT"

dist: $(Z3)
	$(build_bundled)
	rm -rf target/dist
	packaging/tree.sh install target/dist/$(dist_name) $(bundled)
	tar --directory target/dist --owner 0 --group 0 --numeric-owner --sort name --remove-files \
		--create --gzip --file target/dist/$(dist_name).tar.gz $(dist_name)

test-tools::
	+BUNDLED_PROFILE=debug packaging/test-install.sh $(Z3_VERSION)
