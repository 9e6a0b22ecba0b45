"""Character sheets, paged by group."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from cogs.characters.facts import changes
from cogs.ui.cards import Card, Fitting, Reply
from cogs.ui.controls import button, pager
from cogs.ui.life import life_line, life_words
from cogs.ui.markup import bold, dots, italic, named, short, stacked
from cogs.ui.status import condition_words, counter_words, item_lines
from cogs.ui.values import attribute_keys, attribute_rows, name_words, spell_words, value_words
from db.actions.characters import Changed
from rules.base.words import Phrase, Text, Voice, msg, msg_in, plural, spaced
from rules.characters.counters import tallies
from rules.characters.differences import Difference
from rules.characters.life import life_of
from rules.characters.races import borrowed_modifiers, race_of
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.abilities import ability_term
from rules.sheets.fields import MarkField, NamedField, RecordsField, SheetField, given_values
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, SHEET_FIELDS, Character, Sheet, weapon_term

_LINES_A_PAGE = 20
_ITEMS_IN_THE_OVERVIEW = 6
_PLACED = (
    "items",
    "system",
    "life",
    "race",
    "hero_type",
    "points",
    "experience",
    "weapons",
    "spells",
    "readied",
    "shield",
    "counters",
    "attacks",
)
"""The fields that have a place and words of their own on the card."""
Section = tuple[Text, list[Text]]
"""A heading and its lines."""


def sheet(character: Character, library: Library, page: int = 0, *, in_place: bool = False, note: Text = "") -> Reply:
    """Shows one page privately, with a button to show a player character to the table."""
    pages = _pages(_sections(character, library))
    page = max(0, min(page, len(pages) - 1))
    buttons = [*pager(page, page + 1 < len(pages), "sheet", character.id)]
    if not character.npc:
        buttons.append(button(msg("Show the table"), "share", character.id, page))
    below = msg("Page {page} of {pages}", page=page + 1, pages=len(pages)) if len(pages) > 1 else ""
    return Reply(
        _page_card(character, pages[page], page == 0, stacked(note, below)), [buttons], private=True, in_place=in_place
    )


def announced(character: Character, library: Library, page: int = 0, next_step: Text = "", note: Text = "") -> Reply:
    """Shows one page to everyone. An NPC's stays with the GM, and has the `note` but no `next_step`."""
    if character.npc:
        return sheet(character, library, page, note=note)
    pages = _pages(_sections(character, library))
    page = max(0, min(page, len(pages) - 1))
    more = msg("/character show has the whole sheet.") if len(pages) > 1 else ""
    card = _page_card(character, pages[page], page == 0, stacked(note, more))
    # Beside the card, where its commands can be tapped. In the card's foot they cannot.
    return Reply(card, content=next_step or None)


def corrected(changed: Changed, typed_race: str | None) -> Reply:
    old, new = changed.old, changed.new
    differences = [_as_shown(each, changed) for each in changed.differences]
    note = borrowed_modifiers(typed_race, race_of(new.sheet), system_of(new))
    return changes(msg("Sheet corrected"), old, new, differences, *([note] if note else []))


def party(members: Sequence[tuple[Character, str]]) -> Reply:
    """Shows the party. Each character comes with the name of its player."""

    def versions() -> Iterable[list[Text]]:
        for width in (100, 24):
            yield [
                stacked(
                    dots(bold(member.name, width), named(member.owner, player)),
                    life_line(life_of(member)),
                    _conditions(member),
                )
                for member, player in members
            ]
        for width in (20, 12):
            yield [spaced(bold(member.name, width), life_words(life_of(member))) for member, _ in members]

    title = plural("The party · {count} character", "The party · {count} characters", len(members))
    if not members:
        return Reply(Card(title, [msg("Nobody plays here yet. Join with /party join, or /character create.")]))
    return Reply(Card(title, Fitting(versions)))


def _as_shown(difference: Difference, changed: Changed) -> Difference:
    """A value such as Dodge is told as the sheet shows it, which is after encumbrance."""
    if difference.part != "extras":
        return difference
    old, new = (system_of(each).derived(each.sheet).get(difference.name) for each in (changed.old, changed.new))
    if old is None or new is None:
        return difference
    return difference._replace(old=old, new=new)


def _page_card(character: Character, sections: list[Section], first: bool, below: Text) -> Card:
    marks = (field.label for field, _ in given_values(character.sheet) if isinstance(field, MarkField))
    above = dots(system_of(character).title, msg("NPC") if character.npc else "", *marks)
    lines = _overview(character) if first else []
    for title, entries in sections:
        lines += ["", bold(title, 40), *entries]
    return Card(character.name, lines, above=above, below=below)


def _overview(character: Character) -> list[Text]:
    values, system = character.sheet, system_of(character)
    unspent: list[Text] = [msg("Experience {experience}", experience=values.experience)]
    if values.points:
        unspent.append(plural("{count} creation point left", "{count} creation points left", values.points))
    origin = dots(system.term(values.hero_type) if values.hero_type else "", short(race_of(values).label(system), 160))
    rows = attribute_rows(system, {each.key: values.attributes[each.key] for each in system.attributes})
    worked_out = system.derived(values)
    derived = [spaced(system.term(name), value) for name, value in worked_out.items()]
    derived += [
        spaced(name_words(system, field, ""), short(value_words(system, field, value), 40))
        for field, value in _without_a_place(values)
        if not isinstance(field, NamedField) and field.label.english not in worked_out
    ]
    if values.attacks > 1:
        derived.append(plural("{count} attack a round", "{count} attacks a round", values.attacks))
    counters = dots(*(counter_words(name, tally, 30) for name, tally in tallies(character).items()))
    readied = _weapon_line(values, values.readied) if values.readied in values.weapons else ""
    readied = readied or (_spell_line(values, values.readied) if values.readied in values.spells else "")
    lines = [
        origin,
        life_line(life_of(character)),
        counters,
        _conditions(character),
        *rows,
        dots(*derived),
        readied,
        _first_items(character),
        _weapon_line(values, values.shield) if values.shield in values.weapons else "",
        dots(*unspent),
    ]
    return [line for line in lines if line]


def _first_items(character: Character) -> Text:
    """Returns the overview's line of items, without those among the counters. The last page lists any more."""
    counted = tallies(character)
    items = {name: amount for name, amount in character.sheet.items.items() if name not in counted}
    first = item_lines(dict(islice(items.items(), _ITEMS_IN_THE_OVERVIEW)), _ITEMS_IN_THE_OVERVIEW)
    more = len(items) - _ITEMS_IN_THE_OVERVIEW
    return spaced("🎒", dots(*first, plural("{count} more", "{count} more", more) if more > 0 else "")) if first else ""


def _without_a_place(values: Sheet) -> Iterator[tuple[SheetField, Any]]:
    """Yields the fields that are shown plainly: a single value in the overview, and named ones as a section."""
    for field, value in given_values(values):
        if not (
            field.name in _PLACED or isinstance(field, MarkField) or (isinstance(field, NamedField) and field.kind)
        ):
            yield field, value


def _section(system: System, field: NamedField, held: dict[str, Any]) -> Section:
    join = dots if isinstance(field, RecordsField) else spaced
    return field.label, [
        join(short(name_words(system, field, name), 40), short(value_words(system, field, each), 120))
        for name, each in held.items()
    ]


def _conditions(character: Character) -> Text:
    return dots(*(condition_words(name, each, 30) for name, each in character.status.conditions.items()))


def _spell_line(values: Sheet, name: str) -> Text:
    system = SYSTEMS[values.system]
    facts = short(spell_words(system, name, values.spells[name]), 160)
    return spaced("⚔️" if name == values.readied else "", dots(bold(system.term(name), 40), facts))


def _weapon_line(values: Sheet, name: str) -> Text:
    facts = short(value_words(SYSTEMS[values.system], SHEET_FIELDS["weapons"], values.weapons[name]), 120)
    return spaced({values.shield: "🛡️", values.readied: "⚔️"}.get(name, ""), dots(bold(weapon_term(name), 40), facts))


def _sections(character: Character, library: Library) -> list[Section]:
    values, system = character.sheet, system_of(character)
    techniques = {name: technique for name, technique in values.techniques.items() if name != BASE_VALUES}
    sections: list[Section] = [
        (
            msg("Other weapons"),
            [_weapon_line(values, name) for name in values.weapons if name not in (values.readied, values.shield)],
        ),
        (SHEET_FIELDS["spells"].label, [_spell_line(values, name) for name in values.spells if name != values.readied]),
        *(_section(system, field, held) for field, held in _without_a_place(values) if isinstance(field, NamedField)),
        (msg("Abilities"), [spaced(ability_term(name), level) for name, level in values.abilities.items()]),
        (msg("Flaws"), [spaced(system.term(name), value) for name, value in values.flaws.items()]),
        *_skill_sections(values, library),
        (
            msg("Attack/parry"),
            [
                spaced(system.term(name), value_words(system, SHEET_FIELDS["techniques"], each))
                for name, each in techniques.items()
            ],
        ),
        (msg("Items"), item_lines(values.items) if len(values.items) > _ITEMS_IN_THE_OVERVIEW else []),
    ]
    return [(title, entries) for title, entries in sections if entries]


class Heading(Phrase, frozen=True):
    """A section's heading, which gets a capital letter in whichever language it is said."""

    text: Text

    def say(self, voice: Voice) -> str:
        said = voice.plain.say(self.text)
        return voice.literal(said[:1].upper() + said[1:])


def _skill_sections(values: Sheet, library: Library) -> list[Section]:
    """Spells lead, then come the game's groups in its order, and then the sheet's own."""
    system = SYSTEMS[values.system]
    usual = [skill.group for skill in system.skills.values() if skill.group and skill.name not in system.techniques]
    magic = (
        [rating.group for name, rating in values.skills.items() if system.magic.is_spell(values, name)] if usual else []
    )
    groups: dict[str, list[Text]] = {group.lower(): [] for group in (*filter(None, magic), *usual)}
    ungrouped = msg_in("skills with no group", "Other") if groups else msg("Skills")
    for trait in system.index(values, library, "raise").values:
        rating = system.rating(values, trait, library) if trait.kind == "skill" else None
        if rating and system.lists(rating):
            line = dots(spaced(trait.label, rating.value), italic(attribute_keys(system, rating.attributes)))
            groups.setdefault(rating.group.lower(), []).append(line)
    return [(Heading(system.term(group)) if group else ungrouped, lines) for group, lines in groups.items()]


def _pages(sections: list[Section]) -> list[list[Section]]:
    """Whole sections share a page while they fit, and a long one runs over several."""
    pages: list[list[Section]] = [[]]
    for title, entries in sections:
        for start in range(0, len(entries), _LINES_A_PAGE):
            part = entries[start : start + _LINES_A_PAGE]
            if pages[-1] and sum(len(lines) + 1 for _, lines in pages[-1]) + len(part) > _LINES_A_PAGE:
                pages.append([])
            pages[-1].append((title, part))
    return pages
