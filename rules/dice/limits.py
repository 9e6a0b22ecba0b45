"""How much one request may ask for."""

MAX_CHARACTERS = 500
MAX_BRACKET_DEPTH = 20
MAX_ROLLS = 20
MAX_DICE = 1_000
MAX_SIDES = 1_000_000

MAX_MODIFIERS = 16
"""On one term. Each is a pass over all of the term's dice."""

MAX_NUMBER = 10**15
"""Typed or calculated. Even a JSON reader that uses floats holds this exactly."""
