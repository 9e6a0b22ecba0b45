"""Checks, free dice, macros, the history, group rolls and contests."""
