"""DSA 4.1's talents."""

from rules.games.arkania.tables import read_talents

BASIC_TALENTS = frozenset(
    [
        "Athletik",
        "Klettern",
        "Körperbeherrschung",
        "Schleichen",
        "Schwimmen",
        "Selbstbeherrschung",
        "Sich verstecken",
        "Singen",
        "Sinnenschärfe",
        "Tanzen",
        "Zechen",
        "Menschenkenntnis",
        "Überreden",
        "Fährtensuchen",
        "Orientierung",
        "Wildnisleben",
        "Götter und Kulte",
        "Rechnen",
        "Sagen und Legenden",
        "Heilkunde: Wunden",
        "Holzbearbeitung",
        "Kochen",
        "Lederarbeiten",
        "Malen/Zeichnen",
        "Schneidern",
    ]
)
TALENTS = read_talents("rules.games.dsa41", "talents.tsv")
WEAPON_TALENTS = [talent for talent in TALENTS.values() if talent.group in ("melee", "ranged")]
SHIELDS = "Schilde"
"""No talent, but the technique that holds a hero's parry with a shield, before the shield's own modifier."""
