"""Setting a weapon, and asking for its skill where the name leaves that open."""

from functools import partial
from typing import NamedTuple

from msgspec import Struct

from db.actions import characters, lookup, questions
from db.actions.characters import Changed
from db.engine.transaction import Transaction
from rules.characters.bounds import checked
from rules.characters.weapons import WeaponOrder, set_weapon, skills_to_choose
from rules.sheets.access import require_editable
from rules.sheets.sheet import Character


class SkillQuestion(NamedTuple):
    """The skills that a new weapon could be used with. `id` names the order that waits for the answer."""

    id: int
    character: Character
    weapon: str
    skills: list[str]


class _Waiting(Struct, frozen=True, tag="weapon"):
    character: int
    order: WeaponOrder


def set_or_ask(tx: Transaction, typed: str | None, order: WeaponOrder) -> Changed | SkillQuestion:
    character = lookup.controlled(tx, typed)
    skills = skills_to_choose(character.sheet, order)
    if not skills:
        return characters.change_found(tx, character, partial(set_weapon, order=order))
    # Whatever else is wrong with the order is refused now, so that the menu offers nothing in vain.
    require_editable(tx.actor, character)
    checked(set_weapon(character, tx.context, order).sheet)
    return SkillQuestion(
        questions.ask(tx, _Waiting(character.id, order), [character.who]), character, order.name, skills
    )


def answer(tx: Transaction, id: int, skill: str) -> Changed:
    waiting = questions.take(tx, id, _Waiting, "/weapon set")
    order = waiting.order._replace(skill=skill)
    return characters.change_found(tx, lookup.existing(tx, waiting.character), partial(set_weapon, order=order))
