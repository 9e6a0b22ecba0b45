"""All SQL. A store is a module of plain functions that take a `Transaction` and run on SQLite's thread."""
