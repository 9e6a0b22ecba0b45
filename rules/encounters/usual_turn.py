"""The usual attack, which may be a readied spell, and the pick in the tracker that makes a whole turn of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.spells import can_cast_now, spell_names
from rules.encounters import attacks, spells, turns
from rules.encounters.abilities import NO_RIDER, Rider
from rules.encounters.attacks import Strike
from rules.encounters.fight import Fight
from rules.encounters.spells import CastOrder
from rules.games.interface.tests import Request
from rules.reading.spelling import fold
from rules.sheets.library import Context
from rules.sheets.sheet import Character


def readied_spell(character: Character) -> str:
    """The damage spell that is readied, if it can be cast now."""
    sheet, name = character.sheet, character.sheet.readied
    spell = None if name in sheet.weapons else sheet.spells.get(name)
    return name if spell and spell.damage and can_cast_now(character, name) else ""


def most_targets(character: Character) -> int:
    name = readied_spell(character)
    return character.sheet.spells[name].targets if name else 1


def attack(fight: Fight, context: Context, strike: Strike) -> Fight:
    """Makes the attack of /attack. It casts instead if a damage spell is named, or is readied and nothing is named."""
    character = fight.characters[fight.acting(strike.character, context)]
    sheet, typed = character.sheet, strike.request.skill
    if not typed:
        spell = readied_spell(character)
    elif any(fold(typed) in (fold(name), fold(weapon.skill)) for name, weapon in sheet.weapons.items()):
        spell = ""
    else:
        spell = spell_names(sheet).get(typed) or ""
    if not (spell and sheet.spells[spell].damage) or strike.rider != NO_RIDER:
        return attacks.attack(fight, context, strike)
    targets = [strike.target] if isinstance(strike.target, int) else strike.target
    order = CastOrder(
        character.id, targets, replace(strike.request, skill=spell), hostile=True, shown_at=strike.shown_at
    )
    return spells.cast(fight, context, order)


def strike_at(fight: Fight, context: Context, who: int, targets: Sequence[int], rider: Rider = NO_RIDER) -> Fight:
    """Makes the usual attack. Only a spell has more than one target."""
    if spell := readied_spell(fight.characters[who]):
        return spells.cast(fight, context, CastOrder(who, targets, Request(spell), hostile=True))
    if len(targets) > 1:
        raise Refusal(msg("That attack has one target. Pick again."))
    return attacks.attack(fight, context, Strike(who, targets[0], Request(), rider))


def pick(fight: Fight, context: Context, who: int, targets: Sequence[int], shown_at: int) -> Fight:
    """Attacks and passes the turn, as one step."""
    if fight.encounter.turn != who or fight.turn_revision > shown_at:
        raise Refusal(turns.TURN_IS_OVER)
    after = strike_at(fight, context, attacks.striking(fight, who, shown_at, context), targets)
    return turns.end_with_attack(fight, after, context)
