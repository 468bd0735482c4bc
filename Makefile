# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: gallery serve test lint bench

gallery: .venv/installed
	$(BIN)/tromino build

serve: .venv/installed
	$(BIN)/tromino serve

test: .venv/installed-test
	$(BIN)/pytest -n auto --maxprocesses 4

lint: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache
	npx --yes oxlint@1.99.0 --deny-warnings templates/theme/assets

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
