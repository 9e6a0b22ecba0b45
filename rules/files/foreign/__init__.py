"""Heroes from other programs."""
