"""Which names a viewer is told of, in suggestions and in "did you mean"."""

from itertools import islice

from rules.games.interface.traits import Purpose, Trait
from rules.games.registry import SYSTEMS
from rules.sheets.access import Actor
from rules.sheets.library import Library
from rules.sheets.sheet import Sheet, Who

SUGGESTIONS = 25


def is_listed(actor: Actor, who: Who, in_this_fight: bool) -> bool:
    """An NPC that the GM has only prepared is a spoiler, so players are told of those they face."""
    return actor.gm or not who.npc or (in_this_fight and not who.hidden)


def can_be_named(actor: Actor, who: Who) -> bool:
    """By its whole name, a player can name any NPC that is not hidden."""
    return actor.gm or not who.hidden


def may_use(actor: Actor, gm_only: bool) -> bool:
    return actor.gm or not gm_only


def suggest_traits(sheet: Sheet, library: Library, purpose: Purpose, typed: str) -> list[Trait]:
    """The best matches that the sheet can use. Before anything is typed, its own skills lead."""
    system = SYSTEMS[sheet.system]
    matches = system.index(sheet, library, purpose).matching(typed)
    if not typed and len(sheet.skills) < SUGGESTIONS:
        matches = iter(sorted(matches, key=lambda trait: trait.name not in sheet.skills))
    usable = (trait for trait in matches if purpose != "roll" or system.can_roll(sheet, trait, library))
    return list(islice(usable, SUGGESTIONS))


def suggest_spells(sheet: Sheet, library: Library, typed: str) -> list[Trait]:
    """What the sheet can cast. Spells lead, after a name that is typed in full, and then skills that may be some."""
    system = SYSTEMS[sheet.system]
    index = system.index(sheet, library, "roll")
    exact = index.get(typed)
    usable = [
        each for each in index.matching(typed) if system.magic.can_cast(each) and system.can_roll(sheet, each, library)
    ]
    typed_in = {name for name, rating in sheet.skills.items() if not rating.group and name not in system.skills}
    usable.sort(
        key=lambda each: (each is not exact, not system.magic.is_spell(sheet, each.name), each.name not in typed_in)
    )
    return usable[:SUGGESTIONS]
