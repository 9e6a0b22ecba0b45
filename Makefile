PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint demo bench docs

run: .venv/.runtime
	$(BIN)/python bot.py

test: .venv/.development
	$(BIN)/python -m pytest

lint: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

demo: .venv/.development
	$(BIN)/python -m tests.demo

bench: .venv/.development
	$(BIN)/python -m tests.benchmarks

docs: .venv/.development
	$(BIN)/python -m tests.support.command_reference

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.runtime: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/.development: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@
