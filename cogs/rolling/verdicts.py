"""An outcome in words."""

from cogs.ui.markup import dots
from rules.base.words import Text, msg, msg_in
from rules.games.interface.outcomes import Outcome


def verdict(outcome: Outcome) -> Text:
    match outcome.measure:
        case "flaw":
            return msg("The flaw is kept in check") if outcome.success else msg("The flaw takes over")
        case "automatic":
            return msg("Automatic success") if outcome.success else msg("Automatic failure")
        case "confirmed":
            return msg("Critical success") if outcome.success else msg("Botch")
        case "kept":
            word = msg("Automatic success") if outcome.tone == "triumph" else msg("Success")
            return dots(word, _quality(outcome), _points(outcome))
        case "total":
            reached = msg("total {total} against {difficulty}", total=outcome.points, difficulty=outcome.difficulty)
            return dots(_word(outcome), reached)
    return dots(_word(outcome), _points(outcome))


def score(outcome: Outcome) -> Text:
    """What a contest compares, in two or three words."""
    match outcome.measure:
        case "flaw":
            return msg("resists") if outcome.success else msg("gives in")
        case "automatic":
            return msg("automatic success") if outcome.success else msg("automatic failure")
        case "confirmed":
            return msg("critical success") if outcome.success else msg("botch")
        case "kept" if outcome.tone == "triumph":
            return msg("double 1")
    return _quality(outcome) or _points(outcome)


def _word(outcome: Outcome) -> Text:
    return msg("Success") if outcome.success else msg("Failure")


def _quality(outcome: Outcome) -> Text:
    return msg("quality {level}", level=outcome.quality) if outcome.quality else ""


def _points(outcome: Outcome) -> Text:
    match outcome.measure:
        case "kept" if outcome.quality:
            return msg_in("skill points, beside a quality level", "{points} kept", points=outcome.points)
        case "kept" if outcome.spell_points:
            return msg("{points} ZfP*", points=outcome.points)
        case "kept":
            return msg("{points} kept", points=outcome.points)
        case "spare":
            return msg("{points} to spare", points=outcome.points)
        case "short":
            return msg("{points} short", points=outcome.points)
        case "total":
            return msg("total {total}", total=outcome.points)
    return msg("impossible")
