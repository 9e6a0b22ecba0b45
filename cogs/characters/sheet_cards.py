"""Character sheets, paged by group."""

from collections.abc import Iterable, Sequence

from cogs.characters.facts import attribute_keys, changes, fact_words
from cogs.ui.cards import Card, Fitting, Reply
from cogs.ui.controls import button, pager
from cogs.ui.life import life_line, life_words
from cogs.ui.markup import bold, dots, italic, named, short, stacked
from cogs.ui.status import condition_words, counter_words
from db.actions.characters import Changed
from rules.base.words import Phrase, Text, Voice, msg, msg_in, plural, spaced
from rules.characters.counters import tallies
from rules.characters.differences import Difference
from rules.characters.life import life_of
from rules.characters.races import borrowed_modifiers, race_of
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.abilities import ability_term
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, Character, Sheet, weapon_term

_LINES_A_PAGE = 20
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


def announced(character: Character, library: Library, page: int = 0, below: Text = "", note: Text = "") -> Reply:
    """Shows one page to everyone. An NPC's stays with the GM, and has only the `note` below it."""
    if character.npc:
        return sheet(character, library, page, note=note)
    pages = _pages(_sections(character, library))
    page = max(0, min(page, len(pages) - 1))
    more = msg("/character show has the whole sheet.") if len(pages) > 1 else ""
    return Reply(_page_card(character, pages[page], page == 0, stacked(note, below, more)))


def corrected(changed: Changed, typed_race: str | None) -> Reply:
    title, old, new = msg("Sheet corrected"), changed.old, changed.new
    system = system_of(new)
    differences = [_as_shown(each, changed) for each in changed.differences]
    notes = [note] if (note := borrowed_modifiers(typed_race, race_of(new.sheet), system)) else []
    if old.sheet.race == new.sheet.race:
        return changes(title, old, new, differences, *notes)
    before, after = (race_of(each.sheet).label(system) or fact_words(system, None) for each in (old, new))
    return changes(title, old, new, differences, *notes, spaced(msg("Race"), before, "→", bold(after)))


def party(members: Sequence[tuple[Character, str]]) -> Reply:
    """Each with the name of its player."""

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
    """Dodge is told after encumbrance, as it is typed and shown."""
    system = system_of(changed.new)
    if difference.kind != "extra" or difference.name not in system.evasions:
        return difference
    old, new = (system.derived(each.sheet)[difference.name] for each in (changed.old, changed.new))
    return difference._replace(old=old, new=new)


def _page_card(character: Character, sections: list[Section], first: bool, below: Text) -> Card:
    values = character.sheet
    marks = (
        (msg("NPC"), character.npc),
        (msg("freeform"), values.freeform),
        (msg("imported"), values.imported),
        (msg("corrected"), values.corrected),
    )
    above = dots(system_of(character).title, *(mark for mark, applies in marks if applies))
    lines = _overview(character) if first else []
    for title, entries in sections:
        lines += ["", bold(title, 40), *entries]
    return Card(character.name, lines, above=above, below=below)


def _overview(character: Character) -> list[Text]:
    values, system = character.sheet, system_of(character)
    facts = system.derived(values)
    if values.armour:
        facts["Armour"] = values.armour
    if values.initiative is not None:
        facts.setdefault("Initiative", values.initiative)
    unspent: list[Text] = [msg("Experience {experience}", experience=values.experience)]
    if values.points:
        unspent.append(plural("{count} creation point left", "{count} creation points left", values.points))
    origin = dots(system.term(values.hero_type) if values.hero_type else "", short(race_of(values).label(system), 160))
    attributes = [spaced(system.term(a.key), values.attributes[a.key]) for a in system.attributes]
    # Four to a line is what a phone shows without breaking one.
    rows = [bold(dots(*attributes[start : start + 4])) for start in range(0, len(attributes), 4)]
    derived = [spaced(system.term(name), value) for name, value in facts.items()]
    if values.attacks > 1:
        derived.append(plural("{count} attack a round", "{count} attacks a round", values.attacks))
    counters = dots(*(counter_words(name, tally, 30) for name, tally in tallies(character).items()))
    readied = _weapon_line(values, values.readied) if values.readied in values.weapons else ""
    lines = [
        origin,
        life_line(life_of(character)),
        counters,
        _conditions(character),
        *rows,
        dots(*derived),
        readied,
        dots(*unspent),
    ]
    return [line for line in lines if line]


def _conditions(character: Character) -> Text:
    return dots(*(condition_words(name, each, 30) for name, each in character.status.conditions.items()))


def _weapon_line(values: Sheet, name: str) -> Text:
    facts = short(fact_words(SYSTEMS[values.system], values.weapons[name]), 120)
    return spaced("⚔️" if name == values.readied else "", dots(bold(weapon_term(name), 40), facts))


def _sections(character: Character, library: Library) -> list[Section]:
    values, system = character.sheet, system_of(character)
    techniques = {name: technique for name, technique in values.techniques.items() if name != BASE_VALUES}
    sections: list[Section] = [
        (msg("Other weapons"), [_weapon_line(values, name) for name in values.weapons if name != values.readied]),
        (
            msg("Kept dice and costs"),
            [
                dots(short(system.term(name), 40), short(fact_words(system, each), 120))
                for name, each in values.routines.items()
            ],
        ),
        (msg("Abilities"), [spaced(ability_term(name), level) for name, level in values.abilities.items()]),
        (msg("Flaws"), [spaced(system.term(name), value) for name, value in values.flaws.items()]),
        *_skill_sections(values, library),
        (
            msg("Attack/parry"),
            [spaced(system.term(name), fact_words(system, each)) for name, each in techniques.items()],
        ),
    ]
    return [(title, entries) for title, entries in sections if entries]


class Heading(Phrase, frozen=True):
    """With a capital letter."""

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
        if rating and (rating.value or not system.zero_is_untrained):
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
