"""What a press asks before it acts: whom to join with, and the dice of a hit or a healing."""

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import button, menu
from cogs.ui.forms import Field, Form, form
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


def damage_form(fight: int, attack: int, place: str, kept: str, ignores_armour: bool | None) -> Form:
    """Only a spell is asked about armour."""
    if ignores_armour is None:
        return form(
            msg("Damage"), [_amount(msg("Dice or a number; armour comes off"), kept)], "deal", fight, attack, place
        )
    armour = Field("armour", msg("Armour"), "ignored" if ignores_armour else "counts", options=_ARMOUR)
    return form(msg("Damage"), [_amount(msg("Dice or a number"), kept), armour], "deal", fight, attack, place)


def heal_form(fight: int, offer: int, kept: str) -> Form:
    return form(msg("Heal"), [_amount(msg("Dice or a number"), kept)], "healed", fight, offer)


def _amount(label: Text, kept: str) -> Field:
    return Field("amount", label, kept or "1d6", "1d6+2", required=True)
