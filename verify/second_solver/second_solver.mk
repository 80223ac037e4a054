# Has a second solver check every query that the proofs rest on. RULES and WIDTHS select a part, and TIMEOUT is the
# seconds for one query. SOLVER can be any program that reads an SMT-LIB file, in place of Bitwuzla and cvc5.

TIMEOUT ?= 10

second_solver := verify/second_solver
solver_tools := target/solver-tools

check-queries: build $(solver_tools)/installed
	rm -rf target/queries
	set -f; $(SOUNDBITS) prove $(RULES) --widths $(or $(WIDTHS),1-64) --emit-smt target/queries
	$(solver_tools)/bin/python -B $(second_solver)/check_queries.py target/queries --timeout $(TIMEOUT) --solver '$(SOLVER)'

test-tools:: $(solver_tools)/installed
	$(solver_tools)/bin/python -B $(second_solver)/test_check_queries.py

python_folders += $(second_solver)

$(solver_tools)/installed: $(second_solver)/requirements.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --no-compile --only-binary :all: --requirement $<
	touch $@
