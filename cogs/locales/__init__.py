"""The languages as Discord knows them: a voice for each locale, and the descriptions of commands."""

from discord import Locale, app_commands

from cogs.ui.markup import Markdown
from rules.base.words import Term
from rules.languages import CATALOGS

VOICES = {language: Markdown(catalog) for language, catalog in CATALOGS.items()}
ENGLISH = VOICES["en"]

_Place = app_commands.TranslationContextLocation
_DESCRIPTIONS = (_Place.command_description, _Place.group_description, _Place.parameter_description)


def voice_of(locale: object) -> Markdown | None:
    """For a language, or a locale of Discord's, such as `en-GB` or `de`."""
    return VOICES.get(str(locale).partition("-")[0])


def described(description: str) -> Term:
    """Of a command or an option."""
    return Term("commands", description)


class Descriptions(app_commands.Translator):
    """Names stay English, so that an example works for everyone."""

    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        voice = voice_of(locale) if context.location in _DESCRIPTIONS else None
        if voice is None or voice is ENGLISH:
            return None
        return voice.plain.say(described(string.message))
