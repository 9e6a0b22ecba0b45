"""The settings, and handing over or erasing a member's data."""

from cogs.ui.cards import Reply, notice
from cogs.ui.controls import button
from cogs.ui.legacy import card
from rules.base.settings import Settings
from rules.base.text import counted, escape, listed
from rules.games.registry import SYSTEMS


def settings(current: Settings, *, changed: bool) -> Reply:
    lines = [
        f"**gm** {_gm(current)}",
        f"**system** {current.system} ({SYSTEMS[current.system].title})",
        f"**triples** {current.triples}: 4, 4, 4 counts {20 if current.triples == 'pairs' else 24}",
        f"**alpha\\_omega\\_die** d{current.alpha_omega_die}",
        f"**xp\\_skill** {current.xp_skill} × the next level",
        f"**xp\\_attribute** {current.xp_attribute} × the next value",
        f"**own\\_dice** {'true: anyone' if current.own_dice else 'false: only a GM'} may type dice and initiative",
    ]
    return Reply(card("Settings changed" if changed else "Settings", lines, "secret"), private=True)


def exported(files: list[tuple[str, bytes]]) -> list[Reply]:
    """A message for each file, as Discord's limit is on all of a message's files together."""
    lines = [
        "Characters, macros, parties, and the rolls that you may see.",
        "/character import brings the characters back, on any server.",
    ]
    if len(files) > 1:
        lines.append(f"It comes in {len(files)} files, with the characters first.")
    first, *rest = files
    embeds = card("Your data on this server", lines, "secret")
    return [Reply(embeds, private=True, file=first), *(Reply(private=True, file=file) for file in rest)]


def forget_question(id: int, characters: list[str], named_gm: bool) -> Reply:
    count = counted(len(characters), "character")
    lines = [
        f"This erases {count}: {escape(listed(characters))}." if characters else "You have no characters here.",
        "Your macros and rolls go, and every line about you in encounter logs.",
        "NPCs belong to the server and stay, as do other people's throws.",
    ]
    if named_gm:
        lines.append("**You stop being the GM.** Anyone with Manage Server is then GM, until /settings names another.")
    lines.append("**It cannot be undone.** /data export gives you a copy first, which /character import reads.")
    buttons = [button("Erase for good", "forget", id, style="danger"), button("Cancel", "no-forget", id)]
    return Reply(card("Erase your data on this server?", lines, "failure"), [buttons], private=True)


def erased(named_gm: bool) -> Reply:
    lines = ["Your characters, macros and rolls on this server are gone."]
    if named_gm:
        lines.append("Anyone with Manage Server is now GM, and can name another with /settings.")
    return notice("Erased", *lines, private=True, in_place=True)


def _gm(current: Settings) -> str:
    if not (current.gm_role or current.gm_member):
        return "anyone with Manage Server"
    mention = f"<@&{current.gm_role}>" if current.gm_role else f"<@{current.gm_member}>"
    return f"{mention} ({escape(current.gm_name)})" if current.gm_name else mention
