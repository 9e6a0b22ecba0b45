"""What a press asks before it acts: whom to join with, the dice of a hit or a healing, and what a spell does."""

from collections.abc import Mapping

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import button, menu
from cogs.ui.forms import Field, Form, form
from cogs.ui.markup import short
from cogs.ui.status import Notated
from db.actions.encounters import DamageQuestion
from db.actions.roster import JoinQuestion
from rules.base.words import Text, any_of, msg
from rules.characters.spells import SpellOrder
from rules.encounters.state import FollowUp
from rules.games.registry import system_of
from rules.sheets.abilities import ability_term

_DICE_HINT = Notated("1d6+2")
_ARMOUR = Field(
    "armour",
    msg("Armour"),
    "counts",
    options={"counts": msg("Armour comes off"), "ignored": msg("Armour does not count")},
)


def join(question: JoinQuestion) -> Reply:
    fight, character = question.fight, question.character
    if question.instead:
        title = msg("{name} plays {theirs}, and this encounter is {ours}.", name=character.name)
        title = title.given(theirs=system_of(character).title, ours=system_of(question.instead[0]).title)
        buttons = [
            button(msg("Join as {name}", name=other.name), "join-as", fight, other.id, style="good")
            for other in question.instead[:5]
        ]
        return Reply(Card(msg("Join with another character?"), [title], "secret"), [buttons], private=True)
    abilities = {name: ability_term(name) for name in question.abilities}
    rows = [
        menu(msg("Join with an ability"), abilities, "join-with", fight, character.id),
        [button(msg("Join without"), "join-now", fight, character.id, style="good")],
    ]
    card = Card(msg("An ability can ride on your initiative roll"), [msg("It takes this round's move.")], "secret")
    return Reply(card, rows, private=True)


def damage_form(fight: int, question: DamageQuestion) -> Form:
    """Only a spell whose damage is not set is asked about armour."""
    attack, dice = question.attack, question.dice
    if attack.spell and not dice:
        fields = [Field("amount", msg("Dice or a number; 0 for none"), hint=_DICE_HINT, required=True), _ARMOUR]
    elif attack.critical:
        fields = [_amount(msg("Dice or a number; I double it"), dice)]
    else:
        fields = [
            _amount(
                msg("Dice or a number") if question.ignores_armour else msg("Dice or a number; armour comes off"), dice
            )
        ]
    return form(msg("Damage"), fields, "deal", fight, attack.id)


def heal_form(fight: int, waiting: FollowUp) -> Form:
    return form(msg("Heal"), [_amount(msg("Dice or a number"), waiting.dice)], "healed", fight, waiting.id)


def purpose_form(fight: int, waiting: FollowUp) -> Form:
    fields = [
        Field("damage", msg("Damage to a foe"), hint=_DICE_HINT),
        _ARMOUR,
        Field("healing", msg("Healing for a friend"), hint=_DICE_HINT),
        Field(
            "condition",
            msg("A condition that it puts on"),
            hint=any_of(map(ability_term, ("Burning", "Stunned", "Shielded"))),
        ),
        Field("rounds", msg("For how many turns"), hint="1"),
    ]
    return form(msg("What does {spell} do?", spell=short(waiting.name, 28)), fields, "purposed", fight, waiting.id)


def purpose_given(fields: Mapping[str, str]) -> SpellOrder:
    damage, healing, condition, rounds = (
        fields.get(key, "").strip() or None for key in ("damage", "healing", "condition", "rounds")
    )
    return SpellOrder(
        "", None, None, damage, healing, condition, rounds, False if fields.get("armour") == "ignored" else None
    )


def _amount(label: Text, kept: str) -> Field:
    return Field("amount", label, Notated(kept), _DICE_HINT, required=True)
