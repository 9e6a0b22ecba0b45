"""A sheet's values in words, and what changed about them."""

from collections.abc import Iterable, Sequence

from cogs.ui.cards import Card, Reply
from cogs.ui.life import life_line
from cogs.ui.markup import bold, stacked
from cogs.ui.status import counter_words
from cogs.ui.values import name_words, value_words
from rules.base.words import Text, msg, spaced
from rules.characters.counters import Tally
from rules.characters.differences import Difference, status_differences
from rules.characters.life import life_of
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.sheet import SHEET_FIELDS, STATUS_FIELDS, Character, Condition, Technique

_FIELDS = {**SHEET_FIELDS, **STATUS_FIELDS}


def changes(
    title: Text,
    old: Character,
    new: Character,
    differences: Sequence[Difference],
    *first: Text,
    last: Sequence[Text] = (),
) -> Reply:
    lines = [*first, *change_lines(differences)]
    if any(difference.part == "life" for difference in differences):
        lines.append(life_line(life_of(new)))
    lines += change_lines(status_differences(old, new))
    below = stacked(msg("Only this encounter's copy has changed.") if new.copy else "", _left_behind(new, differences))
    card = Card(
        title, [*(lines or [msg("Nothing changed: the sheet already says so.")]), *last], above=new.name, below=below
    )
    return Reply(card, private=new.npc)


def _left_behind(character: Character, differences: Sequence[Difference]) -> Text:
    """Returns a hint if a combat talent has changed without its attack and parry, which do not follow it."""
    system, techniques = system_of(character), character.sheet.techniques
    talents = [each.name for each in differences if each.part == "skills" and each.new is not None]
    armed = {each.name for each in differences if each.part == "techniques"}
    name = next((name for name in talents if name in system.techniques and name not in armed), None)
    if name is None:
        return ""
    now = techniques.get(name) or Technique(12, 9 if system.combat.range_of(character.sheet, name) == "melee" else 0)
    hint = msg("Attack and parry do not follow. Change them with /character set values:{values} character:{name}")
    return hint.given(values=technique_as_typed(system, name, now), name=character.name)


def change_lines(differences: Iterable[Difference]) -> list[Text]:
    return [_change_line(each) for each in differences]


def technique_as_typed(system: System, name: str, technique: Technique) -> Text:
    """`Bow 14/0`."""
    return spaced(system.term(name), f"{technique.attack}/{technique.parry or 0}")


def _change_line(difference: Difference) -> Text:
    game, part, name, old, new = difference
    system, field = SYSTEMS[game], _FIELDS[part]
    if isinstance(new, Tally):
        return counter_words(name, new)
    before, after = (value_words(system, field, value) for value in (old, new))
    if isinstance(new, Condition):
        return msg("Gets the condition {name}, with {details}", name=name_words(system, field, name), details=after)
    return spaced(name_words(system, field, name), before, "→", bold(after))
