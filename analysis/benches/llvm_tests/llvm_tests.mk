# Counts the constants that the analysis finds in LLVM's own tests.

llvm_tests := target/sources/llvm-project/llvm/test
# The analysis was developed against the first list, and never against the second.
llvm_tests_tuned := Analysis/ValueTracking $(addprefix Transforms/,InstSimplify CorrelatedValuePropagation SCCP ConstraintElimination)
llvm_tests_held_out := $(addprefix Transforms/,InstCombine AggressiveInstCombine Reassociate EarlyCSE JumpThreading SimplifyCFG)

.PHONY: llvm-tests

llvm-tests: $(Z3) target/sources/llvm-project
	$(foreach list,tuned held_out,cargo bench --locked --quiet --workspace --bench llvm_tests -- $(OPTIONS) \
		--opt $(shell $(llvm_config) --bindir)/opt $(abspath $(addprefix $(llvm_tests)/,$(llvm_tests_$(list)))) &&) true
