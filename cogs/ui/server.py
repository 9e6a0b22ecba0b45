"""The settings, and the question before erasing a member."""

from cogs.ui.cards import Reply, card
from cogs.ui.controls import button
from rules.settings import Settings
from rules.systems import SYSTEMS
from rules.text import counted, escape, listed


def settings(current: Settings, *, changed: bool) -> Reply:
    gm = (
        f"<@&{current.gm_role}>"
        if current.gm_role
        else f"<@{current.gm_member}>"
        if current.gm_member
        else "anyone with Manage Server"
    )
    lines = [
        f"**gm** {gm}",
        f"**system** {current.system} ({SYSTEMS[current.system].title})",
        f"**triples** {current.triples}: 4, 4, 4 counts {20 if current.triples == 'pairs' else 24}",
        f"**alpha\\_omega\\_die** d{current.alpha_omega_die}",
        f"**xp\\_skill** {current.xp_skill} × the next level",
        f"**xp\\_attribute** {current.xp_attribute} × the next value",
        f"**own\\_dice** {'true: anyone' if current.own_dice else 'false: only a GM'} may type dice and initiative",
    ]
    return Reply(card("Settings changed" if changed else "Settings", lines, "secret"), private=True)


def forget_question(id: int, characters: list[str]) -> Reply:
    named = f": {escape(listed(characters))}" if characters else ""
    lines = [
        f"This erases {counted(len(characters), 'character')}{named}.",
        "Your macros and rolls go too, and every line about you in encounter logs.",
        "**It cannot be undone.** /data export gives you a copy first.",
    ]
    buttons = [button("Erase for good", "forget", id, style="danger"), button("Cancel", "no-forget", id)]
    return Reply(card("Erase your data on this server?", lines, "failure"), [buttons], private=True)
