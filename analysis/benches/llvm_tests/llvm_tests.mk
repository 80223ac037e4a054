# Counts the constants that the analysis finds in LLVM's own tests. Those are fetched into target/sources, for which apt
# needs a deb-src entry.

llvm_tests := target/sources/llvm-tests
# The analysis was developed against the first list, and never against the second.
llvm_tests_tuned := Analysis/ValueTracking $(addprefix Transforms/,InstSimplify CorrelatedValuePropagation SCCP ConstraintElimination)
llvm_tests_held_out := $(addprefix Transforms/,InstCombine AggressiveInstCombine Reassociate EarlyCSE JumpThreading SimplifyCFG)

.PHONY: llvm-tests

llvm-tests: $(Z3) $(llvm_tests)
	$(foreach list,tuned held_out,cargo bench --locked --quiet --workspace --bench llvm_tests -- $(OPTIONS) \
		--opt $(shell $(llvm_config) --bindir)/opt $(abspath $(addprefix $(llvm_tests)/,$(llvm_tests_$(list)))) &&) true

# The folder gets its name last, so an interrupted fetch does not count.
$(llvm_tests):
	rm -rf $@.partial && mkdir -p $@.partial/test
	cd $@.partial && apt-get source -qq --download-only llvm-toolchain-22 && tar --extract --file ./*.orig.tar.xz \
		--directory test --strip-components 3 --wildcards '*/llvm/test/Transforms/*' '*/llvm/test/Analysis/*'
	mv $@.partial/test $@ && rm -rf $@.partial
