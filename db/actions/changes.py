"""The one path by which a stored character changes, whatever asked for it."""

from db.engine.transaction import Transaction
from db.tables import characters
from rules.characters.bounds import checked
from rules.sheets.sheet import Character


def save(tx: Transaction, old: Character, new: Character) -> Character:
    if new.sheet is not old.sheet:
        checked(new.sheet)
    characters.save(tx, old, new)
    return new
