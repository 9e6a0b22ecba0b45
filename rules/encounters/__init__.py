"""Encounters. A step takes a `Fight` and returns the next one, with the events that tell what happened."""
