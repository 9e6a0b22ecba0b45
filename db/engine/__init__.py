"""The file and its connections: transactions, migrations, locking and restoring."""
