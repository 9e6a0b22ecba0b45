"""The sentences of the 3d20 games, which have talents, and attack and parry values."""

from rules.base.words import Text, msg, plural
from rules.games.interface.wording import Wording
from rules.sheets.sheet import Sheet


class ThreeD20Wording(Wording):
    skills = msg("Talents")
    attribute_column = "Virtues"
    unknown_skill = msg("There is no talent called {typed}.")
    own_skill = msg("For a talent of your own, add its attributes: Name ({example}) 2.")
    takes_no_attributes = msg("{name} is not a talent, so it takes no attributes.")
    nothing_to_raise = msg("There is no talent or attribute called {typed}.")
    other_raises = msg("Attack and parry take /character set values:Swords 13/10 character:{character}")
    spending_experience = msg("Spend it with /character raise.")

    def skill_count(self, count: int) -> Text:
        return plural("{count} talent", "{count} talents", count)

    def arming(self, sheet: Sheet) -> Text:
        if sheet.techniques:
            return super().arming(sheet)
        return msg(
            "For a weapon, give its attack and parry with /character set values:Swords 12/9 "
            "and its damage with /weapon set name:Sword damage:1d6+4"
        )
