"""A short table in an old code page is read rightly, or its spelling is asked for."""

import pytest

from rules.files.base.content import UnclearSpelling, text_of


def table(name):
    return f"Name,{name}\nBody,3\nMind,4\nSoul,2"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "mac-roman") for name in ("Zoë", "Käthe", "Émile", "Özlem", "Ángel", "Søren", "Forlì")),
        ("Ян", "cp1251"),
    ],
)
def test_a_name_that_windows_1252_would_garble_is_asked_for(name, encoding):
    data = table(name).encode(encoding)
    with pytest.raises(UnclearSpelling) as asked:
        text_of(data)
    assert asked.value.spellings[encoding] == name and text_of(data, encoding) == table(name)


@pytest.mark.parametrize("name", ["Zoë", "Käthe", "Émile", "Ángel", "Alrik „der Rote“", "Jörg – Söldner"])
def test_plain_windows_1252_needs_no_question(name):
    assert text_of(table(name).encode("cp1252")) == table(name)
