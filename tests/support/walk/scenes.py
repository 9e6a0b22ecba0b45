"""Short scripts that lead where chance alone seldom does. Random steps fall between their cues."""

from typing import NamedTuple

from tests.support.walk import secrets
from tests.support.walk.secrets import NPC, NPC_TEMPLATE


class Run(NamedTuple):
    who: str
    command: str
    options: dict

    @property
    def action(self):
        return f"/{self.command}"


class Press(NamedTuple):
    """Uses the newest control that the member can see, and whose id starts with this key."""

    who: str
    key: str

    @property
    def action(self):
        return self.key.partition(":")[0]


def run(who, command, /, **options):
    return Run(who, command, options)


def _create(who, name, attributes="{attributes}", skills="{skills}", **options):
    return run(who, "character create", name=name, system="{system}", attributes=attributes, skills=skills, **options)


_ABILITIES = "Fire Arrow 2, Feint 2, Iron Guard 3, First Strike 2"
_NPC_SKILLS = f"{{skills}}, {secrets.NPC_SKILL} ({{tested}}) 2, {secrets.NPC_ARMOUR}"

CAST = [
    _create("ann", "Alrik", freeform=True, life=60),
    _create("bo", "Bea", freeform=True, life=60),
    _create("gm", NPC, "{npc_attributes}", _NPC_SKILLS, npc=True, life=secrets.NPC_LIFE),
    run("gm", "template save", name=NPC_TEMPLATE, character=NPC),
]
PEACE = [
    run("gm", "encounter end"),
    *CAST[:3],
    run("ann", "character use", character="Alrik"),
    run("bo", "character use", character="Bea"),
]
"""Also brings back whoever was deleted or renamed."""
FIGHT = [
    *PEACE,
    run("gm", "heal", target="Alrik", amount="99"),
    run("gm", "character set", character="Alrik", values=_ABILITIES),
    run("gm", "encounter start"),
    Press("ann", "join"),
    run("gm", "encounter join", character="Alrik"),
    Press("gm", "add-party"),
    run("gm", "encounter add", name=NPC, damage=secrets.NPC_DAMAGE),
    run("gm", "encounter add", name="Goblin", count=2, life=12),
    run("gm", "encounter add", name="{new_hidden}", life=secrets.NPC_LIFE, hidden=True),
    run("gm", "encounter edit", target="Alrik", initiative=200),
    run("gm", "encounter next"),
]
_FRESH_ACTIONS = run("gm", "encounter edit", target="Alrik", refresh=True)

IN_A_FIGHT = [
    [_FRESH_ACTIONS, Press("ann", "turn"), Press("ann", "pick"), Press("ann", "strike"), Press("ann", "damage")],
    [_FRESH_ACTIONS, Press("ann", "turn"), Press("ann", "move"), Press("ann", "turn"), Press("ann", "cast")],
    [_FRESH_ACTIONS, run("ann", "cast", skill="Elementary Magic", target=NPC), run("ann", "move")],
    [
        _FRESH_ACTIONS,
        run("gm", "encounter edit", target="Alrik", ability="Feint", uses=0),
        run("ann", "recharge", ability="Feint"),
    ],
    [
        _FRESH_ACTIONS,
        *(run("gm", "encounter edit", target="Alrik", ability=name, uses=0) for name in ("Feint", "Fire Arrow")),
        *(Press("ann", key) for key in ("turn", "pick:ability", "recharge")),
    ],
    *(
        [
            _FRESH_ACTIONS,
            run("gm", "encounter edit", target=NPC, refresh=True),
            run("gm", "attack", character=NPC, target="Alrik"),
            answer,
            Press("gm", "damage"),
        ]
        for answer in (run("ann", "defend"), *(Press("ann", key) for key in ("defend", "defend-with", "take")))
    ),
    [
        run("gm", "encounter add", name="{new_hidden}", life=secrets.NPC_LIFE, hidden=True, initiative=3),
        run("gm", "character set", character="{hidden}", values=secrets.NPC_ARMOUR),
        run("gm", "encounter effect", target="{hidden}", name="Stunned", rounds=1),
        *[Press("gm", "next")] * 5,
    ],
    *(
        [run("gm", "encounter remove", target="Alrik"), Press("ann", "join"), Press("ann", key)]
        for key in ("join-now", "join-with")
    ),
    *(
        [
            run("gm", "encounter edit", target=NPC, refresh=True),
            run("gm", command, character=NPC, skill="{weapon}", thrown="{swing}", **more),
        ]
        for command, more in (("check", {}), ("attack", {"target": "Bea"}))
    ),
    [_FRESH_ACTIONS, run("gm", "attack", character="Alrik", target="{hidden}", ability="Feint")],
    [run("gm", "encounter end"), run("gm", "encounter undo")],
]
BETWEEN_FIGHTS = [
    [run("bo", "character create", name="Flint", system="{system}"), *[Press("bo", "build")] * 2],
    [
        run("bo", "character create", name="Mira", system="bms"),
        *(Press("bo", key) for key in ("build-form", "build", "build-finish")),
    ],
    [run("bo", "character create", name="Elf", system="arkania", template="Elf"), Press("bo", "build-finish")],
    [run("gm", "roll", dice="1d20 {new_secret}", secret=True), run("bo", "history"), Press("gm", "again")],
    [
        run("gm", "group check", skill="{skill}", mode="blind", against=NPC),
        Press("ann", "group-roll"),
        *(Press("gm", key) for key in ("group-rest", "group-results", "group-close")),
    ],
    [run("ann", "contest", skill="{skill}", against="Bea"), Press("bo", "no-contest")],
    [run("bo", "data forget"), Press("bo", "no-forget"), run("bo", "data forget"), Press("bo", "forget"), CAST[1]],
    [run("ann", "contest", skill="{skill}", against="Bea"), Press("bo", "contest")],
    [
        run("bo", "character give", member="ann", character="Bea"),
        Press("ann", "gift"),
        run("ann", "character give", member="bo", character="Bea"),
        Press("bo", "gift"),
    ],
    *([*[run("bo", "character import", file="kira.csv")] * 2, Press("bo", key)] for key in ("import", "no-import")),
    [run("ann", "character import", file="veteran.csv")],
    [run("ann", "character create", name="Thug", system="{system}", template=NPC_TEMPLATE)],
    [run("bo", "character delete", character="Bea"), run("bo", "character restore", character="Bea")],
    [
        run("gm", "xp", amount=60),
        run("ann", "character raise", name="{skill}"),
        run("ann", "ability learn", name="Feint"),
    ],
    [run("gm", "ability define", name="Dazzle"), run("gm", "ability delete", name="Dazzle")],
    [
        run("gm", "skill define", name="Whittling", system="{system}", attributes="{tested}"),
        run("gm", "skill delete", name="Whittling"),
    ],
    [run("ann", "macro save", name="sword", dice="1d6+4"), run("ann", "macro delete", name="sword")],
    [
        run("gm", "template import", file="hero-types.csv", system="{system}"),
        run("gm", "template save", name="Juggler", character="Bea"),
    ],
]

_LONG_NAMES = [f"{letter}{' *long* name' * 8}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
_LONG_SKILLS = ", ".join(f"{name[:60]} {letter} ({{tested}}) 1" for name in _LONG_NAMES for letter in "xyz")
_LISTS = {
    "macro": "macros",
    "ability": "abilities",
    "skill": "skills",
    "character": "characters",
    "template": "templates",
}

CROWD = [
    *(run("gm", "macro save", name=name, dice="1d6") for name in _LONG_NAMES),
    *(run("gm", "ability define", name=f"A{name}") for name in _LONG_NAMES),
    *(run("gm", "skill define", name=f"S{name}", system="bms", attributes="Mind") for name in _LONG_NAMES),
    *(run("gm", "character create", name=name, system="{system}", npc=True) for name in _LONG_NAMES),
    *(run("gm", "template save", name=name, character="Alrik") for name in _LONG_NAMES),
    _create("gm", "Scholar", skills=_LONG_SKILLS, npc=True),
    run("gm", "character show", character="Scholar"),
    Press("gm", "sheet"),
    *(cue for group, key in _LISTS.items() for cue in (run("gm", f"{group} list"), Press("gm", key))),
]
"""Enough of everything for a second page."""
