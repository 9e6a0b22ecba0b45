"""The guided builder's private panel."""

from collections.abc import Sequence

import discord

from cogs.ui.cards import Reply
from cogs.ui.controls import Field, button, form, menu
from cogs.ui.legacy import card
from rules.base.text import escape, listed
from rules.creation import orders as creation
from rules.creation.builder import Draft, Menu
from rules.games.registry import SYSTEMS
from rules.sheets.sheet import Rating


def panel(id: int, draft: Draft, menus: Sequence[Menu], *, warn: bool = False, in_place: bool = False) -> Reply:
    builder, missing = creation.builder_for(draft), creation.missing(draft)
    lines = [f"Template: {escape(draft.template.name)}"] if draft.template else []
    lines += [f"Race: {escape(str(draft.race))}"] if str(draft.race) else []
    lines += [f"**{_attributes(draft.attributes, ' · ')}**"] if draft.attributes else []
    lines += [escape(_skills(draft, draft.chosen.skills or ({} if builder.skills_are_raises else draft.base.skills)))]
    lines += ["", f"**{' · '.join(builder.budget(draft))}**"] if builder.budget(draft) else []
    lines.append(f"Still needed: {listed(missing)}." if missing else "Ready. Press **Create** when you like it.")
    buttons = [
        button("Create", "build-finish", id, style="good", enabled=not missing),
        button("Type values", "build-form", id),
        *(button(label, "build", id, key) for key, label in builder.buttons),
    ]
    rows = [menu(m.prompt, m.options, "build", id, m.key, least=m.least, most=m.most) for m in menus]
    warning = f"⚠️ {escape(draft.name)} still needs {listed(missing)}. Finish below." if warn and missing else ""
    embeds = card(draft.name, lines, "secret", above=f"New character · {SYSTEMS[draft.chosen.system].title}")
    return Reply(embeds, [*rows, buttons], private=True, content=warning, in_place=in_place)


def values_form(id: int, draft: Draft) -> discord.ui.Modal:
    system, builder = SYSTEMS[draft.chosen.system], creation.builder_for(draft)
    example = ", ".join(f"{attribute.key} {system.ordinary_attribute}" for attribute in system.attributes)
    typed = _attributes(draft.chosen.attributes, ", ")
    fields = [
        Field("attributes", "Attributes", typed, example),
        Field(
            "skills",
            f"{system.skill_noun.capitalize()}s",
            _skills(draft, draft.chosen.skills),
            builder.skills_hint,
            long=True,
        ),
    ]
    return form(draft.name, fields, "build-typed", id)


def _attributes(values: dict[str, int], separator: str) -> str:
    return separator.join(f"{key} {value}" for key, value in values.items())


def _skills(draft: Draft, skills: dict[str, Rating]) -> str:
    """As they would be typed, so that the form takes them back."""
    known, sign = SYSTEMS[draft.chosen.system].skills, "+" if creation.builder_for(draft).skills_are_raises else ""
    return ", ".join(
        f"{name} {rating.value:{sign}}"
        if name in known
        else f"{name} ({'/'.join(rating.attributes)}) {rating.value:{sign}}"
        for name, rating in skills.items()
    )
