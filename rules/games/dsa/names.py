"""The names of the counters and values that both editions have."""

ASTRAL, KARMA, FATE = "AsP", "KaP", "Fate points"
DODGE, ENCUMBRANCE = "Dodge", "Encumbrance"
COMBAT_REFLEXES, IMPROVED_DODGE, INURED = "Combat Reflexes", "Improved Dodge", "Inured to Encumbrance"
REGENERATION = {None: "Life regeneration", ASTRAL: "AsP regeneration", KARMA: "KaP regeneration"}
"""The values that a rest adds to what it gives back of life (None) and of each energy."""
