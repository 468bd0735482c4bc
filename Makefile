# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
NODE_MODULES := .venv/node/node_modules
BUNDLE := NODE_PATH=$(NODE_MODULES) node templates/scripts/build.cjs

.PHONY: gallery serve scripts quick test lint lint-scripts bench

gallery: .venv/installed
	$(BIN)/tromino build

serve: .venv/installed
	$(BIN)/tromino serve

scripts: .venv/node/installed
	$(BUNDLE)

quick: .venv/installed-test
	TROMINO_QUICK=1 $(PYTEST) -q -rfE -m "not slow" --ignore tests/browser

test: .venv/installed-test
	$(PYTEST)

lint: .venv/installed-lint lint-scripts
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

lint-scripts: .venv/node/installed
	$(BUNDLE) --check
	$(NODE_MODULES)/.bin/tsc --project templates/scripts
	$(NODE_MODULES)/.bin/oxlint --deny-warnings templates/scripts

bench: .venv/installed-bench
	$(BIN)/python tests/benchmarks/run.py $(ONLY)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@

# Not beside package.json, because the wheel takes all of templates/.
.venv/node/installed: templates/scripts/package.json
	mkdir -p $(@D)
	cp $< $(@D)
	npm install --prefix $(@D) --include=dev --no-package-lock --no-audit --no-fund --loglevel=error
	touch $@
