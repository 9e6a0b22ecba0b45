"""Hero types: the server's own, over those that Threefold ships."""

from typing import NamedTuple

from db.actions import lookup
from db.engine.transaction import Transaction
from db.tables import servers
from db.tables.stored_sheets import decode_sheet, encode_sheet
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.characters.differences import Difference, differences
from rules.creation.orders import as_template
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold
from rules.sheets.access import require_gm
from rules.sheets.sheet import Template
from rules.visibility.names import may_use


class Listed(NamedTuple):
    name: str
    system: str
    own: bool
    gm_only: bool = False

    @property
    def label(self) -> Text:
        return self.name if self.own else SYSTEMS[self.system].term(self.name)


class Saved(NamedTuple):
    template: Template
    replaced: str | None
    """The name of the template whose place it took, be that the server's or a shipped one."""
    differences: list[Difference]


def names(tx: Transaction, system: str | None = None) -> Names[Listed]:
    found = tx.run("SELECT name, system, gm_only FROM templates WHERE guild_id = ? ORDER BY name_key", tx.guild)
    own = [Listed(name, key, True, gm_only == 1) for name, key, gm_only in found if may_use(tx.actor, gm_only)]
    shipped = [Listed(template.name, key, False) for key, game in SYSTEMS.items() for template in game.templates]
    return Names((listed, (listed.name,)) for listed in (*own, *shipped) if system in (None, listed.system))


def find(tx: Transaction, typed: str, system: str) -> Template:
    unknown = msg("There is no {system} template called {typed}.", system=SYSTEMS[system].title)
    listed = names(tx, system).find(typed, unknown, msg("/template list shows them."))
    if not listed.own:
        return next(template for template in SYSTEMS[system].templates if template.name == listed.name)
    (sheet,) = tx.one("SELECT sheet FROM templates WHERE guild_id = ? AND name_key = ?", tx.guild, fold(listed.name))
    return Template(listed.name, decode_sheet(sheet), listed.gm_only)


def save(tx: Transaction, name: str, character: str, share: bool) -> Saved:
    """One made from an NPC would show that NPC's sheet to players, so it stays the GM's unless shared."""
    require_gm(tx.actor, msg("Only a GM can save templates."))
    model = lookup.controlled(tx, character)
    template = Template(clean_name(name), as_template(model.sheet), gm_only=model.npc and not share)
    system = template.sheet.system
    taken = any(fold(listed.name) == fold(template.name) for listed in names(tx, system).values)
    old = find(tx, template.name, system) if taken else None
    put(tx, [template])
    if old is None:
        return Saved(template, None, [])
    return Saved(template, old.name, differences(old.sheet, template.sheet, tx.context.library))


def put(tx: Transaction, templates: list[Template]) -> None:
    for template in templates:
        other = tx.one(
            "SELECT system FROM templates WHERE guild_id = ? AND name_key = ?", tx.guild, fold(template.name)
        )
        if other and other[0] != template.sheet.system:
            raise Refusal(
                msg(
                    "{template} is already a {system} template. Pick another name.",
                    template=template.name,
                    system=SYSTEMS[other[0]].title,
                )
            )
        tx.run(
            "INSERT OR REPLACE INTO templates VALUES (?, ?, ?, ?, ?, ?)",
            *(
                tx.guild,
                fold(template.name),
                template.name,
                template.sheet.system,
                template.gm_only,
                encode_sheet(template.sheet),
            ),
        )
    (count,) = tx.one("SELECT count(*) FROM templates WHERE guild_id = ?", tx.guild)
    limits.at_most(
        count,
        limits.DEFINITIONS_PER_SERVER,
        msg("The limit is {limit} templates on a server. Make room with /template delete."),
    )
    servers.library_changed(tx)


def delete(tx: Transaction, typed: str) -> str:
    require_gm(tx.actor, msg("Only a GM can delete templates."))
    listed = names(tx).find_whole(typed, msg("There is no template called {typed}."), msg("/template list shows them."))
    if not listed.own:
        raise Refusal(
            msg("{listed} comes with Threefold. Replace it by saving your own under that name.", listed=listed.name)
        )
    tx.run("DELETE FROM templates WHERE guild_id = ? AND name_key = ?", tx.guild, fold(listed.name))
    servers.library_changed(tx)
    return listed.name
