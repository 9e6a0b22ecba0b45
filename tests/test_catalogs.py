"""The check that `make lint` runs on the catalogs finds each kind of fault."""

import pytest
from babel.messages import Catalog

from tests.support import catalogs

ENGLISH = "{name} has {left} left. Try /rest."


def catalog_of(translations, context=None, flags=()):
    catalog = Catalog("de")
    for english, translation in translations.items():
        catalog.add(english, translation, context=context, flags=flags)
    return catalog


@pytest.mark.parametrize(
    ("translations", "fault"),
    [
        ({ENGLISH: "{left} hat {name} noch. Versuch /rest."}, None),
        ({}, "not translated"),
        ({ENGLISH: ""}, "not translated"),
        ({ENGLISH: "{name} hat noch etwas. Versuch /rest."}, "its fields differ"),
        ({ENGLISH: "{name} hat noch {left. Versuch /rest."}, "its fields differ"),
        ({ENGLISH: "{name} hat noch {left}. Versuch /rast."}, "its commands differ"),
        ({ENGLISH: "{name} {left} /rest", "Gone": "Weg"}, "unused"),
    ],
)
def test_faults(translations, fault):
    found = catalogs.faults(catalog_of(translations), catalog_of({ENGLISH: ""}))
    assert [each.partition(":")[0] for each in found] == ([fault] if fault else [])


def test_a_guess_and_a_long_description_are_faults():
    wanted = catalog_of({"Roll": ""}, "commands")
    assert "fuzzy" in catalogs.faults(catalog_of({"Roll": "Wurf"}, "commands", ["fuzzy"]), wanted)[0]
    assert "100 characters" in catalogs.faults(catalog_of({"Roll": "W" * 101}, "commands"), wanted)[0]


def test_a_new_catalog_is_filled_in_and_then_compiled(tmp_path):
    path, wanted = tmp_path / "fr.po", catalog_of({"Roll": ""})
    catalogs.update(path, wanted)
    assert catalogs.check(path, wanted) == ["not translated: 'Roll'"]
    path.write_text(path.read_text().replace('"Roll"\nmsgstr ""', '"Roll"\nmsgstr "Lancer"'))
    assert catalogs.check(path, wanted) == ["fr.mo is stale"]
    catalogs.update(path, wanted)
    assert catalogs.check(path, wanted) == []


def test_words_that_no_catalog_could_hold_are_refused():
    with pytest.raises(SystemExit, match="string literals"):
        list(catalogs.messages_in('msg(f"Hello {name}")', "cards.py"))
