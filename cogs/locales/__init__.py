"""The languages that Threefold speaks: English, and one gettext catalog for each other."""

import gettext
from importlib.resources import files

from cogs.ui.markup import Markdown

ENGLISH = Markdown(gettext.NullTranslations())


def _read_catalogs() -> dict[str, Markdown]:
    voices = {"en": ENGLISH}
    for file in files(__name__).iterdir():
        if file.name.endswith(".mo"):
            with file.open("rb") as catalog:
                voices[file.name.removesuffix(".mo")] = Markdown(gettext.GNUTranslations(catalog))
    return voices


VOICES = _read_catalogs()


def voice_of(locale: object) -> Markdown | None:
    """For a locale of Discord's, such as `en-GB` or `de`."""
    return VOICES.get(str(locale).partition("-")[0])
