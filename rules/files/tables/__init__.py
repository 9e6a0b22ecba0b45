"""Spreadsheets, as CSV and as workbooks."""
