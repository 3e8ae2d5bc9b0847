# Each target sets up what it needs in .venv. The README has the same commands without make.
PYTHON ?= python3
BIN := .venv/bin
DIR ?= my-game
# zsh leaves the ~ in DIR=~/my-game alone.
FOLDER = $(patsubst ~/%,$(HOME)/%,$(DIR))

.PHONY: help play learn test test-core test-slow test-oldest lint mutate bench books screenshot walkthrough

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

play: .venv/.game ## play; options go in ARGS="--length 5"
	@$(BIN)/python -m bulls_cows $(ARGS)

learn: .venv/.with-learn ## start the TDD tutor, in DIR=my-game; other actions go in ARGS=list
	@test -d "$(FOLDER)/mygame" || $(BIN)/python -m bulls_cows learn start "$(FOLDER)" >/dev/null
	@cd "$(FOLDER)" && "$(CURDIR)/$(BIN)/python" -m bulls_cows learn $(ARGS)

# pytest-cov only measures here, since it takes seconds to work out its table twice over.
MEASURE := --cov --cov-report= --cov-fail-under 0

test: .venv/.with-test ## run the quick tests, with branch coverage: 100% of the core, 95% overall
	$(BIN)/python -m pytest -n auto --maxprocesses 4 $(MEASURE)
	@$(BIN)/python -m coverage report
	@printf 'The tests passed. Coverage of the core, in percent: '
	@$(BIN)/python -m coverage report --include 'bulls_cows/*.py' --omit '*/__main__.py' \
		--fail-under 100 --format total

test-core: .venv/.with-test ## run the tests of the core alone, with its short table of coverage
	@$(BIN)/python -m pytest -q tests/test_*.py $(MEASURE) --cov-config=tests/core.coveragerc
	@cd bulls_cows && ../$(BIN)/python -m coverage report --data-file ../.coverage --fail-under 100

test-slow: .venv/.with-dev ## run the heavy and slow tests, which `make test` leaves out
	$(BIN)/python -m pytest -n auto --maxprocesses 4 -m 'slow or heavy'

test-oldest: .venv/oldest/.ready ## run all but the slow tests on the oldest packages that are allowed
	.venv/oldest/bin/python -m pytest -n auto --maxprocesses 4 -m 'not slow'

lint: .venv/.with-dev ## check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

mutate: .venv/.with-dev ## plant bugs in the core, and list those that no test notices
	$(BIN)/python -m tests.mutate

bench: .venv/.with-dev ## measure speed and memory against their targets; ARGS=play for one group
	$(BIN)/python -m tests.benchmarks $(ARGS)

books: .venv/.with-dev ## search for perfect play, and rewrite the books; ARGS=classic for one
	$(BIN)/python -m bulls_cows.solver.exact $(ARGS)

screenshot: .venv/.with-dev ## play a game and redraw docs/game.svg from it
	$(BIN)/python -m docs.make_screenshot

walkthrough: .venv/.with-dev ## play a model learner, and rewrite docs/walkthrough from it
	$(BIN)/python -m docs.make_walkthrough

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("This needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.with-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@

.venv/oldest/.ready: pyproject.toml | $(BIN)/pip
	$(PYTHON) -m venv --clear .venv/oldest
	$(PYTHON) tests/oldest.py > .venv/oldest/pins.txt
	.venv/oldest/bin/python -m pip install --quiet --disable-pip-version-check -r .venv/oldest/pins.txt editables
	.venv/oldest/bin/python -m pip install --quiet --disable-pip-version-check --no-build-isolation --no-deps --editable .
	@touch $@
