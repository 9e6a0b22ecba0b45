"""What a press asks before it acts: whom to join with, and the dice of a hit or a healing."""

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import button, menu
from cogs.ui.forms import Field, Form, form
from cogs.ui.status import Notated
from db.actions.encounters import DamageQuestion
from db.actions.roster import JoinQuestion
from rules.base.words import Text, msg
from rules.games.registry import system_of
from rules.sheets.abilities import ability_term

_ARMOUR: dict[str, Text] = {"counts": msg("Armour comes off"), "ignored": msg("Armour does not count")}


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


def damage_form(fight: int, place: str, question: DamageQuestion) -> Form:
    """Only a spell is asked about armour."""
    attack, kept = question.attack, question.kept_dice
    if attack.spell:
        armour = Field("armour", msg("Armour"), "ignored" if question.ignores_armour else "counts", options=_ARMOUR)
        fields = [
            Field("amount", msg("Dice or a number; 0 for none"), Notated(kept), Notated("1d6+2"), required=True),
            armour,
        ]
    elif attack.critical:
        fields = [_amount(msg("Dice or a number; I double it"), kept)]
    else:
        fields = [_amount(msg("Dice or a number; armour comes off"), kept)]
    return form(msg("Damage"), fields, "deal", fight, attack.id, place)


def heal_form(fight: int, offer: int, kept: str) -> Form:
    return form(msg("Heal"), [_amount(msg("Dice or a number"), kept)], "healed", fight, offer)


def _amount(label: Text, kept: str) -> Field:
    return Field("amount", label, Notated(kept or "1d6"), Notated("1d6+2"), required=True)
