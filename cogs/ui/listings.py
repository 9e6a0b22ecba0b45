"""Private lists, a page at a time."""

from collections.abc import Sequence

from cogs.ui.cards import Reply
from cogs.ui.controls import pager
from cogs.ui.legacy import card
from rules.base.text import escape, listed
from rules.games.bms.success_table import describe
from rules.sheets.abilities import Ability

PAGE = 20

_RECHARGE = {
    "never": "Cannot be recharged",
    "round": "Recharges for a whole round",
    "action": "Recharges for one action",
}
_SCALES = {"none": "", "strength": "The margin is its strength", "duration": "The margin is its duration in rounds"}


def listing(title: str, lines: Sequence[str], empty: str, key: str, page: int | None) -> Reply:
    """`page` is None for the command, and a number for a press on its buttons."""
    last = max(0, len(lines) - 1) // PAGE
    number = max(0, min(page or 0, last))
    shown = lines[number * PAGE : (number + 1) * PAGE] or [empty]
    embeds = card(title, shown, "secret", below=f"Page {number + 1} of {last + 1}" if last else "")
    return Reply(embeds, [pager(number, number < last, key)], private=True, in_place=page is not None)


def ability_card(ability: Ability, above: str, replaced: Ability | None = None) -> Reply:
    terms = _ability_terms(ability)
    lines = [escape(ability.description), "", *terms]
    if replaced:
        before = [escape(replaced.description), *_ability_terms(replaced)]
        gone = [line for line in before if line not in lines]
        lines += ["", "**It replaces**", *gone] if gone else []
    return Reply(card(ability.name, lines, above=above), private=True)


def _ability_terms(ability: Ability) -> list[str]:
    needs = listed((f"{escape(name)} {value}" for name, value in ability.requires.items()), most=10)
    margin = "not lower than" if not ability.min_margin else f"at least {ability.min_margin} above"
    lines = [
        f"Rides on {'any combat' if ability.roll == 'any' else f'the {ability.roll}'} roll",
        f"Triggers at total {describe(ability.min_total)}, with Alpha {margin} Omega",
        _SCALES[ability.scales],
        _RECHARGE[ability.recharge],
        f"Needs {needs}" if needs else "",
        f"A level costs {ability.cost} × that level in experience, and gives one use an encounter",
    ]
    return [line for line in lines if line]
