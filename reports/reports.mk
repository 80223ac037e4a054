# The page in a browser, and the example workflow.

ACTIONLINT ?= actionlint

browser_test := reports/tests/browser
browser_tools := target/browser-tools
python_folders += $(browser_test)

test-tools:: test-build $(browser_tools)/installed
	SOUNDBITS=$(TESTED) $(browser_tools)/bin/python $(browser_test)/test_page.py

lint:: $(browser_tools)/installed
	$(browser_tools)/bin/ruff format --no-cache --check $(python_folders)
	$(browser_tools)/bin/ruff check --no-cache $(python_folders)
	$(browser_tools)/bin/mypy --strict --cache-dir $(browser_tools)/cache $(python_folders)
	$(ACTIONLINT) examples/github-actions.yml examples/c-project/github-actions.yml

$(browser_tools)/installed: $(browser_test)/requirements.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --no-compile --requirement $<
	touch $@
