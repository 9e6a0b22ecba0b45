"""What DSA 4.1 and DSA5 share as systems."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping

from msgspec.structs import replace

from rules.games.arkania.system import ThreeD20
from rules.games.arkania.tables import read_attributes
from rules.games.dsa.combat import DsaCombat
from rules.games.dsa.magic import DsaMagic
from rules.games.dsa.names import ASTRAL, DODGE, ENCUMBRANCE, FATE, INURED, KARMA, REGENERATION
from rules.games.interface.tests import Clash
from rules.games.interface.traits import Trait
from rules.sheets.sheet import Counter, Sheet, Technique


class DsaEdition(ThreeD20):
    """An edition of DSA: the 3d20 game with an eighth attribute, energies, dodging and encumbrance."""

    combat: DsaCombat
    magic: DsaMagic
    signed_extras: Container[str] = tuple(REGENERATION.values())
    attributes = read_attributes("later")
    extras: Mapping[str, tuple[str, ...]] = {
        DODGE: ("AW",),
        ENCUMBRANCE: ("Belastung", "Behinderung", "BE"),
        **dict.fromkeys([INURED, *REGENERATION.values()], ()),
    }
    evasions = (DODGE,)
    other_names = {  # noqa: RUF012
        ASTRAL: ("AE", "Astralenergie", "Astralpunkte", "Astral energy"),
        KARMA: ("KE", "KP", "Karmaenergie", "Karmapunkte", "Karma"),
        FATE: ("Schicksalspunkte", "Fate"),
    }

    def techniques_of(self, sheet: Sheet) -> Iterable[str]:
        """Names the sheet's techniques and its weapons'. One that the hero lacks is used untrained."""
        named = [weapon.skill for weapon in sheet.weapons.values() if weapon.skill not in ("", DODGE)]
        return dict.fromkeys([*sheet.techniques, *named])

    def hindrances(self, sheet: Sheet, trait: Trait, clash: Clash | None, weapon: str = "") -> dict[str, int]:
        if trait.kind == "skill":
            return self.talent_hindrances(sheet, trait.name)
        return super().hindrances(sheet, trait, clash, weapon)

    @abstractmethod
    def talent_hindrances(self, sheet: Sheet, talent: str) -> dict[str, int]:
        """What encumbrance takes off a talent."""

    def extras_by_formula(self, sheet: Sheet) -> dict[str, int]:
        """Works out the extras that derive from attributes, for a sheet that does not store them."""
        return {DODGE: self.combat.base_dodge(sheet)}

    def with_attributes(self, sheet: Sheet, changed: Mapping[str, int]) -> Sheet:
        """Changes attributes, and moves each stored value that derives from them by as much as its formula moves."""
        old, new = sheet, super().with_attributes(sheet, changed)
        if new.attributes == old.attributes or len(old.attributes) < len(self.attributes):
            return new
        new = replace(new, techniques={name: self._moved_technique(name, old, new) for name in old.techniques})
        if old.life is not None:
            new = replace(new, life=max(1, old.life + self.vitality.usual_life(new) - self.vitality.usual_life(old)))
        if old.initiative is not None:
            base = self.combat.base_initiative
            new = replace(new, initiative=old.initiative + base(new.attributes) - base(old.attributes))
        before, after = self.extras_by_formula(old), self.extras_by_formula(new)
        extras = {name: value + after.get(name, 0) - before.get(name, 0) for name, value in old.extras.items()}
        extras = {name: value if name in self.signed_extras else max(0, value) for name, value in extras.items()}
        counters = {name: self._moved_counter(name, old, new) for name in old.counters}
        return replace(new, extras=extras, counters=counters)

    def derived(self, sheet: Sheet) -> dict[str, int]:
        shown = super().derived(sheet)
        shown[DODGE] = self.combat.dodge(sheet) - self.combat.burden(sheet, DODGE, "defence")
        shown["Initiative"] = self.combat.tiebreak(sheet)
        others = self.extras_by_formula(sheet)
        others |= {name: value for name, value in sheet.extras.items() if value or name in others}
        return shown | {name: value for name, value in others.items() if name not in shown}

    def _moved_technique(self, name: str, old: Sheet, new: Sheet) -> Technique:
        held = old.techniques[name]
        before, after = self.combat.from_attributes(old, name), self.combat.from_attributes(new, name)
        parry = None if held.parry is None else held.parry + (after.parry or 0) - (before.parry or 0)
        return Technique(held.attack + after.attack - before.attack, parry)

    def _moved_counter(self, name: str, old: Sheet, new: Sheet) -> Counter:
        change = self.magic.part_from_attributes(new, name) - self.magic.part_from_attributes(old, name)
        return replace(old.counters[name], most=max(1, old.counters[name].most + change))
