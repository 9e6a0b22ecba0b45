"""Threefold's own JSON: a character, and a member's data."""
