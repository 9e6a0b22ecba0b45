"""Character sheets, paged by group, and what changed on them."""

from collections.abc import Iterable, Sequence

import discord

from cogs.ui.cards import Reply
from cogs.ui.controls import button, pager
from cogs.ui.legacy import bold, card, first_that_fits, life_line, named, short
from rules.base.text import counted, escape
from rules.characters.differences import Difference
from rules.characters.life import life_of
from rules.games.registry import system_of
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, Character

_LINES_A_PAGE = 20
Group = tuple[str, list[str]]


def sheet(character: Character, library: Library, page: int = 0, *, in_place: bool = False) -> Reply:
    """Private, with a button to show a player character to the table."""
    pages = _pages(_groups(character, library))
    page = max(0, min(page, len(pages) - 1))
    buttons = [*pager(page, page + 1 < len(pages), "sheet", character.id)]
    if not character.npc:
        buttons.append(button("Show the table", "share", character.id, page))
    below = f"Page {page + 1} of {len(pages)}" if len(pages) > 1 else ""
    return Reply(_page_card(character, pages[page], page == 0, below), [buttons], private=True, in_place=in_place)


def announced(character: Character, library: Library, page: int = 0, below: str = "") -> Reply:
    """One page for everyone. An NPC's stays with the GM."""
    if character.npc:
        return sheet(character, library, page)
    pages = _pages(_groups(character, library))
    page = max(0, min(page, len(pages) - 1))
    more = "/character show has the whole sheet." if len(pages) > 1 else ""
    return Reply(_page_card(character, pages[page], page == 0, " ".join(filter(None, (below, more)))))


def changes(title: str, character: Character, differences: Sequence[Difference]) -> Reply:
    lines = change_lines(differences) or ["Nothing changed: the sheet already says so."]
    if any(difference.name == "Max life" for difference in differences):
        lines.append(life_line(life_of(character)))
    below = "Only this encounter's copy has changed." if character.copy else ""
    return Reply(card(title, lines, above=character.name, below=below), private=character.npc)


def change_lines(differences: Iterable[Difference]) -> list[str]:
    return [f"{escape(name)} {old} → **{new}**" for name, old, new in differences]


def party(members: Sequence[tuple[Character, str]]) -> Reply:
    def lines(width: int, full: bool) -> list[str]:
        if not full:
            return [f"{bold(member.name, width)} {life_of(member)}" for member, _ in members]
        return [f"{bold(m.name, width)} · {named(m.owner, player)}\n{life_line(life_of(m))}" for m, player in members]

    shown = first_that_fits(lines(*level) for level in ((100, True), (24, True), (20, False), (12, False)))
    empty = ["Nobody plays here yet. Join with /party join, or /character create."]
    return Reply(card(f"The party · {counted(len(members), 'character')}", shown or empty))


def _page_card(character: Character, groups: list[Group], first: bool, below: str) -> list[discord.Embed]:
    values, system = character.sheet, system_of(character)
    marks = {
        "NPC": character.npc,
        "freeform": values.freeform,
        "imported": values.imported,
        "corrected": values.corrected,
    }
    above = " · ".join([system.title, *(mark for mark, applies in marks.items() if applies)])
    lines = _overview(character) if first else []
    for title, entries in groups:
        lines += ["", bold(title, 40), *entries]
    return card(character.name, lines, above=above, below=below)


def _overview(character: Character) -> list[str]:
    values, system = character.sheet, system_of(character)
    facts = system.extra_facts(values)
    facts += [f"Armour {values.armour}"] if values.armour else []
    facts += [] if values.initiative is None else [f"Initiative {values.initiative}"]
    unspent = [f"Experience {values.experience}"]
    unspent += [f"{counted(values.points, 'creation point')} left"] if values.points else []
    origin = " · ".join(short(part, 160) for part in (values.hero_type, values.race) if part)
    attributes = [f"{a.key} {values.attributes[a.key]}" for a in system.attributes]
    # Four to a line is what a phone shows without breaking one.
    rows = [f"**{' · '.join(attributes[start : start + 4])}**" for start in range(0, len(attributes), 4)]
    return [origin, life_line(life_of(character)), *rows, " · ".join(facts), " · ".join(unspent)]


def _groups(character: Character, library: Library) -> list[Group]:
    values, system = character.sheet, system_of(character)
    groups: dict[str, list[str]] = {}
    order = {s.group.capitalize(): None for s in system.skills.values() if s.group and s.name not in system.weapons}
    for trait in system.index(values, library, "raise").values:
        rating = system.rating(values, trait, library) if trait.kind == "skill" else None
        if rating and (rating.value or not system.zero_is_untrained):
            title = (rating.group or ("other" if order else "skills")).capitalize()
            groups.setdefault(title, []).append(
                f"{escape(trait.label)} {rating.value} · *{'/'.join(rating.attributes)}*"
            )
    ordered = {title: groups[title] for title in {**order, **groups} if title in groups}
    weapons = [
        f"{escape(system.label(name))} {weapon.attack}" + ("" if weapon.parry is None else f"/{weapon.parry}")
        for name, weapon in values.weapons.items()
        if name != BASE_VALUES
    ]
    every = [
        ("Abilities", [f"{escape(name)} {level}" for name, level in values.abilities.items()]),
        ("Flaws", [f"{escape(name)} {value}" for name, value in values.flaws.items()]),
        *ordered.items(),
        ("Attack/parry", weapons),
    ]
    return [(title, entries) for title, entries in every if entries]


def _pages(groups: list[Group]) -> list[list[Group]]:
    """Whole groups share a page while they fit, and a long one runs over several."""
    pages: list[list[Group]] = [[]]
    for title, entries in groups:
        for start in range(0, len(entries), _LINES_A_PAGE):
            part = entries[start : start + _LINES_A_PAGE]
            if pages[-1] and sum(len(lines) + 1 for _, lines in pages[-1]) + len(part) > _LINES_A_PAGE:
                pages.append([])
            pages[-1].append((title, part))
    return pages
