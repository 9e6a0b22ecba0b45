"""The sentences that depend on what a game calls its skills, and on what its sheets hold."""

from rules.base.words import Text, msg, plural
from rules.sheets.sheet import Sheet


class Wording:
    """The sentences of a game that has skills and fights with them. Another game overrides those that differ."""

    skills = msg("Skills")
    attribute_column = "Attribute"
    """What an exported table calls the column that says what a skill rolls."""
    unknown_skill = msg("There is no skill called {typed}.")
    own_skill = msg("For a skill of your own, add its attributes: Name ({example}) 2.")
    takes_no_attributes = msg("{name} is not a skill, so it takes no attributes.")
    nothing_to_raise = msg("There is no skill or attribute called {typed}.")
    other_raises = msg("Abilities take /ability learn character:{character}")
    spending_experience = msg("Spend it with /character raise or /ability learn.")

    def skill_count(self, count: int) -> Text:
        return plural("{count} skill", "{count} skills", count)

    def arming(self, sheet: Sheet) -> Text:
        """Returns the hint that tells how a character with no weapon gets one."""
        return msg("For a weapon: /weapon set name:Sword damage:1d6+4")
