"""Which templates are on offer: the server's own, over those that Threefold ships."""

from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.sheets.access import Actor
from rules.sheets.sheet import Template
from rules.visibility.names import may_use


class Listed(NamedTuple):
    """A template as a list shows it. `own` marks the server's, as against a shipped one."""

    name: str
    system: str
    own: bool
    gm_only: bool = False

    @property
    def label(self) -> Text:
        return self.name if self.own else SYSTEMS[self.system].term(self.name)


def available(own: list[Listed], actor: Actor, system: str | None) -> Names[Listed]:
    usable = [listed for listed in own if may_use(actor, listed.gm_only)]
    shipped = [Listed(template.name, key, False) for key, game in SYSTEMS.items() for template in game.templates]
    return Names((listed, (listed.name,)) for listed in (*usable, *shipped) if system in (None, listed.system))


def require_replaceable(old: Template | None, new: Template) -> None:
    if old and old.sheet.system != new.sheet.system:
        refusal = msg("{template} is already a {system} template. Pick another name.")
        raise Refusal(refusal.given(template=new.name, system=SYSTEMS[old.sheet.system].title))


def to_delete(typed: str, offered: Names[Listed]) -> Listed:
    listed = offered.find_whole(typed, msg("There is no template called {typed}."), msg("/template list shows them."))
    if not listed.own:
        refusal = msg("{template} comes with Threefold. Replace it by saving your own under that name.")
        raise Refusal(refusal.given(template=listed.label))
    return listed
