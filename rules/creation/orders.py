"""From what someone typed to a finished sheet, in any game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, all_of, msg
from rules.characters.bounds import checked
from rules.characters.definitions import with_known_abilities, without_npc_abilities
from rules.characters.races import Race, race_of, read_race
from rules.characters.values import assign, read_values
from rules.creation.arkania import ArkaniaBuilder
from rules.creation.bms import BmsBuilder
from rules.creation.builder import MORE, Builder, Draft
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS
from rules.reading import lists
from rules.reading.spelling import clean_name
from rules.sheets.access import require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import SHEET_FIELDS, Counter, Rating, Sheet, Template

_BUDGETS: dict[str, Builder] = {"arkania": ArkaniaBuilder(), "bms": BmsBuilder()}
_NO_BUDGET = Builder()
_MOST_A_RACE_ADDS = 1


class Order(NamedTuple):
    """The options of /character create."""

    name: str
    system: str
    attributes: str | None = None
    skills: str | None = None
    template: str | None = None
    race: str | None = None
    life: int | None = None
    freeform: bool = False
    npc: bool = False

    @property
    def wanted_template(self) -> str:
        if self.template:
            return self.template
        builder = _builder(self.system, self.freeform or self.npc)
        return SYSTEMS[self.system].baseline if builder.starts_from_baseline else ""


def builder_for(draft: Draft) -> Builder:
    return _builder(draft.chosen.system, draft.chosen.freeform)


def _builder(system: str, freeform: bool) -> Builder:
    return _NO_BUDGET if freeform else _BUDGETS.get(system, _NO_BUDGET)


def begin(order: Order, template: Template | None, races: Iterable[Race], context: Context) -> Draft:
    if order.npc:
        require_gm(context.actor, msg("Only a GM can create an NPC."))
    chosen = checked(Sheet(order.system, life=order.life, freeform=order.freeform or order.npc))
    race = read_race(order.race, SYSTEMS[order.system], races) if order.race else Race()
    return with_typed(
        Draft(clean_name(order.name), chosen, template, race, order.npc),
        order.attributes,
        order.skills,
        context,
    )


def with_typed(draft: Draft, attributes: str | None, skills: str | None, context: Context) -> Draft:
    system = SYSTEMS[draft.chosen.system]
    text = ";".join(filter(None, [_named(attributes, system) if attributes else "", skills]))
    # Read against the template too, whose own skills and counters may be named.
    base = draft.base
    values = read_values(text, _laid_over(draft.chosen, base.skills, base.counters), context.library)
    if any(value.trait.kind == "ability" for value in values):
        require_gm(context.actor, msg("Only a GM can grant abilities."))
    named = {value.trait.name for value in values}
    skills_named = {name: rating for name, rating in base.skills.items() if name in named}
    counters_named = {name: counter for name, counter in base.counters.items() if name in named}
    chosen = assign(_laid_over(draft.chosen, skills_named, counters_named), values)
    return legal(replace(draft, chosen=chosen))


def _laid_over(chosen: Sheet, skills: dict[str, Rating], counters: dict[str, Counter]) -> Sheet:
    return replace(chosen, skills={**skills, **chosen.skills}, counters={**counters, **chosen.counters})


def with_form(draft: Draft, fields: Mapping[str, str], races: Iterable[Race], context: Context) -> Draft:
    """A form shows what was chosen so far, so what comes back replaces it."""
    if "name" in fields:
        typed_race = fields.get("race", "")
        # The form shows a race with no modifiers as a bare name, which must not gain any by coming back.
        race = read_race(typed_race, SYSTEMS[draft.chosen.system], () if Race(typed_race) == draft.race else races)
        return replace(draft, name=clean_name(fields["name"]), race=race)
    blank = replace(draft, chosen=Sheet(draft.chosen.system, freeform=draft.chosen.freeform))
    typed = with_typed(blank, fields.get("attributes"), fields.get("skills"), context)
    return replace(typed, as_rolled=draft.as_rolled and typed.chosen.attributes == draft.chosen.attributes)


def with_choice(draft: Draft, key: str, picks: list[str], context: Context) -> Draft:
    if key == "drop":
        return draft.choosing(skills={name: each for name, each in draft.chosen.skills.items() if name not in picks})
    if MORE in picks:
        draft, picks = replace(draft, page=draft.page + 1), [pick for pick in picks if pick != MORE]
    return builder_for(draft).choose(draft, key, picks, context)


def legal(draft: Draft) -> Draft:
    builder_for(draft).check(draft)
    return draft


def missing(draft: Draft) -> Sequence[Text]:
    """An NPC never waits for values: it gets ordinary ones."""
    return () if draft.npc else builder_for(draft).missing(draft)


def finish(draft: Draft, context: Context) -> Sheet:
    if lacking := missing(draft):
        raise Refusal(msg("{character} still needs {lacking}.", character=draft.name, lacking=all_of(lacking)))
    sheet = builder_for(draft).sheet(draft, context)
    sheet = _as_npc(sheet, draft) if draft.npc else as_hero(sheet, context.library)
    chosen = draft.chosen
    if builder_for(draft) is not _NO_BUDGET and (chosen.techniques or chosen.armour or chosen.initiative is not None):
        # No budget pays for these, so they count as a correction, which the sheet shows.
        sheet = replace(sheet, corrected=True)
    if draft.race.stored:
        sheet = replace(sheet, attributes=_before_the_templates_race(sheet, draft))
    attributes = {key: max(1, value + draft.race.modifiers.get(key, 0)) for key, value in sheet.attributes.items()}
    # What the race really adds, as a minus that would go below 1 pays for nothing.
    if sum(attributes.values()) - sum(sheet.attributes.values()) > _MOST_A_RACE_ADDS:
        sheet = replace(sheet, freeform=True)
    # An ability may have been deleted while the draft waited.
    sheet, _ = with_known_abilities(sheet, context.library)
    return checked(replace(sheet, attributes=attributes, race=draft.race.stored or sheet.race))


def _before_the_templates_race(sheet: Sheet, draft: Draft) -> dict[str, int]:
    """The attributes without the modifiers that a template's values already include."""
    included = {key: add for key, add in race_of(draft.base).modifiers.items() if key not in draft.chosen.attributes}
    return {key: value - included.get(key, 0) for key, value in sheet.attributes.items()}


def as_template(sheet: Sheet) -> Sheet:
    """A sheet without what its character earned, or what happened to it."""
    return replace(sheet, **{name: field.default for name, field in SHEET_FIELDS.items() if field.personal})


def as_hero(sheet: Sheet, library: Library) -> Sheet:
    """The sheet with one attack a round, no ability that is for NPCs alone, and fate points where the game has them."""
    fate, counters = SYSTEMS[sheet.system].fate, sheet.counters
    if fate and fate.counter not in counters and len(counters) < limits.COUNTERS_PER_SHEET:
        counters = {**counters, fate.counter: Counter(fate.starting_points, refills=False)}
    return replace(without_npc_abilities(sheet, library), counters=counters, attacks=1)


def _as_npc(sheet: Sheet, draft: Draft) -> Sheet:
    """A template for heroes does not hand their fate points on."""
    system = SYSTEMS[sheet.system]
    fate = system.fate
    if fate and draft.template and not draft.template.gm_only and fate.counter not in draft.chosen.counters:
        sheet = replace(sheet, counters={name: each for name, each in sheet.counters.items() if name != fate.counter})
    return system.ordinary(sheet)


def _named(attributes: str, system: System) -> str:
    """`3/4/2` as `Body 3, Mind 4, Soul 2`."""
    if not lists.only_numbers(attributes):
        return attributes
    keys = [attribute.key for attribute in system.attributes]
    values = lists.numbers(attributes, "/".join([str(system.ordinary_attribute)] * len(keys)))
    if len(values) != len(keys):
        refusal = msg("Give {count} numbers, for {attributes} in that order. You typed {typed}.")
        raise Refusal(refusal.given(count=len(keys), attributes=all_of(map(system.term, keys)), typed=len(values)))
    return ", ".join(f"{key} {value}" for key, value in zip(keys, values, strict=True))
