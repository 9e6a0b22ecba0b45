"""Sheets as plain values, what a server defines, and who may do what."""
