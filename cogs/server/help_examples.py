"""Examples that work for whoever reads them: in their game, with their character, and under a free name."""

import re

from cogs.ui.status import Notated
from db.actions.examples import FOES, Reader
from rules.base.words import Text, joined, spaced
from rules.checks.sheetless import TALENT_GAMES
from rules.games.interface.system import System
from rules.plans.foes import shipped_foes
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Sheet

NEED_ABILITIES = ("move", "recharge", "ability learn")
"""The commands that other games have no use for."""

ANY_NAME = "<name>"
"""Stands for a character or a foe where the reader has none."""

Options = dict[str, str | None]
_KNOWN_IN_EVERY_GAME = "Perception"
_DICE_OPTIONS = ("dice", "amount", "damage")
_TERM_OPTIONS = ("skill", "their_skill", "template")


def options_of(example: str) -> dict[str, str]:
    _, *parts = re.split(r"(?:^| )([a-z_]+):", example)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def fitted(command: str, example: str, reader: Reader) -> Text:
    """Returns a command's example as the whole line that this reader would type. It is empty if it has no options."""
    declared = options_of(example)
    options: Options = {option: _value(option, value, reader) for option, value in declared.items()}
    options |= _differences(command, declared, reader)
    typed = [joined(":", [option, _translated(option, value, reader)]) for option, value in options.items() if value]
    return spaced(f"/{command}", *typed) if typed else ""


def _translated(option: str, value: str, reader: Reader) -> Text:
    """Dice and the game's names read as they do everywhere else in the reader's language."""
    if option in _DICE_OPTIONS:
        return Notated(value)
    return reader.system.term(value) if value in reader.system.skills or option in _TERM_OPTIONS else value


def _value(option: str, declared: str, reader: Reader) -> str:
    if option == "target" and declared.startswith(FOES[0]):
        return reader.target or ANY_NAME
    if option == "character" or (option == "target" and declared != "party"):
        return reader.character or ANY_NAME
    if option == "system":
        return reader.system.key
    if option in ("skill", "their_skill"):
        return _skill(declared, reader.system)
    return declared.replace(FOES[0], reader.new_foe)


def _differences(command: str, declared: dict[str, str], reader: Reader) -> Options:
    """What the options' names alone do not settle. None leaves one out."""
    system = reader.system
    match command:
        case "character create":
            return {"name": reader.free_name, **(_whole_character(system) if "template" in declared else {})}
        case "character rename":
            return {"name": reader.other_free_name}
        case "character set" if not system.holds("technique"):
            return {"values": "Swimming 2, Armour 2"}
        case "character raise":
            return {"name": _skill("Climbing", system)}
        case "talent" if system.key in TALENT_GAMES:
            return {"tap": "4", "system": system.key}
        case "odds":
            return {"against": reader.friend} if reader.friend else {"against": None, "their_skill": None}
        case "item give":
            return {"to": reader.friend or ANY_NAME}
        case "contest":
            return {"against": reader.friend or reader.target or ANY_NAME}
        case "encounter plan" if not shipped_foes(system.key):
            return dict.fromkeys(declared)
        case "group check":
            return {"against": None, "their_skill": None}
        case "attack":
            return {"skill": None, "ability": None}
        case "defend":
            return {
                "skill": "Dodge" if system.combat.skill_names(Sheet(system.key), NO_DEFINITIONS).get("Dodge") else None
            }
        case "cast":
            return {"skill": _spell(reader)}
        case "spell set" if not system.magic.spellcasting:
            return {
                "skill": _spell(reader)
                if reader.sheet and _spell(reader) in reader.sheet.skills
                else _KNOWN_IN_EVERY_GAME
            }
        case "recharge" if reader.sheet and reader.sheet.abilities:
            return {"ability": next(iter(reader.sheet.abilities))}
        case "skill define":
            return {"name": "Knife tricks", "attributes": str(system.example_attributes)}
        case "skill delete":
            return {"name": "Knife tricks"}
    return {}


def _whole_character(system: System) -> Options:
    template = next((each for each in system.templates if each.name != system.baseline), None)
    if template and template.sheet.attributes:
        return {"template": template.name}
    values = "/".join(str(system.ordinary_attribute) for _ in system.attributes)
    return {"template": template.name if template else None, "attributes": values}


def _skill(declared: str, system: System) -> str:
    """One that every character in the game can roll."""
    blank = Sheet(system.key)
    trait = system.index(blank, NO_DEFINITIONS, "roll").get(declared)
    return declared if trait and system.can_roll(blank, trait, NO_DEFINITIONS) else _KNOWN_IN_EVERY_GAME


def _spell(reader: Reader) -> str:
    """Where no one skill is the game's magic, spells are among a sheet's own talents."""
    own = [name for name in reader.sheet.skills if name not in reader.system.skills] if reader.sheet else []
    return reader.system.magic.spellcasting or next(iter(own), "Balsam")
