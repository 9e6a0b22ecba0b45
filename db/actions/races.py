"""The races that a server's players have given modifiers, which the next character can name."""

from collections.abc import Iterator

from db.actions import characters, lookup
from db.actions.characters import Changed
from db.actions.suggestions import Options, Suggestions
from db.engine.transaction import Transaction
from db.tables import character_search
from rules.characters import corrections
from rules.characters.races import Race, read_race, stored_race
from rules.games.registry import SYSTEMS, default_system, system_of
from rules.reading.spelling import fold
from rules.sheets.library import Context
from rules.sheets.sheet import Character


def known(tx: Transaction, system: str) -> Iterator[Race]:
    """Yields the named races that have modifiers. The sheets are searched only once a race is asked for."""
    for text in character_search.players_races(tx, system):
        race = stored_race(text, SYSTEMS[system])
        if race.name and race.modifiers:
            yield race


def correct(tx: Transaction, character: str | None, values: str, race: str | None) -> Changed:
    """Carries out /character set, whose race may be a bare name."""

    def corrected(old: Character, context: Context) -> Character:
        meant = None if race is None else read_race(race, system_of(old), known(tx, old.sheet.system))
        return corrections.correct(old, context, values, meant)

    return characters.change(tx, character, corrected)


def for_new_character(tx: Transaction, typed: str, options: Options) -> Suggestions:
    return _suggestions(tx, typed, options.get("system", default_system(tx.context.settings).key))


def for_character(tx: Transaction, typed: str, options: Options) -> Suggestions:
    return _suggestions(tx, typed, lookup.controlled(tx, options.get("character")).sheet.system)


def _suggestions(tx: Transaction, typed: str, system: str) -> Suggestions:
    """What was typed comes first, or Enter would pick another race in its place."""
    typed = typed.strip()
    like = [race for race in known(tx, system) if not typed or fold(typed) in fold(race.name)]
    return [(typed, typed), *((race.label(SYSTEMS[system]), race.stored) for race in like)]
