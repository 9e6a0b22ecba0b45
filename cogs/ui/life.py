"""Life, as sheets, the party and the tracker show it."""

from cogs.ui.markup import bar, dots
from rules.base.words import Text, msg, spaced
from rules.sheets.life import Health, Life

HEALTH: dict[Health, Text] = {
    "unhurt": msg("unhurt"),
    "wounded": msg("wounded"),
    "badly wounded": msg("badly wounded"),
    "down": msg("Unconscious"),
}


def life_words(life: Life, change: str = "") -> Text:
    numbers = spaced(msg("Life {now}/{most}", now=life.now, most=life.most), change)
    if life.down:
        return dots(numbers, msg("Dying") if life.dying else HEALTH["down"])
    if life.overcome:
        return dots(numbers, msg("Pain {level}, cannot act", level=life.pain))
    return dots(numbers, msg("Pain {level}", level=life.pain)) if life.pain else numbers


def life_line(life: Life) -> Text:
    return spaced(bar(life.now, life.most), life_words(life))
