"""Canaries: values and names that only the GM's scenes type, so that a player who reads one has found a leak."""

import re

NPC, NPC_TEMPLATE = "Troll", "Brute"
NPC_LIFE, NPC_SKILL, NPC_ARMOUR, NPC_DAMAGE = 87690, "Venomcraft", "Armour 31", "1d6+555-555"
NPC_ABILITY = "Gallspit"
"""It never triggers, so no player may read its name."""
NPC_SPELL = "Rotting"
NPC_COUNTER = "Bile"
"""Its maximum is the NPC's life, and so a canary too."""
HIDDEN, SECRET_ROLL = "Vorzag", "Whisper"
"""Each use adds letters of its own, as each can be revealed by itself."""

NPC_VALUES = {
    "life": r"\b87[,.]?6\d\d\b",
    "skill": NPC_SKILL,
    "ability": NPC_ABILITY,
    "spell": NPC_SPELL,
    "armour": r"(?i:armour|stops|\bRS|hält)\W{1,4}31\b",
    "damage dice": r"\b555\W+555\b",
    "attributes": r"\b(?:Body|Mind|Soul|Körper|Geist|Seele|[A-Z]{2})\W{1,4}9[1-8]\b(?![.,]\d)",
}
_NPC_VALUE = re.compile("|".join(NPC_VALUES.values()))
_REVEALABLE = re.compile(rf"(?:{HIDDEN}|{SECRET_ROLL})[a-z]+")
_TABLE_DICE = {"thrown", "alpha", "omega"}


class Secrets:
    def __init__(self):
        self._revealed = set()

    def check(self, text, may_reveal):
        """`text` has just reached a player. `may_reveal` says of a name whether the GM has just chosen to show it."""
        self._revealed.update(filter(may_reveal, _REVEALABLE.findall(text)))
        leaks = _NPC_VALUE.findall(text) + [name for name in _REVEALABLE.findall(text) if name not in self._revealed]
        assert not leaks, f"{leaks[0]!r} reached a player in:\n{text}"


def typed_in_public(options):
    """Discord shows everyone the options of a command whose first answer is public."""
    for_npc = options.get("character", "").startswith((NPC, "Goblin", HIDDEN))
    assert not (for_npc and _TABLE_DICE & options.keys()), "an NPC's dice stand behind a public answer"
    return "\n".join(f"{name}: {value}" for name, value in options.items())


def shown_by_command(command, options):
    """A hidden combatant shows itself by attacking or casting, but not by being the target."""
    target = options.get("target")
    if command in ("attack", "cast"):
        return lambda name: (
            name.startswith(HIDDEN) and name not in (target or "") and options.get("character", name) == name
        )
    if command == "encounter edit" and options.get("hidden") is False:
        return lambda name: name == target
    return nothing


def shown_by_press(key, message):
    """These buttons publish what their own message names."""
    if key in ("strike", "cast", "cast-at", "deed", "reveal"):
        shown = message.text
        return lambda name: name in shown
    return nothing


def nothing(name):
    return False
