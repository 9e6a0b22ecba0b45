PYTHON ?= python3
BIN := .venv/bin
IS_RECENT := -c "import sys; sys.exit(sys.version_info < (3, 11))"
TOO_OLD := Threefold needs Python 3.11 or later, and $(PYTHON) is not that. Install one, and name it: make run PYTHON=python3.13

.PHONY: run test lint demo bench docs translations

run: .venv/.runtime
	$(BIN)/python bot.py

test: .venv/.development
	$(BIN)/python -m pytest

lint: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m tests.support.catalogs --check

demo: .venv/.development
	$(BIN)/python -m tests.demo

bench: .venv/.development
	$(BIN)/python -m tests.benchmarks

docs: .venv/.development
	$(BIN)/python -m tests.support.command_reference

translations: .venv/.development
	$(BIN)/python -m tests.support.catalogs $(NEW)

# An environment that is too old, or half made, is made again.
.venv/.python:
	@if ! { $(BIN)/python $(IS_RECENT) && $(BIN)/python -m pip --version; } >/dev/null 2>&1; then \
		$(PYTHON) $(IS_RECENT) || { echo "$(TOO_OLD)" >&2; exit 1; }; \
		$(PYTHON) -m venv --clear .venv; \
	fi
	touch $@

.venv/.runtime: requirements.txt .venv/.python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/.development: requirements.txt pyproject.toml .venv/.python
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@
