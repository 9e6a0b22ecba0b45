"""Taking up another weapon, a shield or a spell, in a fight or outside one."""

from msgspec.structs import replace

from rules.base.words import msg
from rules.characters.weapons import with_readied
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.games.interface.combat import NO_SHIELD
from rules.games.registry import system_of
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Sheet


def ready(fight: Fight, context: Context, who: int, typed: str) -> Fight:
    require_control(context.actor, fight.who(who))
    character = fight.characters[who]
    unknown = msg("{name} has no weapon called {typed}. /weapon set adds one.", name=character.name)
    name = system_of(character).names_of(can_be_readied(character.sheet), "weapons").find(typed, unknown)
    fight = fight.with_character(replace(character, sheet=with_readied(character.sheet, name)))
    return fight.tell(events.Readied(name, is_spell=name in character.sheet.spells), who)


def can_be_readied(sheet: Sheet) -> list[str]:
    spells = [name for name, spell in sheet.spells.items() if spell.damage]
    return [*sheet.weapons, *spells, *([NO_SHIELD] if sheet.shield else [])]
