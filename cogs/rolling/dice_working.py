"""Free dice, die by die."""

from cogs.ui.markup import Raw
from rules.base.words import Text
from rules.dice import Result


def dice_working(result: Result) -> Text:
    return Raw(result.working)
