"""The languages that Threefold speaks: English, and one gettext catalog in this folder for each other."""

from gettext import GNUTranslations, NullTranslations
from importlib.resources import files


def _read_catalogs() -> dict[str, NullTranslations]:
    catalogs = {"en": NullTranslations()}
    for file in sorted(files(__name__).iterdir(), key=str):
        if file.name.endswith(".mo"):
            with file.open("rb") as compiled:
                catalogs[file.name.removesuffix(".mo")] = GNUTranslations(compiled)
    return catalogs


CATALOGS = _read_catalogs()
