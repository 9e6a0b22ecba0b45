"""How each game shows a check, die by die."""
