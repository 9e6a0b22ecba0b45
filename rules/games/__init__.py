"""The games: what each must answer, the games themselves, and the registry."""
