#!/bin/sh
# Usage: debian-source.sh PACKAGE FOLDER
# Downloads a Debian source package into FOLDER. It needs neither root nor a deb-src entry: the lists are its own.
set -eu
mkdir -p "$2/apt/lists/partial"
cd "$2"

# shellcheck disable=SC2016 # apt expands these.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Identifier: Packages' |
    sort -u > apt/sources.list
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$PWD/apt/lists" \
        -o Dir::Cache="$PWD/apt" "$@"
}
private_apt update
private_apt source --download-only "$1"
rm -rf apt
