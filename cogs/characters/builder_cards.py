"""The guided builder's private panel."""

from collections.abc import Sequence

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import button, menu
from cogs.ui.forms import Field, Form, form
from cogs.ui.markup import bold, dots
from rules.base.words import Text, all_of, msg, spaced
from rules.creation import orders
from rules.creation.builder import Draft, Selection
from rules.games.registry import SYSTEMS
from rules.sheets.sheet import Rating


def panel(id: int, draft: Draft, menus: Sequence[Selection], *, warn: bool = False, in_place: bool = False) -> Reply:
    missing = orders.missing(draft)
    buttons = [
        button(msg("Create"), "build-finish", id, style="good", enabled=not missing),
        button(msg("Type values"), "build-form", id),
        *(button(label, "build", id, key) for key, label in orders.builder_for(draft).buttons),
    ]
    rows = [menu(m.prompt, m.options, "build", id, m.key, least=m.least, most=m.most) for m in menus]
    warning = msg("⚠️ {character} still needs {lacking}. Finish below.", character=draft.name, lacking=all_of(missing))
    above = dots(msg("New character"), SYSTEMS[draft.chosen.system].title)
    card = Card(draft.name, _so_far(draft, missing), "secret", above=above)
    return Reply(card, [*rows, buttons], private=True, content=warning if warn and missing else "", in_place=in_place)


def values_form(id: int, draft: Draft) -> Form:
    system, builder = SYSTEMS[draft.chosen.system], orders.builder_for(draft)
    example = {attribute.key: system.ordinary_attribute for attribute in system.attributes}
    skills_label = msg("Talents") if system.calls_skills_talents else msg("Skills")
    fields = [
        Field("attributes", msg("Attributes"), _as_typed(draft.chosen.attributes), _as_typed(example)),
        Field("skills", skills_label, _skills(draft, draft.chosen.skills), builder.skills_hint, long=True),
    ]
    return form(draft.name, fields, "build-typed", id)


def _so_far(draft: Draft, missing: Sequence[Text]) -> list[Text]:
    system, builder = SYSTEMS[draft.chosen.system], orders.builder_for(draft)
    lines: list[Text] = []
    if draft.template:
        lines.append(msg("Template: {template}", template=system.term(draft.template.name)))
    if race := str(draft.race):
        lines.append(msg("Race: {race}", race=race))
    if draft.attributes:
        lines.append(bold(dots(*(spaced(system.term(key), value) for key, value in draft.attributes.items()))))
    from_template = {} if builder.skills_are_raises else draft.base.skills
    lines.append(_skills(draft, draft.chosen.skills or from_template))
    if budget := builder.budget(draft):
        lines += ["", bold(dots(*budget))]
    if missing:
        return [*lines, msg("Still needed: {lacking}.", lacking=all_of(missing))]
    return [*lines, msg("Ready. Press {create} when you like it.", create=bold(msg("Create")))]


def _as_typed(attributes: dict[str, int]) -> str:
    return ", ".join(f"{key} {value}" for key, value in attributes.items())


def _skills(draft: Draft, skills: dict[str, Rating]) -> str:
    """As they would be typed, so that the form takes them back."""
    known = SYSTEMS[draft.chosen.system].skills
    sign = "+" if orders.builder_for(draft).skills_are_raises else ""
    entries = []
    for name, rating in skills.items():
        attributes = "" if name in known else f" ({'/'.join(rating.attributes)})"
        entries.append(f"{name}{attributes} {rating.value:{sign}}")
    return ", ".join(entries)
