"""What a GM has prepared on a server."""

from typing import Literal, NamedTuple

from rules.base.settings import Settings
from rules.files.base.coverage import Contents
from rules.plans.plan import Plan
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Template

Kind = Literal["skills", "abilities", "conditions", "templates", "npcs", "plans"]
"""The lists of a server's file."""


class Material(NamedTuple):
    """All that a server holds of its own, and nothing of its players."""

    settings: Settings
    library: Library
    templates: list[Template]
    npcs: list[Character]
    plans: list[Plan]

    @property
    def counts(self) -> dict[Kind, int]:
        return {
            "skills": len(self.library.own_skills.values),
            "abilities": len(self.library.own_abilities),
            "conditions": len(self.library.conditions),
            "templates": len(self.templates),
            "npcs": len(self.npcs),
            "plans": len(self.plans),
        }


class Incoming(NamedTuple):
    """A file's material, checked, and spelled as the server that takes it spells."""

    rules: dict[str, object]
    """The rule settings that the file gives."""
    library: Library
    """The file's definitions alone."""
    templates: list[Template]
    npcs: list[Contents]
    """Each holds one character."""
    plans: list[Plan]
    """Their NPCs have names, and no ids."""
    checked_against: Library
    """The server's definitions at that time."""
