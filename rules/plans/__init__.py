"""Fights that a GM prepares, the foes that Threefold ships, and forecasts of who will win."""
