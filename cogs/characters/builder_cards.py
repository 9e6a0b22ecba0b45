"""The guided builder's private panel."""

from collections.abc import Sequence

from cogs.characters.facts import technique_as_typed
from cogs.ui.cards import Card, Reply
from cogs.ui.controls import Row, button, menu
from cogs.ui.forms import Field, Form, form
from cogs.ui.markup import bold, dots
from cogs.ui.values import attribute_keys, attribute_rows
from db.actions.drafts import Building
from rules.base.words import Text, Voice, all_of, joined, msg, spaced
from rules.characters.races import borrowed_modifiers, example_race
from rules.creation import orders
from rules.creation.builder import MORE, Draft, Selection
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.abilities import ability_term
from rules.sheets.fields import given_values
from rules.sheets.sheet import TYPED_NUMBERS, Rating, Sheet, counter_term


def panel(
    building: Building, voice: Voice, typed_race: str | None = None, *, warn: bool = False, in_place: bool = False
) -> Reply:
    """Draws the builder. The voice is needed to put long menus in the reader's alphabetical order."""
    id, draft = building.id, building.draft
    missing = orders.missing(draft)
    parts = [part for whole in building.menus for part in (_halves(whole, voice) if whole.long else [whole])]
    # With the step in its id a menu is a new one, and so comes back unticked.
    rows = [menu(m.prompt, m.options, "build-pick", id, m.key, draft.step, least=m.least, most=m.most) for m in parts]
    problem = building.problem
    if warn and missing:
        problem = msg("{character} still needs {lacking}. Finish below.", character=draft.name, lacking=all_of(missing))
    system = SYSTEMS[draft.chosen.system]
    above = dots(msg("New character"), system.title)
    card = Card(
        draft.name, _so_far(draft, missing), "secret", above, borrowed_modifiers(typed_race, draft.race, system)
    )
    content = spaced("⚠️", problem) if problem else ""
    return Reply(card, [*rows, _buttons(building, not missing)], private=True, content=content, in_place=in_place)


def values_form(id: int, draft: Draft) -> Form:
    system, builder = SYSTEMS[draft.chosen.system], orders.builder_for(draft)
    example = {attribute.key: system.ordinary_attribute for attribute in system.attributes}
    fields = [
        Field("attributes", msg("Attributes"), _as_typed(system, draft.chosen.attributes), _as_typed(system, example)),
        Field("skills", system.wording.skills, _values(draft, draft.chosen.skills), builder.skills_hint, long=True),
    ]
    return _form(id, draft, fields)


def names_form(id: int, draft: Draft) -> Form:
    system = SYSTEMS[draft.chosen.system]
    fields = [
        Field("name", msg("Name"), draft.name, required=True),
        Field("race", msg("Race, and what it adds"), draft.race.label(system), example_race(system).label(system)),
    ]
    return _form(id, draft, fields)


def _form(id: int, draft: Draft, fields: list[Field]) -> Form:
    as_left = [field._replace(value=draft.refused.get(field.key, field.value)) for field in fields]
    return form(draft.name, as_left, "build-typed", id)


def _buttons(building: Building, ready: bool) -> Row:
    id, draft = building.id, building.draft
    if building.taking_back:
        return [button(msg("Take all back"), "build", id, "clear"), button(msg("Cancel"), "build", id, "show")]
    return [
        button(msg("Create"), "build-finish", id, style="good", enabled=ready),
        button(msg("Type values"), "build-form", id),
        button(msg("Name and race"), "build-names", id),
        *(button(label, "build", id, key) for key, label in orders.builder_for(draft).buttons(draft)),
    ]


def _halves(whole: Selection, voice: Voice) -> list[Selection]:
    said = {name: voice.say(label) for name, label in whole.options.items()}
    names = sorted(said, key=lambda name: (name == MORE, fold(said[name])))
    middle = (len(names) + 1) // 2
    halves = []
    for number, part in enumerate(filter(None, (names[:middle], names[middle:]))):
        starts = [said[name][:2] for name in part if name != MORE] or [MORE]
        prompt = whole.prompt.given(first=starts[0], last=starts[-1])
        options = {name: whole.options[name] for name in part}
        halves.append(Selection(f"{whole.key}{number}", prompt, options, most=whole.most))
    return halves


def _so_far(draft: Draft, missing: Sequence[Text]) -> list[Text]:
    system, builder = SYSTEMS[draft.chosen.system], orders.builder_for(draft)
    lines: list[Text] = []
    if draft.template:
        lines.append(msg("Template: {template}", template=system.term(draft.template.name)))
    if race := draft.race.label(system):
        lines.append(msg("Race: {race}", race=race))
    lines += attribute_rows(system, draft.attributes)
    from_template = {} if builder.skills_are_raises else draft.base.skills
    lines.append(_values(draft, draft.chosen.skills or from_template))
    if budget := builder.budget(draft):
        lines += ["", bold(dots(*budget))]
    if missing:
        return [*lines, msg("Still needed: {lacking}.", lacking=all_of(missing))]
    return [*lines, msg("Ready. Press {create} when you like it.", create=bold(msg("Create")))]


def _as_typed(system: System, attributes: dict[str, int]) -> Text:
    return joined(", ", [spaced(system.term(key), value) for key, value in attributes.items()])


def _values(draft: Draft, skills: dict[str, Rating]) -> Text:
    """Words the draft's values as they would be typed, so that the form takes them back."""
    system = SYSTEMS[draft.chosen.system]
    sign = "+" if orders.builder_for(draft).skills_are_raises else ""
    entries = []
    for name, rating in skills.items():
        label: Text = system.term(name)
        if name not in system.skills:
            label = msg("{skill} ({attributes})", skill=label, attributes=attribute_keys(system, rating.attributes))
        entries.append(spaced(label, f"{rating.value:{sign}}"))
    return joined(", ", [*entries, *_other_values(draft.chosen)])


def _other_values(chosen: Sheet) -> list[Text]:
    system = SYSTEMS[chosen.system]
    singles = {field.label.english: value for field, value in given_values(chosen) if field in TYPED_NUMBERS.values()}
    numbers = {**chosen.flaws, **chosen.extras, **singles}
    return [
        *(technique_as_typed(system, name, each) for name, each in chosen.techniques.items()),
        *(spaced(system.term(name), number) for name, number in numbers.items()),
        *(spaced(counter_term(name), each.most) for name, each in chosen.counters.items()),
        *(spaced(ability_term(name), level) for name, level in chosen.abilities.items()),
    ]
