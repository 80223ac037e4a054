# The checks of reports that need more than Rust, or more time.

browser_test := reports/tests/browser
browser_tools := target/browser-tools

.PHONY: test-page lint-workflow fuzz

test-page: build $(browser_tools)/installed
	$(browser_tools)/bin/ruff format --no-cache --check $(browser_test)
	$(browser_tools)/bin/ruff check --no-cache $(browser_test)
	$(browser_tools)/bin/mypy --strict --cache-dir $(browser_tools)/cache $(browser_test)
	SOUNDBITS=$(SOUNDBITS) $(browser_tools)/bin/python $(browser_test)/test_page.py

$(browser_tools)/installed: $(browser_test)/requirements.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --no-compile --requirement $<
	touch $@

lint-workflow:
	actionlint examples/github-actions.yml

fuzz: z3
	SOUNDBITS_FUZZ=200 cargo test --locked --package soundbits --test cli fuzz::
