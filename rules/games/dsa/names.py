"""The names of the counters and values that both editions have."""

ASTRAL, KARMA, FATE = "AsP", "KaP", "Fate points"
DODGE, ENCUMBRANCE = "Dodge", "Encumbrance"
