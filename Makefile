# Each target sets up what it needs in .venv. The README has the same commands without make.
PYTHON ?= python3
BIN := .venv/bin
DIR ?= my-game
# zsh leaves the ~ in DIR=~/my-game alone.
FOLDER = $(patsubst ~/%,$(HOME)/%,$(DIR))

.PHONY: help play learn test test-core test-slow test-oldest lint mutate bench books screenshot walkthrough

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

# After Ctrl-C the program says goodbye and exits with 130, which is no error for make to report.
QUIET_STOP = trap : INT; $(1) || { status=$$?; test $$status = 130 || exit $$status; }

play: .venv/.game ## play; options go in ARGS="--length 5"
	@$(call QUIET_STOP,$(BIN)/python -m bulls_cows $(ARGS))

learn: .venv/learn/.ready ## start the TDD tutor, in DIR=my-game; other actions go in ARGS=list
	@test -d "$(FOLDER)/mygame" || .venv/learn/bin/bulls-cows learn start "$(FOLDER)" >/dev/null
	@$(call QUIET_STOP,cd "$(FOLDER)" && BULLS_COWS_MAKE_DIR="$(FOLDER)" "$(CURDIR)/.venv/learn/bin/python" -m bulls_cows learn $(ARGS))

PARALLEL := -n auto --maxprocesses 4
# pytest-cov only measures here, and tests/show_coverage.py reports.
MEASURE := --cov --cov-report= --cov-fail-under 0

test: .venv/.with-test ## run the core's tests and then the other quick ones, with coverage
	@$(BIN)/python -m tests.run_quick
	@$(BIN)/python -m tests.show_coverage quick

test-core: .venv/.with-test ## run the core's tests alone, with coverage: the loop to work in
	@COVERAGE_FILE=.coverage-core $(BIN)/python -m pytest -q tests/test_*.py tests/properties \
		$(MEASURE) --cov-config tests/core.coveragerc
	@$(BIN)/python -m tests.show_coverage core

test-slow: .venv/.with-dev test ## run the slow tests after those, and hold each wing to 95% coverage
	COVERAGE_FILE=.coverage-slow $(BIN)/python -m pytest $(PARALLEL) -m slow $(MEASURE)
	@$(BIN)/python -m tests.show_coverage all

# Of the slow tests, those that lean on a package. One that installs would get the newest.
LEAN_ON_PACKAGES := tests/e2e tests/terminal tests/tdd/running -k 'not install and not wheel'

test-oldest: .venv/oldest/.ready ## test on the oldest packages that are allowed
	.venv/oldest/bin/python -m pytest $(PARALLEL)
	.venv/oldest/bin/python -m pytest $(PARALLEL) -m slow $(LEAN_ON_PACKAGES)

lint: .venv/.with-dev ## check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

mutate: .venv/.with-dev ## plant bugs in the core with mutmut; its tests must notice them all
	$(BIN)/python -m tests.mutate

bench: .venv/.with-dev ## measure speed and memory against their targets; ARGS=play for one group
	$(BIN)/python -m tests.benchmarks $(ARGS)

books: .venv/.with-dev ## search for perfect play, and rewrite the books; ARGS=classic for one
	$(BIN)/python -m bulls_cows.solver.exact $(ARGS)

screenshot: .venv/.with-dev ## play a game and redraw docs/game.svg from it
	$(BIN)/python -m docs.make_screenshot

walkthrough: .venv/.with-dev ## play a model learner, and rewrite docs/walkthrough from it
	$(BIN)/python -m docs.make_walkthrough

NEW_ENOUGH := $(PYTHON) -c 'import bulls_cows'

$(BIN)/pip:
	@$(NEW_ENOUGH)
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.with-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@

# The tutor gets an ordinary install. An editable one would show this clone to a learner's tests,
# and is lost when iCloud hides its .pth file.
.venv/learn/.ready: pyproject.toml $(shell find bulls_cows -type f ! -name '*.pyc' ! -path '* *')
	@$(NEW_ENOUGH)
	$(PYTHON) -m venv .venv/learn
	.venv/learn/bin/python -m pip install --quiet --disable-pip-version-check '.[learn]'
	@touch $@

.venv/oldest/.ready: pyproject.toml | $(BIN)/pip
	$(PYTHON) -m venv --clear .venv/oldest
	$(PYTHON) tests/oldest.py > .venv/oldest/pins.txt
	.venv/oldest/bin/python -m pip install --quiet --disable-pip-version-check -r .venv/oldest/pins.txt editables
	.venv/oldest/bin/python -m pip install --quiet --disable-pip-version-check --no-build-isolation --no-deps --editable .
	@touch $@
