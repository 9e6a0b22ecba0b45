"""The foes that Threefold ships, from a rat to a dragon."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from rules.base.tables import data_text
from rules.base.words import PLAIN_VOICES, Term, in_every_language
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.sheet import Character, Sheet, Weapon, weapon_term

_FOES = tomllib.loads(data_text("rules.plans", "foes.toml"))


class Foe(NamedTuple):
    """A shipped foe in one game."""

    label: Term
    plural: Term
    sheet: Sheet

    @property
    def spellings(self) -> tuple[str, ...]:
        return (*in_every_language(self.label), *in_every_language(self.plural))

    def as_typed(self, typed: str) -> Character:
        """Returns it as an unsaved NPC, named in the language that it was typed in."""
        key = fold(typed)
        names = {
            fold(voice.say(term)): voice.say(self.label)
            for term in (self.label, self.plural)
            for voice in PLAIN_VOICES.values()
        }
        starting = (name for spelled, name in names.items() if spelled.startswith(key))
        name = names.get(key) or next(starting, self.label.name)
        return Character(0, 0, name, self.sheet, npc=True)


@cache
def shipped_foes(system: str) -> list[Foe]:
    """Those of one game, the weakest first. Not every game has any."""
    return [
        Foe(Term("foes", name), Term("foes", foe["plural"]), _sheet(system, foe["weapon"], **foe[system]))
        for name, foe in _FOES.items()
        if system in foe
    ]


def shipped_terms() -> list[Term]:
    foes = [foe for system in SYSTEMS for foe in shipped_foes(system)]
    return [term for foe in foes for term in (foe.label, foe.plural, weapon_term(foe.sheet.readied))]


def _sheet(
    key: str, weapon: str, attributes: list[int], attack: int, defence: int, damage: str, **numbers: Any
) -> Sheet:
    system = SYSTEMS[key]
    values = {attribute.key: value for attribute, value in zip(system.attributes, attributes, strict=True)}
    sheet = Sheet(key, values, freeform=True, weapons={weapon: Weapon(damage=damage)}, readied=weapon, **numbers)
    return system.combat.armed(sheet, attack, defence)
