"""Realms of Arkania and its later editions: three d20 against three virtues."""
