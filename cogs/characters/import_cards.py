"""What an import did, or would do."""

from collections.abc import Sequence

from cogs.characters.sheet_cards import change_lines
from cogs.ui.cards import Reply
from cogs.ui.controls import button
from cogs.ui.legacy import bold, card, short
from rules.base.text import clip, counted, escape, listed
from rules.characters.differences import Difference, differences
from rules.characters.life import life_of
from rules.files import Reading
from rules.files.plan import Plan
from rules.files.reading import Gap
from rules.games.registry import SYSTEMS
from rules.sheets.library import Library
from rules.sheets.sheet import Character

Changes = Sequence[tuple[str, list[Difference]]]

_SUMMARIES = 15


def imported(characters: Sequence[Character], reading: Reading) -> Reply:
    lines = list(map(_summary, characters[:_SUMMARIES]))
    if len(characters) > _SUMMARIES:
        lines.append(f"… and {len(characters) - _SUMMARIES} more")
    name = characters[0].name
    title = f"Imported {name if len(characters) == 1 else counted(len(characters), 'character')}"
    above = listed(dict.fromkeys(SYSTEMS[character.sheet.system].title for character in characters))
    below = f"Roll with /check character:{name}. The whole sheet is in /character show character:{name}."
    embeds = card(title, lines + _notes(reading), "success", above=above, below=below)
    return Reply(embeds, private=any(character.npc for character in characters))


def templates(reading: Reading, replaced: list[str]) -> Reply:
    lines = [escape(listed((column.name for column in reading.characters), most=12))]
    if replaced:
        lines.append(f"Replaced: {escape(listed(replaced, most=12))}")
    if npcs := [column.name for column in reading.characters if column.npc]:
        lines.append(f"For GMs only: {escape(listed(npcs))}. To share one, import it without the file's NPC mark.")
    title = f"Imported {counted(len(reading.characters), 'template')}"
    embeds = card(title, lines + _notes(reading), "success", above=SYSTEMS[reading.system].title)
    return Reply(embeds, private=bool(npcs))


def question(id: int, plan: Plan, library: Library, again: bool) -> Reply:
    """`again` says that it follows a question that no longer holds."""
    changes = [(old.name, differences(old.sheet, new.sheet, library)) for old, new in plan.replacements]
    lines, file = _change_list(changes)
    title = f"Replace {listed((name for name, _ in changes), most=3)}?"
    above = "Something has changed since I asked" if again else ""
    embeds = card(title, lines, "secret", above=above, below="Damage taken is kept.")
    buttons = [button("Replace", "import", id, style="danger"), button("Cancel", "no-import", id)]
    return Reply(embeds, [buttons], private=True, file=file)


def request(id: int, plan: Plan, gm: int | None, importer: str) -> Reply:
    lines, file = _change_list(plan.grants)
    below = "Only a GM can grant these, so nothing is imported until one approves."
    embeds = card(f"An import by {importer} waits for a GM", lines, below=below)
    buttons = [button("Approve", "grant", id, style="good"), button("Decline", "no-grant", id)]
    return Reply(embeds, [buttons], content=f"<@{gm}>" if gm else None, ping=gm, file=file)


def _change_list(changes: Changes) -> tuple[list[str], tuple[str, bytes] | None]:
    """Nobody should say yes to what they cannot see, so a list that overflows the card also comes as a file."""
    lines = [
        line for name, changed in changes for line in (bold(name), *(change_lines(changed) or ["No value changes."]))
    ]
    if size(lines) <= ROOM:
        return lines, None
    text = "".join(f"{name}: {value} {old} → {new}\n" for name, changed in changes for value, old, new in changed)
    if not text:
        return ["No value changes."], None
    return ["The attached file lists every change.", *lines], ("changes.txt", text.encode())


def _summary(character: Character) -> str:
    sheet = character.sheet
    facts = [str(life_of(character)), counted(len(sheet.skills), SYSTEMS[sheet.system].skill_noun)]
    if sheet.experience:
        facts.append(f"Experience {sheet.experience}")
    if sheet.abilities:
        facts.append(listed(f"{short(name, 20)} {level}" for name, level in sheet.abilities.items()))
    return " · ".join([bold(character.name, 60), *facts])


def _notes(reading: Reading) -> list[str]:
    lines = []
    if added := [skill.name for skill in reading.skills] + [ability.name for ability in reading.abilities]:
        lines += ["", f"Added to this server: {escape(listed(added))}"]
    if left_out := [*reading.left_out, *_gaps(reading)]:
        lines += ["", "**Left out**", *(f"• {escape(clip(line, 900))}" for line in left_out)]
    return lines


def _gaps(reading: Reading) -> list[str]:
    """Each command names its character, or it would change whichever one the reader plays."""
    having: dict[Gap, list[str]] = {}
    for character in reading.characters:
        for gap in character.gaps:
            having.setdefault(gap, []).append(character.name)
    lines = []
    for gap, names in having.items():
        whose = f"{listed(names, most=3)} · " if len(reading.characters) > 1 else ""
        command = f" /character set character:{names[0]} values:{gap.values}" if gap.values else ""
        lines.append(f"{whose}{gap.text}{command}")
    return lines
