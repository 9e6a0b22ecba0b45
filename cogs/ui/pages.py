"""Private lists, a page at a time."""

from collections.abc import Sequence

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import pager
from rules.base.words import Text, msg

PAGE = 20


def listing(title: Text, lines: Sequence[Text], empty: Text, key: str, page: int | None, *about: object) -> Reply:
    """`page` is None for the command, and a number for a press on its buttons, which carry `about` before it."""
    last = max(0, len(lines) - 1) // PAGE
    number = max(0, min(page or 0, last))
    shown = lines[number * PAGE : (number + 1) * PAGE] or [empty]
    below = msg("Page {page} of {pages}", page=number + 1, pages=last + 1) if last else ""
    card = Card(title, shown, "secret", below=below)
    return Reply(card, [pager(number, number < last, key, *about)], private=True, in_place=page is not None)
