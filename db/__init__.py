"""Storage: `engine` runs SQLite, `tables` holds the queries, and `actions` the use cases."""
