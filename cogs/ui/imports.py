"""What an import did, or would do."""

from collections.abc import Sequence

from cogs.ui.cards import Reply, bold, card, short
from cogs.ui.controls import button
from cogs.ui.sheets import change_lines
from rules.differences import Difference
from rules.files import Reading
from rules.life import life_of
from rules.sheet import Character
from rules.systems import SYSTEMS
from rules.text import clip, counted, escape, listed


def imported(characters: Sequence[Character], reading: Reading) -> Reply:
    system = SYSTEMS[reading.system]
    lines = list(map(_summary, characters))
    title = f"Imported {characters[0].name if len(characters) == 1 else counted(len(characters), 'character')}"
    below = "Roll with /check. /character show has the whole sheet."
    embeds = card(title, _with_notes(lines, reading), "success", above=system.title, below=below)
    return Reply(embeds, private=any(character.npc for character in characters))


def templates(reading: Reading) -> Reply:
    lines = [escape(listed((column.name for column in reading.characters), most=12))]
    title = f"Imported {counted(len(reading.characters), 'template')}"
    return Reply(card(title, _with_notes(lines, reading), "success", above=SYSTEMS[reading.system].title))


def question(id: int, changes: Sequence[tuple[str, list[Difference]]]) -> Reply:
    lines = [
        line
        for name, differences in changes
        for line in (bold(name), *(change_lines(differences) or ["No value changes."]))
    ]
    embeds = card(
        f"Replace {listed((name for name, _ in changes), most=3)}?", lines, "secret", below="Damage taken is kept."
    )
    return Reply(
        embeds, [[button("Replace", "import", id, style="danger"), button("Cancel", "no-import", id)]], private=True
    )


def _summary(character: Character) -> str:
    """It names what a player could not have typed, so that the table sees it."""
    sheet = character.sheet
    facts = [str(life_of(character)), counted(len(sheet.skills), SYSTEMS[sheet.system].skill_noun)]
    facts += [f"Experience {sheet.experience}"] if sheet.experience else []
    facts += (
        [listed(f"{short(name, 20)} {level}" for name, level in sheet.abilities.items())] if sheet.abilities else []
    )
    return " · ".join([bold(character.name, 60), *facts])


def _with_notes(lines: list[str], reading: Reading) -> list[str]:
    shown = lines[:15] + ([f"… and {len(lines) - 15} more"] if len(lines) > 15 else [])
    if added := [skill.name for skill in reading.skills] + [ability.name for ability in reading.abilities]:
        shown += ["", f"Added to this server: {escape(listed(added))}"]
    if reading.left_out:
        shown += ["", "**Left out**", *(f"• {escape(clip(line, 900))}" for line in reading.left_out)]
    return shown
