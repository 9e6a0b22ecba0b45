"""A sheet's values in words, and what changed about them."""

from collections.abc import Iterable, Sequence

from cogs.ui.cards import Card, Reply
from cogs.ui.life import life_line
from cogs.ui.markup import bold, stacked
from cogs.ui.status import Notated, counter_words
from rules.base.words import Text, joined, msg, msg_in, spaced
from rules.characters.counters import tallies
from rules.characters.differences import Difference, Fact, Part
from rules.characters.life import life_of
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.abilities import ability_term
from rules.sheets.sheet import Character, Counter, Range, Rating, Routine, Technique, Weapon, counter_term, weapon_term

_NAMELESS: dict[Part, Text] = {
    "system": msg("System"),
    "points": msg("Creation points"),
    "experience": msg("Experience"),
    "readied": msg("Readied"),
}
_REFILLED, _NOT_REFILLED = msg("up to {most}, refilled by rest"), msg("up to {most}, not refilled by rest")
_RANGES: dict[Range | None, Text] = {"melee": msg("melee"), "thrown": msg("thrown"), "shot": msg("shot")}


def changes(title: Text, old: Character, new: Character, differences: Sequence[Difference], *first: Text) -> Reply:
    lines, before = [*first, *change_lines(differences)], tallies(old)
    if any(difference.kind == "life" for difference in differences):
        lines.append(life_line(life_of(new)))
    lines += [counter_words(name, tally) for name, tally in tallies(new).items() if tally != before.get(name)]
    below = stacked(msg("Only this encounter's copy has changed.") if new.copy else "", _left_behind(new, differences))
    card = Card(title, lines or [msg("Nothing changed: the sheet already says so.")], above=new.name, below=below)
    return Reply(card, private=new.npc)


def _left_behind(character: Character, differences: Sequence[Difference]) -> Text:
    """A weapon's talent that has changed alone makes nobody fight better."""
    system, techniques = system_of(character), character.sheet.techniques
    talents = [each.name for each in differences if each.kind == "skill" and each.new is not None]
    armed = {each.name for each in differences if each.kind == "technique"}
    name = next((name for name in talents if name in system.techniques and name not in armed), None)
    if name is None:
        return ""
    now = techniques.get(name) or Technique(12, 9 if system.combat.range_of(character.sheet, name) == "melee" else 0)
    hint = msg("Attack and parry do not follow. Change them with /character set values:{values} character:{name}")
    return hint.given(values=technique_as_typed(system, name, now), name=character.name)


def change_lines(differences: Iterable[Difference]) -> list[Text]:
    lines = []
    for game, kind, name, old, new in differences:
        system = SYSTEMS[game]
        before, after = (_changed(system, kind, fact) for fact in (old, new))
        lines.append(spaced(_label(system, kind, name), before, "→", bold(after)))
    return lines


def attribute_keys(system: System, keys: Iterable[str]) -> Text:
    """`CO/AG/ST`."""
    return joined("/", map(system.term, keys))


def technique_as_typed(system: System, name: str, technique: Technique) -> Text:
    """`Bow 14/0`."""
    return spaced(system.term(name), f"{technique.attack}/{technique.parry or 0}")


def fact_words(system: System, fact: Fact) -> Text:
    match fact:
        case None:
            return msg_in("no value", "none")
        case Rating():
            return msg("{value} ({attributes})", value=fact.value, attributes=attribute_keys(system, fact.attributes))
        case Technique():
            return joined("/", (fact.attack, fact.parry))
        case Weapon():
            return _weapon(system, fact)
        case Routine():
            return _routine(fact)
        case Counter(most, refills):
            return (_REFILLED if refills else _NOT_REFILLED).given(most=most)
    return fact


def _label(system: System, kind: Part, name: str) -> Text:
    match kind:
        case "ability":
            return ability_term(name)
        case "weapon":
            return weapon_term(name)
        case "counter":
            return counter_term(name)
    return _NAMELESS.get(kind, system.term(name))


def _changed(system: System, kind: Part, fact: Fact) -> Text:
    if isinstance(fact, str):
        return SYSTEMS[fact].title if kind == "system" else weapon_term(fact)
    return fact_words(system, fact)


def _weapon(system: System, weapon: Weapon) -> Text:
    facts: list[Text] = [
        Notated(weapon.damage) if weapon.damage else msg("no damage dice"),
        system.term(weapon.skill) if weapon.skill else "",
        msg("attack {bonus}", bonus=f"{weapon.attack:+}") if weapon.attack else "",
        msg("parry {bonus}", bonus=f"{weapon.parry:+}") if weapon.parry else "",
        _RANGES.get(weapon.range, ""),
        msg("spends {counter}", counter=counter_term(weapon.ammunition)) if weapon.ammunition else "",
    ]
    return joined(", ", facts)


def _routine(routine: Routine) -> Text:
    facts: list[Text] = [
        msg("damage {dice}", dice=Notated(routine.damage)) if routine.damage else "",
        msg("ignores armour") if routine.ignores_armour else "",
        msg("heals {dice}", dice=Notated(routine.healing)) if routine.healing else "",
        msg("costs {cost} {counter}", cost=routine.cost, counter=counter_term(routine.counter)) if routine.cost else "",
    ]
    return joined(", ", facts)
