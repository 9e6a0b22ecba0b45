"""A character's items: changing them, listing them and suggesting them.

The party has no allies here. What an NPC carries is the GM's secret, and is deleted with an encounter's copy.
"""

from functools import partial
from itertools import islice

from db.actions import lookup, macros, stepping, targets
from db.actions.scenes import Scene
from db.actions.suggestions import Options, Suggestions, plain, typed_first
from db.engine.transaction import Transaction
from rules.base.words import Text, in_every_language
from rules.characters.items import belongings
from rules.encounters import loot
from rules.reading.names import Names, plain_names
from rules.reading.targets import SIDES, side_named
from rules.sheets.access import controls, require_control
from rules.sheets.sheet import Character
from rules.visibility.names import SUGGESTIONS


def add(tx: Transaction, character: str | None, name: str, amount: str | None, share: bool) -> Scene:
    """Gives an item to those who are named. Otherwise it goes to the party if shared, and else to the caller's own."""
    if share and character is None:
        found = targets.whole_party(tx, with_allies=False)
    else:
        found = targets.named(tx, character, "controlled", with_allies=False)
    step = partial(loot.add, receivers=[each.id for each in found], typed=name, amount=_dice(tx, amount), share=share)
    return stepping.apply(tx, found, step)


def remove(tx: Transaction, character: str | None, name: str, amount: str | None) -> Scene:
    owner = _owner(tx, character)
    return stepping.apply(tx, [owner], partial(loot.remove, who=owner.id, typed=name, amount=_dice(tx, amount)))


def give(tx: Transaction, character: str | None, name: str, to: str, amount: str | None) -> Scene:
    giver, receiver = _owner(tx, character), targets.one(tx, to, "known")
    party = [each.id for each in _party(tx)]
    step = partial(loot.give, giver=giver.id, receiver=receiver.id, typed=name, amount=_dice(tx, amount), party=party)
    return stepping.apply(tx, [giver, receiver], step)


def holders(tx: Transaction, named: str | int | None) -> list[Character]:
    """Those whose items are to be listed. A button names one by id, or the party by 0."""
    if named == 0 or (isinstance(named, str) and side_named(named) == "party"):
        return targets.whole_party(tx, with_allies=False)
    if isinstance(named, int):
        character = lookup.existing(tx, named)
    else:
        character = lookup.controlled(tx, None) if named is None else targets.one(tx, named, "known")
    if all(character.id != each.id for each in _party(tx)):
        require_control(tx.actor, character)
    return [character]


def suggest(tx: Transaction, typed: str, options: Options) -> Suggestions:
    """The items that the character has any of."""
    held = belongings(_owner(tx, options.get("character")))
    return _matching([name for name, amount in held.items() if amount], typed)


def suggest_or_new(tx: Transaction, typed: str, options: Options) -> Suggestions:
    """Offers what was typed, and then the items that the receivers or the party have."""
    named = targets.named(tx, options["character"], "controlled") if "character" in options else [lookup.default(tx)]
    own = [each for each in named if each and controls(tx.actor, each)]
    known = {name: None for each in (*own, *_party(tx)) for name in belongings(each)}
    return plain(typed_first(typed, None, list(plain_names(known).matching(typed))))


def suggest_receivers(tx: Transaction, typed: str, options: Options) -> Suggestions:
    giver = _owner(tx, options.get("character"))
    return _matching([each.name for each in _party(tx) if each.id != giver.id], typed)


def suggest_ammunition(tx: Transaction, typed: str, options: Options) -> Suggestions:
    sheet = lookup.controlled(tx, options.get("character")).sheet
    return _matching([*sheet.counters, *sheet.items], typed)


def suggest_holders(tx: Transaction, typed: str, _: Options) -> Suggestions:
    """The party as a whole, those in it, and the caller's own."""
    party = _party(tx)
    whole: list[tuple[Text, str]] = [(SIDES["party"], "party")] if party else []
    names = [*(each.name for each in party), *(who.name for who in lookup.suggest(tx, typed, "controlled"))]
    choices = Names((each, in_every_language(each[0])) for each in (*whole, *((name, name) for name in names)))
    return list(islice(choices.matching(typed), SUGGESTIONS))


def _party(tx: Transaction) -> list[Character]:
    return targets.party(tx, with_allies=False)


def _owner(tx: Transaction, character: str | None) -> Character:
    """The one that is named, where a combatant comes before the stored NPC that it is a copy of."""
    owner = lookup.controlled(tx, None) if character is None else targets.one(tx, character, "controlled")
    require_control(tx.actor, owner)
    return owner


def _dice(tx: Transaction, amount: str | None) -> str | None:
    return amount if amount is None or loot.means_all(amount) else macros.expand(tx, amount)


def _matching(names: list[str], typed: str) -> Suggestions:
    return plain(plain_names(names).matching(typed))
