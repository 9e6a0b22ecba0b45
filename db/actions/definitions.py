"""The server's own skills and abilities."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from db.actions import drafts
from db.engine.codec import encode
from db.engine.transaction import Transaction
from db.tables import characters as rows
from db.tables import servers
from db.tables.stored_sheets import decode_sheet, encode_sheet
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters import definitions
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.abilities import SHIPPED, Ability
from rules.sheets.access import require_gm
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Sheet, Skill, Template

_IN_PLAY = "c.deleted_at IS NULL AND (c.copy_for IS NULL OR c.fight_id NOTNULL)"


class DefinedSkill(NamedTuple):
    skill: Skill
    replaced: Skill | None
    sheets_changed: bool


def library(tx: Transaction) -> Library:
    return tx.context.library


def define_skill(tx: Transaction, name: str, system: str, attributes: str) -> DefinedSkill:
    """Every sheet that has the skill follows, also those that may yet come back: deleted ones, copies and drafts."""
    skill = definitions.define_skill(name, system, attributes, tx.context)
    other = tx.context.library.own_skills.get(skill.name)
    if other and other[0] != system:
        raise Refusal(
            msg(
                "{skill} is already defined for {system}. Pick another name.",
                skill=skill.name,
                system=SYSTEMS[other[0]].title,
            )
        )
    tx.run("DELETE FROM skills WHERE guild_id = ? AND name_key = ?", tx.guild, fold(skill.name))
    add(tx, system, [skill], [])
    redefined = partial(definitions.redefined, system=system, skill=skill)
    changed = False
    for old in _characters_with(tx, system, skill.name):
        sheet = redefined(old.sheet)
        changed |= sheet != old.sheet
        rows.save(tx, old, replace(old, sheet=sheet))
    for template in _templates_with(tx, system, skill.name):
        text, key = encode_sheet(redefined(template.sheet)), fold(template.name)
        tx.run("UPDATE templates SET sheet = ? WHERE guild_id = ? AND name_key = ?", text, tx.guild, key)
    drafts.change_sheets(tx, skill.name, redefined)
    return DefinedSkill(skill, other[1] if other else None, changed)


def define_ability(
    tx: Transaction, name: str, given: dict[str, Any], requires: str | None
) -> tuple[Ability, Ability | None]:
    """Also gives the one that it replaces, of which only what is given changes."""
    existing = tx.context.library.abilities.get(name)
    draft = replace(existing or Ability(name), **given)
    ability = definitions.define_ability(draft, requires, tx.context)
    tx.run("DELETE FROM abilities WHERE guild_id = ? AND name_key = ?", tx.guild, fold(ability.name))
    add(tx, "bms", [], [ability])
    return ability, existing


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
    for table, refusal in (
        ("skills", msg("The limit is {limit} skills on a server. Make room with /skill delete.")),
        ("abilities", msg("The limit is {limit} abilities on a server. Make room with /ability delete.")),
    ):
        (count,) = tx.one(f"SELECT count(*) FROM {table} WHERE guild_id = ?", tx.guild)
        limits.at_most(count, limits.DEFINITIONS_PER_SERVER, refusal)
    servers.library_changed(tx)


def delete_skill(tx: Transaction, typed: str) -> str:
    require_gm(tx.actor, msg("Only a GM can delete skills."))
    system, skill = tx.context.library.own_skills.find_whole(
        typed, msg("There is no skill of this server called {typed}."), msg("/skill list shows them.")
    )
    _require_unused(tx, system, skill.name)
    return _delete(tx, "skills", skill.name)


def delete_ability(tx: Transaction, typed: str) -> str:
    require_gm(tx.actor, msg("Only a GM can delete abilities."))
    ability = tx.context.library.abilities.find_whole(
        typed, msg("There is no ability called {typed}."), msg("/ability list shows them.")
    )
    if ability not in tx.context.library.own_abilities:
        raise Refusal(
            msg(
                "{ability} comes with Threefold. Replace it by defining your own under that name.", ability=ability.name
            )
        )
    if all(shipped.name != ability.name for shipped in SHIPPED):
        _require_unused(tx, "bms", ability.name)
    return _delete(tx, "abilities", ability.name)


def _delete(tx: Transaction, table: str, name: str) -> str:
    tx.run(f"DELETE FROM {table} WHERE guild_id = ? AND name_key = ?", tx.guild, fold(name))
    servers.library_changed(tx)
    return name


def _require_unused(tx: Transaction, system: str, name: str) -> None:
    characters = _characters_with(tx, system, name, _IN_PLAY)
    needing = definitions.abilities_needing(name, tx.context.library) if system == "bms" else []
    definitions.require_unused(name, characters, _templates_with(tx, system, name), needing)


def _characters_with(tx: Transaction, system: str, name: str, among: str = "TRUE") -> list[Character]:
    found = rows.select(tx, f"WHERE c.guild_id = ? AND {among} AND instr(c.sheet, ?)", tx.guild, encode(name))
    return [character for character in found if _holds(character.sheet, system, name)]


def _templates_with(tx: Transaction, system: str, name: str) -> list[Template]:
    found = tx.run("SELECT name, sheet FROM templates WHERE guild_id = ? AND instr(sheet, ?)", tx.guild, encode(name))
    templates = [Template(title, decode_sheet(sheet)) for title, sheet in found]
    return [template for template in templates if _holds(template.sheet, system, name)]


def _holds(sheet: Sheet, system: str, name: str) -> bool:
    return sheet.system == system and (name in sheet.skills or name in sheet.abilities)
