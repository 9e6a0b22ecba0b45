"""Spreadsheets, as CSV."""
