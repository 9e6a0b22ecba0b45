"""The settings, and handing over or erasing a member's data."""

from cogs.ui.cards import Card, Reply, notice
from cogs.ui.controls import button
from cogs.ui.markup import Raw, bold, mention
from rules.base.settings import SERVERS_LOCALE, Settings
from rules.base.words import Text, all_of, msg, plural, spaced
from rules.games.registry import default_system


def settings(current: Settings, *, changed: bool) -> Reply:
    system = default_system(current)
    if current.own_dice:
        own_dice = msg("{value}: anyone may type dice and initiative", value="true")
    else:
        own_dice = msg("{value}: only a GM may type dice and initiative", value="false")
    triple = 20 if current.triples == "pairs" else 24
    values = {
        "gm": _gm(current),
        "language": _language(current),
        "system": msg("{value} ({system})", value=system.key, system=system.title),
        "triples": msg("{value}: 4, 4, 4 counts {total}", value=current.triples, total=triple),
        "alpha_omega_die": msg("d{sides}", sides=current.alpha_omega_die),
        "xp_skill": msg("{factor} × the next level", factor=current.xp_skill),
        "xp_attribute": msg("{factor} × the next value", factor=current.xp_attribute),
        "own_dice": own_dice,
    }
    lines = [spaced(bold(option), value) for option, value in values.items()]
    return notice(msg("Settings changed") if changed else msg("Settings"), *lines, private=True)


def exported(files: list[tuple[str, bytes]]) -> list[Reply]:
    """A message for each file, as Discord's limit is on all of a message's files together."""
    lines: list[Text] = [
        msg("Characters, macros, parties, and the rolls that you may see."),
        msg("/character import brings the characters back, on any server."),
    ]
    if len(files) > 1:
        lines.append(
            plural(
                "It comes in {count} file, with the characters first.",
                "It comes in {count} files, with the characters first.",
                len(files),
            )
        )
    first, *rest = files
    card = Card(msg("Your data on this server"), lines, "secret")
    return [Reply(card, private=True, file=first), *(Reply(private=True, file=file) for file in rest)]


def forget_question(id: int, characters: list[str], named_gm: bool) -> Reply:
    erases = plural(
        "This erases {count} character: {names}.",
        "This erases {count} characters: {names}.",
        len(characters),
        names=all_of(characters),
    )
    lines: list[Text] = [
        erases if characters else msg("You have no characters here."),
        *([msg("Their items go with them. What they gave to others stays.")] if characters else []),
        msg("Your macros and rolls go, and every line about you in encounter logs."),
        msg("NPCs belong to the server and stay, as do other people's throws."),
    ]
    if named_gm:
        then = msg("Anyone with Manage Server is then GM, until /settings names another.")
        lines.append(spaced(bold(msg("You stop being the GM.")), then))
    copy = msg("/data export gives you a copy first, which /character import reads.")
    lines.append(spaced(bold(msg("It cannot be undone.")), copy))
    buttons = [button(msg("Erase for good"), "forget", id, style="danger"), button(msg("Cancel"), "no-forget", id)]
    return Reply(Card(msg("Erase your data on this server?"), lines, "failure"), [buttons], private=True)


def erased(named_gm: bool) -> Reply:
    lines = [msg("Your characters, macros and rolls on this server are gone.")]
    if named_gm:
        lines.append(msg("Anyone with Manage Server is now GM, and can name another with /settings."))
    return notice(msg("Erased"), *lines, private=True, in_place=True)


def _language(current: Settings) -> Text:
    if current.language == SERVERS_LOCALE:
        return msg("{value}: public messages follow the server's language", value=current.language)
    return msg("{value}: public messages are in this language", value=current.language)


def _gm(current: Settings) -> Text:
    if current.gm_role:
        named = Raw(f"<@&{current.gm_role}>")
    elif current.gm_member:
        named = mention(current.gm_member)
    else:
        return msg("anyone with Manage Server")
    return msg("{mention} ({name})", mention=named, name=current.gm_name) if current.gm_name else named
