"""What remains of a roll once a member is erased."""

from collections.abc import Container

from rules.checks.rolls import CheckRoll, ContestRoll, Roll


def others_part(roll: Roll, member: int, characters: Container[int]) -> Roll | None:
    """Returns the part of a roll that other people's characters and NPCs threw, or None if there is none.

    A roll with no character is the member's own.
    """

    def stays(side: Roll) -> bool:
        who = side.who if isinstance(side, CheckRoll) else None
        return who is not None and who.owner != member and who.id not in characters

    sides = [roll.first, roll.second] if isinstance(roll, ContestRoll) else [roll]
    staying = [side for side in sides if stays(side)]
    if staying == sides:
        return roll
    return staying[0] if staying else None
