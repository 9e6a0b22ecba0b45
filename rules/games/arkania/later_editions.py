"""DSA 4.1 and DSA5."""

from abc import abstractmethod

from rules.base import limits
from rules.base.randomness import Dice
from rules.base.tables import aliases, table
from rules.base.words import Term
from rules.games.arkania.editions import half_up
from rules.games.arkania.system import ThreeD20, read_attributes, read_talents
from rules.games.interface.system import Initiative
from rules.sheets.library import Library
from rules.sheets.sheet import Sheet, Skill


class LaterEdition(ThreeD20):
    attributes = read_attributes("later")

    @abstractmethod
    def base_initiative(self, values: dict[str, int]) -> int: ...

    def tiebreak(self, sheet: Sheet) -> int:
        return self.base_initiative(sheet.attributes) if sheet.initiative is None else sheet.initiative

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        base = self.tiebreak(sheet)
        (die,) = dice(1, 6)
        return Initiative(base + die, die=die)


class Dsa41(LaterEdition):
    key = "dsa41"
    name = "DSA 4.1"
    skills = read_talents("dsa41-talents.tsv")
    techniques = {name: s.aliases for name, s in skills.items() if s.group in ("melee", "ranged")}  # noqa: RUF012
    down_at = 5

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(2 * values["MU"] + values["IN"] + values["GE"], 5)

    def usual_life(self, sheet: Sheet) -> int:
        """A human's."""
        return 10 + sheet.attributes["KO"] + half_up(sheet.attributes["KK"], 2)

    def unlisted_value(self, skill: Skill, library: Library) -> None:
        return None


class Dsa5(LaterEdition):
    key = "dsa5"
    name = "DSA5"
    skills = read_talents("dsa5-talents.tsv")
    techniques = {row["name"]: aliases(row) for row in table("rules.games.arkania", "dsa5-combat-techniques.tsv")}  # noqa: RUF012
    skill_range = (0, limits.VALUE)

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(values["MU"] + values["GE"], 2)

    def usual_life(self, sheet: Sheet) -> int:
        """A human's."""
        return 5 + 2 * sheet.attributes["KO"]

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """Everyone has the book's talents. A server's own, spells mostly, must be learned."""
        return 0 if skill.name in self.skills else None

    def term(self, name: str) -> Term:
        """Both names, as files hold ids only and tables play in either language."""
        german = self.skills[name].aliases if name in self.skills else self.techniques.get(name)
        return Term(self.key, name, german[0] if german else "")
