"""The server's own skills and abilities."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from db import character_rows as rows
from db.codec import encode
from db.stored_sheets import decode_sheet, encode_sheet
from db.transaction import Transaction
from rules import definitions, limits
from rules.access import require_gm
from rules.bms.abilities import SHIPPED, Ability
from rules.errors import Refusal
from rules.library import Library
from rules.sheet import Character, Sheet, Skill, Template
from rules.spelling import fold
from rules.systems import SYSTEMS
from rules.text import listed


def library(tx: Transaction) -> Library:
    return tx.context.library


def define_skill(tx: Transaction, name: str, system: str, attributes: str) -> Skill:
    """Defining a skill again also changes it on the sheets and templates that have it."""
    skill = definitions.define_skill(name, system, attributes, tx.context)
    other = tx.context.library.own_skills.get(skill.name)
    if other and other[0] != system:
        raise Refusal(f"{skill.name} is already defined for {SYSTEMS[other[0]].title}. Pick another name.")
    tx.run("DELETE FROM skills WHERE guild_id = ? AND name_key = ?", tx.guild, fold(skill.name))
    add(tx, system, [skill], [])
    if other:
        characters, templates = _holding(tx, system, skill.name)
        for old in characters:
            rows.save(tx, old, replace(old, sheet=_redefined(old.sheet, skill)))
        for template in templates:
            sheet = encode_sheet(_redefined(template.sheet, skill))
            tx.run(
                "UPDATE templates SET sheet = ? WHERE guild_id = ? AND name_key = ?",
                sheet,
                tx.guild,
                fold(template.name),
            )
    return skill


def define_ability(tx: Transaction, name: str, given: dict[str, Any], requires: str | None) -> tuple[Ability, bool]:
    """Also says whether it existed, in which case only what is given changes."""
    existing = tx.context.library.abilities.get(name)
    draft = replace(existing or Ability(name), **given)
    ability = definitions.define_ability(draft, requires, tx.context)
    tx.run("DELETE FROM abilities WHERE guild_id = ? AND name_key = ?", tx.guild, fold(ability.name))
    add(tx, "bms", [], [ability])
    return ability, existing is not None


def add(tx: Transaction, system: str, skills: Iterable[Skill], abilities: Iterable[Ability]) -> None:
    """Never replaces a definition."""
    for skill in skills:
        tx.run(
            "INSERT OR IGNORE INTO skills VALUES (?, ?, ?, ?)",
            tx.guild,
            fold(skill.name),
            system,
            encode(skill),
        )
    for ability in abilities:
        tx.run("INSERT OR IGNORE INTO abilities VALUES (?, ?, ?)", tx.guild, fold(ability.name), encode(ability))
    for table, command in (("skills", "/skill delete"), ("abilities", "/ability delete")):
        (count,) = tx.one(f"SELECT count(*) FROM {table} WHERE guild_id = ?", tx.guild)
        limits.at_most(count, limits.DEFINITIONS_PER_SERVER, f"{table} on a server", f"Make room with {command}.")
    tx.library_changed()


def delete_skill(tx: Transaction, typed: str) -> str:
    require_gm(tx.actor, "delete skills")
    system, skill = tx.context.library.own_skills.find(typed, "skill of this server", "/skill list shows them.")
    _require_unused(tx, system, skill.name)
    return _delete(tx, "skills", skill.name)


def delete_ability(tx: Transaction, typed: str) -> str:
    require_gm(tx.actor, "delete abilities")
    ability = tx.context.library.abilities.find(typed, "ability", "/ability list shows them.")
    if ability not in tx.context.library.own_abilities:
        raise Refusal(f"{ability.name} comes with Threefold. Replace it by defining your own under that name.")
    if all(shipped.name != ability.name for shipped in SHIPPED):
        _require_unused(tx, "bms", ability.name)
    return _delete(tx, "abilities", ability.name)


def _delete(tx: Transaction, table: str, name: str) -> str:
    tx.run(f"DELETE FROM {table} WHERE guild_id = ? AND name_key = ?", tx.guild, fold(name))
    tx.library_changed()
    return name


def _require_unused(tx: Transaction, system: str, name: str) -> None:
    characters, templates = _holding(tx, system, name)
    users = [character.name for character in characters] + [f"the template {template.name}" for template in templates]
    if system == "bms":
        users += [f"the ability {needing}" for needing in definitions.abilities_needing(name, tx.context.library)]
    if users:
        way_out = f"{name} 0" if system == "bms" else f"remove {name}"
        raise Refusal(f"{name} is still used by {listed(users)}. Take it off first: /character set values:{way_out}.")


def _holding(tx: Transaction, system: str, name: str) -> tuple[list[Character], list[Template]]:
    def holds(sheet: Sheet) -> bool:
        return sheet.system == system and (name in sheet.skills or name in sheet.abilities)

    in_play = "c.deleted_at IS NULL AND (c.copy_for IS NULL OR c.fight_id NOTNULL)"
    characters = rows.select(tx, f"WHERE c.guild_id = ? AND {in_play} AND instr(c.sheet, ?)", tx.guild, encode(name))
    found = tx.run("SELECT name, sheet FROM templates WHERE guild_id = ? AND instr(sheet, ?)", tx.guild, encode(name))
    templates = [Template(title, decode_sheet(sheet)) for title, sheet in found]
    return [c for c in characters if holds(c.sheet)], [t for t in templates if holds(t.sheet)]


def _redefined(sheet: Sheet, skill: Skill) -> Sheet:
    rating = replace(sheet.skills[skill.name], attributes=skill.attributes)
    return replace(sheet, skills={**sheet.skills, skill.name: rating})
