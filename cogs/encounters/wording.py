"""Each event in words: a headline, and the facts that follow it."""

from msgspec import Struct

from cogs.rolling.check_cards import working
from cogs.rolling.dice_working import dice_working
from cogs.rolling.verdicts import verdict
from cogs.ui.life import HEALTH, life_words
from cogs.ui.markup import bold, dots, italic, short, stacked
from cogs.ui.status import Notated, condition_values, cost_words, counter_words, penalties_line
from cogs.ui.values import spell_words
from rules.base import limits
from rules.base.words import Message, Text, all_of, joined, msg, plural, spaced
from rules.characters.spell_costs import Cost
from rules.dice import Result
from rules.encounters import events
from rules.encounters.events import Event
from rules.encounters.state import FollowUpKind
from rules.games.interface.combat import NO_SHIELD, Initiative
from rules.games.registry import SYSTEMS, WITH_ABILITIES
from rules.sheets.abilities import AlphaOmega, ability_term
from rules.sheets.life import Health
from rules.sheets.sheet import BASE_VALUES, counter_term, weapon_term

_OBSTACLES: dict[events.Obstacle, Message] = {
    "other encounter": msg("{name} stays out, being in another encounter"),
    "other system": msg("{name} stays out, playing another system"),
    "name taken": msg("{name} stays out, as another combatant has that name"),
    "full": msg("{name} stays out, as the encounter is full"),
}
_MISSILES = {"shot": msg("a shot"), "thrown": msg("a throw")}
_FOLLOW_UPS: dict[FollowUpKind, Text] = {
    "heal": msg("{name} may heal {target}"),
    "spread": msg("{name} may pick who else is hit"),
    "purpose": msg("{name} may say what the spell does"),
    "self": msg("No target was named. {name} may take the effect"),
}
_KEPT = {
    "damage": msg("{thing} had no damage, so {value} is kept"),
    "healing": msg("{thing} had no healing, so {value} is kept"),
    "cost": msg("{thing} had no cost, so {value} is kept"),
}
_TOOK = {
    "move": msg("took the move action"),
    "attack": msg("took the attack action"),
    "defence": msg("took the defence action"),
}


class Words(Struct, frozen=True):
    """One event as it is told: what happened, and the smaller facts that follow."""

    headline: Text
    facts: Text = ""

    @property
    def line(self) -> Text:
        return dots(self.headline, self.facts)


def words(event: Event) -> Words:
    said = _words(event)
    headline = said.headline
    if isinstance(headline, Message) and event.about:
        headline = headline.given(name=event.about[0].name, target=targets_of(event))
    if not event.undone:
        return Words(headline, stacked(said.facts, _likewise(event)) if event.others else said.facts)
    if event.others:
        return Words(msg("Undone: {what}, and likewise {others}", what=headline, others=_others(event, 3)))
    return Words(msg("Undone: {what}", what=headline))


def lines(event: Event) -> list[Text]:
    """Returns the lines that tell of an event below a card's headline."""
    said = words(event)
    if isinstance(event, events.Threw) and not event.undone:
        return [dots(bold(said.headline), skill_of(event), verdict(event.outcome), *dice_of(event))]
    if isinstance(event, events.AbilityTried) and event.how and event.how.description:
        return [said.line, italic(short(ability_term(event.how.description), 300))]
    return [said.line]


def log_line(event: Event) -> Text:
    said = words(event)
    if not isinstance(event, events.Threw) or event.undone:
        return said.line
    faces = event.check.faces if event.check else ()
    dice = msg("dice {faces}", faces=spaced(*faces)) if faces else ""
    by_hand = msg("entered by hand") if event.by_hand else ""
    penalties = penalties_line(event.check.penalties) if event.check else ""
    return dots(said.headline, skill_of(event), verdict(event.outcome), dice, penalties, by_hand, *_remarks(event))


def skill_of(thrown: events.Threw) -> Text:
    """What a roll was made with. Players do not get an NPC's weapon or spell."""
    weapon, spell = (thrown.check.weapon, thrown.check.spell) if thrown.check else ("", "")
    if spell not in ("", thrown.skill):
        return dots(SYSTEMS[thrown.game].term(spell), _skill(thrown))
    return dots(_skill(thrown), weapon_term(weapon) if weapon not in ("", thrown.skill) else "")


def _skill(thrown: events.Threw) -> Text:
    """A weapon with no skill of its own must not pass for a punch. Players cannot tell whether an NPC has one."""
    system = SYSTEMS[thrown.game]
    if thrown.skill != system.unarmed:
        return system.term(thrown.skill)
    bare_handed = thrown.skill != BASE_VALUES and thrown.check is not None and not thrown.check.weapon
    return _MISSILES.get(thrown.range, system.term(thrown.skill) if bare_handed else "")


def dice_of(thrown: events.Threw) -> list[Text]:
    defended = thrown.hostile and (thrown.act == "attack" or SYSTEMS[thrown.game].magic.spells_are_defended)
    is_task = thrown.act in ("spell", "check") and not thrown.hostile
    shown = working(thrown.check, thrown.by_hand, is_task=is_task, defended=defended)
    return [*shown, *map(italic, _remarks(thrown))]


def targets_of(event: Event) -> Text:
    first, *targets = event.about
    return (
        all_of([short(who.name, 30) for who in targets], most=4) if len(targets) > 1 else (targets or [first])[0].name
    )


def _likewise(event: Event) -> Text:
    return msg("The same for {others}", others=_others(event, limits.COMBATANTS))


def _others(event: Event, most: int) -> Text:
    return all_of([short(who.name, 30) for who in event.others], most)


def _remarks(thrown: events.Threw) -> list[Text]:
    remarks: list[Text] = [msg("out of turn")] if thrown.out_of_turn else []
    if thrown.repeat and thrown.act == "defence":
        further = msg("defence number {number} this round", number=thrown.repeat)
        remarks.append(msg("second defence this round") if thrown.repeat == 2 else further)
    elif thrown.repeat == 2:
        remarks.append(msg("second attack this turn"))
    elif thrown.repeat:
        remarks.append(msg("attack number {number} this turn", number=thrown.repeat))
    return remarks


def encounter_name(name: str) -> Text:
    return name or msg("Encounter")


def _words(event: Event) -> Words:
    """A headline gets the fields `name` and `target`, from those whom the event is about."""
    match event:
        case events.Note(text, more):
            return Words(more or text)
        case events.RoundBegan(number):
            return Words(msg("Round {number} begins", number=number))
        case events.TurnBegan():
            return Words(msg("It is {name}'s turn"))
        case events.PassedOver(stunned=True):
            return Words(msg("{name} is stunned, and loses the turn"))
        case events.PassedOver():
            return Words(msg("{name} is hidden, so its turn is passed over. It can still /attack character:{name}"))
        case events.Ended(name):
            return Words(msg("{encounter} ends", encounter=encounter_name(name)))
        case events.Joined(initiative, more):
            return Words(msg("{name} joins"), _initiative(more.total if more else initiative, more))
        case events.StayedOut(obstacle):
            return Words(_OBSTACLES[obstacle])
        case events.Left():
            return Words(msg("{name} leaves the encounter"))
        case events.Sighted(hidden=True):
            return Words(msg("{name} is hidden"))
        case events.Sighted(was_hidden=was_hidden):
            return Words(msg("{name} appears") if was_hidden else msg("{name} is in plain view"))
        case events.TookSides(ally):
            return Words(msg("{name} is now an ally") if ally else msg("{name} is now a foe"))
        case events.Renamed(old):
            return Words(msg("{old} is now called {name}", old=old))
        case events.InitiativeSet(initiative):
            return Words(msg("{name} now has initiative {initiative}", initiative=initiative))
        case events.Refreshed():
            return Words(msg("{name} has all actions back"))
        case events.Moved():
            return Words(msg("{name} moves"))
        case events.Threw(undone=True) if event.check and event.check.fate:
            return Words(msg("{name} spends a fate point"))
        case events.Threw("check"):
            return Words(msg("{name} spends a fate point"))
        case events.Threw("attack"):
            return Words(msg("{name} attacks {target}"))
        case events.Threw("defence"):
            return Words(msg("{name} defends"))
        case events.Threw(hostile=True):
            return Words(msg("{name} casts at {target}"))
        case events.Threw() if event.skill in SYSTEMS[event.game].magic.healing_skills and len(event.about) > 1:
            return Words(msg("{name} tends {target}"))
        case events.Threw():
            return Words(msg("{name} casts on {target}") if len(event.about) > 1 else msg("{name} casts"))
        case events.Missed():
            return Words(msg("{name} misses {target}"))
        case events.MayDefend():
            return Words(msg("{name} may defend"))
        case events.Unanswered():
            return Words(msg("{name} left {target}'s attack open, and so defends as usual"))
        case events.AlwaysDefends(on):
            return Words(msg("{name} will always defend") if on else msg("{name} will be asked about each attack"))
        case events.FendedOff():
            return Words(msg("{name} fends off the attack"))
        case events.Hit(defenceless=defenceless):
            return Words(msg("{name} hits {target}"), msg("no defence left") if defenceless else "")
        case events.Lapsed(undefended=True):
            return Words(msg("{name}'s attack on {target} lapses, as the fight ended before its defence"))
        case events.Lapsed():
            return Words(msg("{name}'s attack on {target} lapses, as no damage was rolled"))
        case events.AbilityTried(ability, triggered, more):
            headline = msg("{ability} triggered") if triggered else msg("{ability} did not trigger")
            return Words(headline.given(ability=ability_term(ability)), _triggering(more, triggered) if more else "")
        case events.RechargeBegan(more):
            facts = msg("{ability}, settled when the round ends", ability=ability_term(more)) if more else ""
            return Words(msg("{name} is recharging"), facts)
        case events.RechargeSettled():
            return _recharge(event)
        case events.UsesSet(ability, uses):
            return Words(msg("{name}: {ability}", ability=ability_term(ability)), _uses(uses))
        case events.AbilityLost(ability):
            return Words(msg("{name} loses {ability}, as the server no longer has it", ability=ability))
        case events.ConditionBegan():
            return _condition(event)
        case events.ConditionEnded(name):
            return Words(msg("{condition} ends on {name}", condition=ability_term(name)))
        case events.ConditionNotPutOn(name, no_room):
            why = (
                msg("{name} has no room for {condition}")
                if no_room
                else msg("{name} already has {condition} for longer")
            )
            return Words(why.given(condition=ability_term(name)))
        case events.ConditionActed():
            return Words(_condition_acted(event), _life_change(event.health, event.change))
        case events.MayFollowUp("heal") if event.about[-1] == event.about[0] and len(event.about) == 2:
            return Words(msg("{name} may heal themselves"))
        case events.MayFollowUp(kind):
            return Words(_FOLLOW_UPS[kind])
        case events.Typed():
            return Words(_typed(event))
        case events.SpellSet(name, spell):
            # An event does not know its game, and the names in a spell's words are the same in all.
            return Words(msg("Kept on the sheet: {what}", what=name), spell_words(WITH_ABILITIES, spell.skill, spell))
        case events.CastForFree():
            # /spell set would be refused during a fight.
            return Words(msg("It was free, as no cost is set. Give one once, as in /cast cost:4"))
        case events.Readied(name) if name == NO_SHIELD:
            return Words(msg("{name} puts the shield away"))
        case events.Readied(more, is_spell):
            headline = msg("{name} readies a spell") if is_spell else msg("{name} readies a weapon")
            return Words(headline, weapon_term(more) if more else "")
        case events.Counted(counter, change, tally, dice):
            headline = msg("{name} spends {amount}") if change < 0 else msg("{name} gains {amount}")
            return Words(headline.given(amount=abs(change)), dots(_dice(dice), counter_words(counter, tally)))
        case events.Gave(item, amount, givers, receivers, dice):
            headline = msg("{name} gives {target} {amount} × {item}", amount=amount, item=short(counter_term(item), 40))
            counts = zip(event.about, (givers, receivers), strict=True)
            now = [joined(": ", (short(who.name, 40), counter_words(item, tally, 40))) for who, tally in counts]
            return Words(headline, dots(_dice(dice), *now))
        case events.HandedOut(item, amount, shared, dice):
            headline = msg("{amount} × {item}, shared out") if shared else msg("{amount} × {item} for each")
            return Words(headline.given(amount=amount, item=counter_term(item)), _dice(dice))
        case events.Rested(gained, life, counters):
            regained = [spaced(counter_words(name, tally), f"({more:+})") for name, (more, tally) in counters.items()]
            return Words(msg("{name} rests"), dots(life_words(life, f"({gained:+})"), *regained))
        case events.Dealt(points, more):
            return Words(msg("{name} deals {points} damage", points=points), _blow(more) if more else "")
        case events.Wounded(health, more, harmless):
            stopped = msg("armour stops it all") if harmless and not more else ""
            return Words(event.about[0].name, dots(stopped, _life_change(health, more)))
        case events.Damaged():
            return Words(_damaged(event), _life_change(event.health, event.change))
        case events.Healed(health, more):
            headline = msg("{name} heals {points}", points=more.gained) if more else msg("{name} is healed")
            return Words(headline, _life_change(health, more))
    raise TypeError(f"No words for {event!r}")


def _initiative(total: int | None, how: Initiative | None) -> Text:
    if total is None:
        return ""
    return dots(msg("initiative {total}", total=total), _initiative_source(how) if how else "")


def _initiative_source(how: Initiative) -> Text:
    if how.by_hand:
        return msg("entered by hand")
    if how.die:
        base = how.attribute or msg("base")
        return msg("{base} {value} + d6 ({die})", base=base, value=how.total - how.die, die=how.die)
    return msg("by {attribute}", attribute=how.attribute) if how.attribute else msg("from the sheet")


def _triggering(how: events.Triggering, triggered: bool) -> Text:
    facts = [msg("margin {margin}", margin=how.throw.margin) if triggered else "", _uses(how.uses), _throw(how.throw)]
    if how.needed_total is not None:
        facts.append(msg("needs total {total}", total=how.needed_total))
    if how.needed_margin == 0:
        facts.append(msg("Alpha was below Omega"))
    if how.needed_margin:
        facts.append(msg("needs margin {margin}", margin=how.needed_margin))
    if how.strength is not None:
        facts.append(msg("strength {strength}", strength=how.strength))
    if how.rounds:
        facts.append(plural("lasts {count} round", "lasts {count} rounds", how.rounds))
    return dots(*facts, _TOOK[how.action] if how.action else "")


def _condition(event: events.ConditionBegan) -> Words:
    fields: dict[str, Text] = {"name": event.about[0].name, "condition": ability_term(event.name)}
    effect = condition_values(event.values) if event.values else ""
    if event.rounds is None:
        return Words(msg("{name}: {condition} until removed", **fields), effect)
    lasting = plural(
        "{name}: {condition} for {count} turn", "{name}: {condition} for {count} turns", event.rounds, **fields
    )
    return Words(lasting, effect)


def _condition_acted(event: events.ConditionActed) -> Text:
    if event.change is None:
        said = msg("{condition} harms {name}") if event.harms else msg("{condition} heals {name}")
    elif event.harms:
        said = msg("{name} takes {points} damage from {condition}", points=-event.change.gained)
    else:
        said = msg("{name} heals {points} from {condition}", points=event.change.gained)
    return said.given(condition=ability_term(event.name))


def _typed(event: events.Typed) -> Text:
    value, usual = (
        cost_words(each) if isinstance(each, Cost) else Notated(each) for each in (event.value, event.usual)
    )
    if not event.value:
        return msg("The dice of {thing} are taken off the sheet", thing=event.name)
    if event.kept:
        return _KEPT[event.what].given(thing=event.name, value=value)
    if not event.usual:
        return msg("{value} counts this once", value=value)
    once = (
        msg("Cost {value} this once, in place of {usual}")
        if event.what == "cost"
        else msg("{value} this once, in place of {usual}")
    )
    return once.given(value=value, usual=usual)


def _damaged(event: events.Damaged) -> Text:
    """What is left after an NPC's armour would give that away, so players are told what came at it."""
    if event.harmless:
        return msg("{name}'s armour stops the blow")
    if event.against_armour and not event.change:
        return msg("{name} is hit for {points} damage", points=event.points)
    return msg("{name} takes {points} damage", points=event.points - (event.change.stopped if event.change else 0))


def _blow(blow: events.Blow) -> Text:
    doubled = msg("doubled") if blow.doubled else ""
    return dots(
        _dice(blow.dice), doubled, spaced(ability_term(blow.ability), f"{blow.added:+}") if blow.ability else ""
    )


def _dice(dice: Result | None) -> Text:
    return dice_working(dice) if dice else ""


def _recharge(event: events.RechargeSettled) -> Words:
    recharged = event.result == "recharged"
    headline = msg("{name}: {ability} recharged") if recharged else msg("{name}: {ability} did not recharge")
    facts = {"attacked": msg("attacked this round"), "unconscious": msg("unconscious")}.get(event.result)
    thrown = dots(_uses(event.throw[0]), _throw(event.throw[1])) if event.throw else ""
    return Words(headline.given(ability=ability_term(event.ability)), facts or thrown)


def _uses(uses: events.Uses) -> Text:
    return msg("{left} of {level} uses left", left=uses.left, level=uses.level)


def _throw(throw: AlphaOmega) -> Text:
    dice = msg("Alpha {alpha}, Omega {omega}", alpha=throw.alpha, omega=throw.omega)
    return joined(", ", [dice, msg("entered by hand") if throw.by_hand else ""])


def _life_change(health: Health, change: events.LifeChange | None) -> Text:
    if change is None:
        return HEALTH[health]
    stopped = msg("armour stops {points}", points=change.stopped) if change.stopped else ""
    return dots(_dice(change.dice), stopped, life_words(change.life))
