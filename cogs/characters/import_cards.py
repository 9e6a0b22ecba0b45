"""What an import did, or would do."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.characters import omission_lines
from cogs.characters.arrivals import arrival_lines
from cogs.characters.facts import change_lines
from cogs.ui.cards import Card, Reply
from cogs.ui.controls import button
from cogs.ui.embeds import ROOM, size
from cogs.ui.life import life_words
from cogs.ui.markup import bold, dots, mention, short, stacked
from db.actions.imports import AwaitingApproval, Done, LeftOut, Question
from rules.base.words import Text, Voice, all_of, joined, msg, plural, spaced
from rules.characters.differences import differences, status_differences
from rules.characters.life import life_of
from rules.files import Imported
from rules.files.adoption import Adopted
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.abilities import ability_term
from rules.sheets.library import Library
from rules.sheets.sheet import Character

Changes = Sequence[tuple[str, list[Text]]]

_SUMMARIES = 15
_UNCHANGED = msg("No value changes.")


def imported(done: Done) -> Reply:
    """What arrived and what is left to do. All that was left out is behind a button."""
    characters, reading = done.characters, done.reading
    lines = [_summary(character, with_skills=len(characters) > 1) for character in characters[:_SUMMARIES]]
    if len(characters) == 1:
        lines += arrival_lines(characters[0])
    if len(characters) > _SUMMARIES:
        lines.append(plural("… and {count} more", "… and {count} more", len(characters) - _SUMMARIES))
    name = characters[0].name
    title: Text = msg("Imported {name}", name=name)
    if len(characters) > 1:
        title = plural("Imported {count} character", "Imported {count} characters", len(characters))
    above = all_of(dict.fromkeys(system_of(character).title for character in characters))
    below = msg("Roll with /check character:{name}. The whole sheet is in /character show character:{name}.", name=name)
    to_do = _notes(reading, msg("To do"), brief=True)
    buttons = [button(msg("Left out"), "left-out", done.left_out)] if done.left_out else []
    card = Card(title, lines + to_do, "success", above, below)
    return Reply(card, [buttons], private=any(character.npc for character in characters))


def left_out(listed: LeftOut) -> Reply:
    lines = omission_lines.lines(listed.omissions, of_several=listed.of_several)
    return Reply(Card(msg("Left out"), _bulleted(lines), "secret"), private=True)


def templates(reading: Adopted, replaced: list[str]) -> Reply:
    lines = [all_of((column.name for column in reading.characters), most=12)]
    if replaced:
        lines.append(msg("Replaced: {names}", names=all_of(replaced, most=12)))
    if npcs := [column.name for column in reading.characters if column.npc]:
        lines.append(
            msg("For GMs only: {names}. To share one, import it without the file's NPC mark.", names=all_of(npcs))
        )
    title = plural("Imported {count} template", "Imported {count} templates", len(reading.characters))
    return Reply(
        Card(
            title,
            lines + _notes(reading, msg("Left out")),
            "success",
            SYSTEMS[reading.system].title,
        ),
        private=bool(npcs),
    )


def which_spelling(id: int, spellings: dict[str, str]) -> Reply:
    lines: list[Text] = [msg("This file does not say which alphabet it uses. Press the spelling that you meant.")]
    below = msg("If none is right, save the file as CSV UTF-8, and import that.")
    buttons = [[button(words, "spelling", id, encoding)] for encoding, words in spellings.items()]
    return Reply(Card(msg("Which spelling is right?"), lines, "secret", below=below), buttons, private=True)


def question(asked: Question, again: bool, voice: Voice) -> Reply:
    """`again` says that it follows a question that no longer holds."""
    changes = [(old.name, _replacing(old, new, asked.library)) for old, new in asked.plan.replacements]
    lines, file = _change_list(changes, voice)
    title = msg("Replace {names}?", names=all_of((name for name, _ in changes), most=3))
    above = msg("Something has changed since I asked") if again else ""
    buttons = [button(msg("Replace"), "import", asked.id, style="danger"), button(msg("Cancel"), "no-import", asked.id)]
    return Reply(Card(title, lines, "secret", above, msg("Damage taken is kept.")), [buttons], private=True, file=file)


def request(asked: AwaitingApproval, importer: str, voice: Voice) -> Reply:
    id, plan, gm = asked
    lines, file = _change_list([(name, change_lines(gains)) for name, gains in plan.grants], voice)
    below = msg("Only a GM can grant these, so nothing is imported until one approves.")
    card = Card(msg("An import by {member} waits for a GM", member=importer), lines, below=below)
    buttons = [button(msg("Approve"), "grant", id, style="good"), button(msg("Decline"), "no-grant", id)]
    return Reply(card, [buttons], content=mention(gm) if gm else None, ping=[gm] if gm else [], file=file)


def _replacing(old: Character, new: Imported, library: Library) -> list[Text]:
    replaced = replace(old, sheet=new.sheet, status=new.status)
    return change_lines([*differences(old.sheet, new.sheet, library), *status_differences(old, replaced)])


def _change_list(changes: Changes, voice: Voice) -> tuple[list[Text], tuple[str, bytes] | None]:
    """Nobody should say yes to what they cannot see, so a list that overflows the card also comes as a file."""
    lines: list[Text] = []
    in_full: list[Text] = []
    for name, worded in changes:
        lines += [bold(name), *(worded or [_UNCHANGED])]
        in_full += [joined(": ", (name, line)) for line in worded]
    if size(voice.say(stacked(*lines))) <= ROOM:
        return lines, None
    if not in_full:
        return [_UNCHANGED], None
    text = voice.plain.say(stacked(*in_full)) + "\n"
    return [msg("The attached file lists every change."), *lines], ("changes.txt", text.encode())


def _summary(character: Character, *, with_skills: bool) -> Text:
    sheet = character.sheet
    skills = system_of(character).wording.skill_count(len(sheet.skills))
    experience = msg("Experience {points}", points=sheet.experience) if sheet.experience else None
    abilities = all_of(spaced(short(ability_term(name), 20), level) for name, level in sheet.abilities.items())
    return dots(
        bold(character.name, 60), life_words(life_of(character)), skills if with_skills else None, experience, abilities
    )


def _notes(reading: Adopted, heading: Text, *, brief: bool = False) -> list[Text]:
    lines: list[Text] = []
    if added := [*(s.name for s in reading.skills), *(a.name for a in reading.abilities), *reading.conditions]:
        lines += ["", msg("Added to this server: {names}", names=all_of(added))]
    told = omission_lines.left_out(reading, brief=brief)
    return [*lines, "", bold(heading), *_bulleted(told)] if told else lines


def _bulleted(lines: list[Text]) -> list[Text]:
    return [spaced("•", short(line, 900)) for line in lines]
