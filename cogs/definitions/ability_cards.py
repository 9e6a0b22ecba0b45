"""What an ability does, needs and costs."""

from cogs.ui.cards import Card, Reply
from cogs.ui.markup import bold, dots
from cogs.ui.status import Notated, condition_values
from rules.base.words import Text, all_of, msg, spaced
from rules.characters.conditions import ability_condition
from rules.games.registry import WITH_ABILITIES
from rules.sheets.abilities import Ability, Carrier, Recharge, Scales, ability_term
from rules.sheets.library import Library

_RIDES_ON: dict[Carrier, Text] = {
    "any": msg("Rides on any combat roll"),
    "attack": msg("Rides on the attack roll"),
    "defence": msg("Rides on the defence roll"),
    "initiative": msg("Rides on the initiative roll"),
}
_ROLL: dict[Carrier, Text] = {
    "any": msg("any roll"),
    "attack": msg("attack roll"),
    "defence": msg("defence roll"),
    "initiative": msg("initiative roll"),
}
_RECHARGE: dict[Recharge, Text] = {
    "never": msg("Cannot be recharged"),
    "round": msg("Recharges for a whole round"),
    "action": msg("Recharges for one action"),
}
_SCALES: dict[Scales, Text] = {
    "none": "",
    "strength": msg("The margin is its strength"),
    "duration": msg("The margin is its duration in rounds"),
}


def ability_card(ability: Ability, library: Library, above: Text, replaced: Ability | None = None) -> Reply:
    lines = [_description(ability), "", *_terms(ability, library)]
    before = [_description(replaced), *_terms(replaced, library)] if replaced else []
    if gone := [line for line in before if line not in lines]:
        lines += ["", bold(msg("It replaces")), *gone]
    return Reply(Card(ability.label, lines, above=above), private=True)


def ability_line(ability: Ability) -> Text:
    return dots(
        bold(ability.label),
        _ROLL[ability.roll],
        msg("For NPCs alone") if ability.npc else msg("cost {cost}", cost=ability.cost),
    )


def _description(ability: Ability) -> Text:
    """As a term, since those of the shipped abilities are translated."""
    return ability_term(ability.description) if ability.description else ""


def _terms(ability: Ability, library: Library) -> list[Text]:
    if ability.min_margin:
        trigger = msg("Triggers at total {total}, with Alpha at least {margin} above Omega", margin=ability.min_margin)
    else:
        trigger = msg("Triggers at total {total}, with Alpha not lower than Omega")
    needs = [spaced(WITH_ABILITIES.term(name), value) for name, value in ability.requires.items()]
    lines = [
        msg("For NPCs alone") if ability.npc else "",
        _RIDES_ON[ability.roll],
        msg("Only with {skill}", skill=WITH_ABILITIES.term(ability.skill)) if ability.skill else "",
        trigger.given(total=WITH_ABILITIES.describe_difficulty(ability.min_total)),
        _SCALES[ability.scales],
        *_effects(ability, library),
        _RECHARGE[ability.recharge],
        msg("Needs {prerequisites}", prerequisites=all_of(needs, most=10)) if needs else "",
        msg("A level costs {cost} × that level in experience, and gives one use an encounter", cost=ability.cost),
    ]
    return [line for line in lines if line]


def _effects(ability: Ability, library: Library) -> list[Text]:
    name, values = ability_condition(ability, library)
    condition = dots(ability_term(name), condition_values(values))
    bearing = (
        msg("Puts on its user: {condition}")
        if ability.bearer(values) == "self"
        else msg("Puts on the foe: {condition}")
    )
    return [
        msg("Adds {dice} to the damage", dice=Notated(ability.damage)) if ability.damage else "",
        msg("The attacker picks others, who take that damage too") if ability.spreads else "",
        msg("Heals its user by {dice}", dice=Notated(ability.healing)) if ability.healing else "",
        bearing.given(condition=condition) if ability.effect else "",
    ]
