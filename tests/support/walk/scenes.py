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


class Submit(NamedTuple):
    """Sends the member's open form, which has this key."""

    who: str
    action: str


def run(who, command, /, **options):
    return Run(who, command, options)


def _create(who, name, attributes="{attributes}", skills="{skills}", **options):
    return run(who, "character create", name=name, system="{system}", attributes=attributes, skills=skills, **options)


_ABILITIES = "Fire Arrow 2, Rain of Fire 3, Feint 2, Iron Guard 3, First Strike 2"
_NPC_SKILLS = f"{{skills}}, {secrets.NPC_SKILL} ({{tested}}) 2, {secrets.NPC_ARMOUR}"

CAST = [
    _create("ann", "Alrik", freeform=True, life=60),
    _create("bo", "Bea", freeform=True, life=60),
    _create("gm", NPC, "{npc_attributes}", _NPC_SKILLS, npc=True, life=secrets.NPC_LIFE),
    run("gm", "counter set", character=NPC, name=secrets.NPC_COUNTER, max=secrets.NPC_LIFE),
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
    run("gm", "condition", target="party", name="Stunned", rounds=0),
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
_FRESH_WEAPON = run("gm", "weapon set", character="Alrik", name="Spear", skill="{weapon}", damage="1d6")
_WEAPON_WITHOUT_DICE = _FRESH_WEAPON._replace(options={**_FRESH_WEAPON.options, "damage": "none"})
_FRESH_FATE = run("gm", "counter set", character="Alrik", name="Fate points", max=3, value=3)
_FATED_SPELL = [
    _FRESH_FATE,
    run("ann", "cast", skill="{spell}", target="Bea", thrown="19/19/19"),
    *(Press("ann", key) for key in ("cast-fate", "fate-use")),
]
_MEND = run("gm", "spell set", character="Alrik", name="Mend", skill="{spell}", healing="1d6", cost="0")
_UNKNOWN_SPELL = [
    run("gm", "spell remove", character="Alrik", name="Hunch"),
    run("gm", "spell set", character="Alrik", name="Hunch", skill="{spell}"),
    run("ann", "cast", skill="Hunch", modifier=-9),
    Press("ann", "purpose"),
    Submit("ann", "purposed"),
    _MEND,
    _FRESH_ACTIONS,
    run("ann", "cast", skill="Mend", modifier=-9),
    Press("ann", "on-myself"),
]
_FATED_CHECK = [
    _FRESH_FATE,
    run("ann", "check", skill="{skill}", thrown="19/19/19"),
    *(Press("ann", key) for key in ("fate", "fate-use")),
]

IN_A_FIGHT = [
    [
        run("gm", "weapon set", character="Alrik", name="Shield", attack=-1, parry=2),
        *(run("ann", "weapon ready", name=name) for name in ("Shield", "No shield")),
    ],
    _FATED_CHECK,
    [_FRESH_ACTIONS, *_FATED_SPELL],
    [_FRESH_ACTIONS, _MEND, Press("ann", "turn"), Press("ann", "deed"), Press("ann", "cast-at")],
    [_FRESH_ACTIONS, _MEND, Press("ann", "turn"), Press("ann", "cast"), Press("ann", "turn-again")],
    [_FRESH_ACTIONS, *_UNKNOWN_SPELL],
    [*[Press("gm", "auto")] * 4, Press("ann", "answer"), Press("bo", "answer"), Press("gm", "auto")],
    [Press("ann", "turn"), *[Press("ann", "always-defend")] * 2],
    [
        _FRESH_ACTIONS,
        run(
            "gm",
            "spell set",
            character="Alrik",
            name="Spark",
            skill="{spell}",
            damage="1d6",
            condition="Burning",
            targets=3,
        ),
        run("ann", "weapon ready", name="Spark"),
        run("ann", "cast", skill="Spark", target=f"Goblin 1, {NPC}", modifier=-9),
        run("gm", "encounter edit", target="Goblin 2", ally=True),
    ],
    [
        run("gm", "ability define", name=secrets.NPC_ABILITY, npc=True, min_total="999", recharge="action"),
        run("gm", "character set", character=NPC, values=f"{secrets.NPC_ABILITY} 2"),
        run("gm", "encounter edit", target=NPC, ability=secrets.NPC_ABILITY, uses=1, refresh=True),
        run("gm", "recharge", character=NPC, ability=secrets.NPC_ABILITY),
        run("gm", "attack", character=NPC, target="Bea", ability=secrets.NPC_ABILITY),
        run("ann", "ability list"),
    ],
    [
        run("gm", "spell set", character=NPC, name=secrets.NPC_SPELL, skill="{spell}", damage=secrets.NPC_DAMAGE),
        run("gm", "encounter edit", target=NPC, refresh=True),
        run("gm", "cast", character=NPC, skill=secrets.NPC_SPELL, target="Bea", modifier=-9),
    ],
    [
        run("gm", "condition", target="Goblin 1", name="Wet"),
        run("gm", "condition", target="Goblin 1, {hidden}", name="Wet", rounds=0),
    ],
    [_FRESH_ACTIONS, _FRESH_WEAPON, Press("gm", "hit"), Press("gm", "details"), Press("gm", "undo")],
    [_FRESH_ACTIONS, Press("ann", "turn"), Press("ann", "pick:target"), Press("ann", "deed")],
    [
        _FRESH_ACTIONS,
        _WEAPON_WITHOUT_DICE,
        run("ann", "attack", target=NPC, skill="Spear", modifier=-9),
        Press("ann", "damage"),
        Submit("ann", "deal"),
    ],
    [
        _FRESH_ACTIONS,
        _FRESH_WEAPON,
        run("gm", "encounter edit", target="Alrik", ability="Rain of Fire"),
        run("ann", "attack", target="Goblin 1", ability="Rain of Fire", modifier=-9, alpha=6, omega=1),
        Press("ann", "spread"),
    ],
    [
        _FRESH_ACTIONS,
        run("gm", "counter set", character="Alrik", name="Mana", max=20, value=20),
        run("ann", "cast", skill="{spell}", target=NPC, cost="2 Mana", modifier=-9),
        Press("ann", "damage"),
        Submit("ann", "deal"),
    ],
    [
        _FRESH_ACTIONS,
        run("ann", "cast", skill="First aid", target="Bea", modifier=9),
        Press("ann", "heal"),
        Submit("ann", "healed"),
    ],
    [
        run("gm", "weapon set", character=NPC, name="Spear", skill="{weapon}", damage=secrets.NPC_DAMAGE),
        run("gm", "counter spend", character=NPC, name=secrets.NPC_COUNTER, amount="1"),
        run("gm", "counter add", character=NPC, name=secrets.NPC_COUNTER, amount="1"),
        run("gm", "weapon ready", character=NPC, name="Spear"),
    ],
    [
        *(run("gm", "encounter remove", target=name) for name in (NPC, "{hidden}")),
        run("gm", "damage", target="foes", amount="999"),
        Press("gm", "end"),
    ],
    [
        run("gm", "encounter remove", target="Bea"),
        run("bo", "character create", name="Stranger", system="{other_system}", template="{other_template}"),
        run("bo", "character use", character="Stranger"),
        Press("bo", "join"),
        Press("bo", "join-as"),
        run("bo", "character use", character="Bea"),
    ],
    [_FRESH_ACTIONS, Press("ann", "turn"), Press("ann", "pick"), Press("ann", "strike"), Press("ann", "damage")],
    [_FRESH_ACTIONS, Press("ann", "turn"), Press("ann", "move"), Press("ann", "turn"), Press("ann", "cast")],
    [_FRESH_ACTIONS, run("ann", "cast", skill="Elementary Magic", target=NPC), run("ann", "move")],
    [
        _FRESH_ACTIONS,
        run("gm", "encounter edit", target="Alrik", ability="Feint", uses=0),
        run("ann", "recharge", ability="Feint", character="Alrik", alpha=6, omega=1),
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
        for answer in (
            run("ann", "defend"),
            run("ann", "defend", skill="{weapon}", modifier=1, character="Alrik", thrown="{swing}"),
            run("ann", "defend", ability="Iron Guard", alpha=6, omega=1),
            *(Press("ann", key) for key in ("defend", "defend-ability", "take", "always")),
        )
    ),
    [
        run("gm", "encounter add", name="{new_hidden}", life=secrets.NPC_LIFE, hidden=True, initiative=3),
        run("gm", "character set", character="{hidden}", values=secrets.NPC_ARMOUR),
        run("gm", "condition", target="{hidden}", name="Stunned", penalty=2, rounds=1),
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
    *(
        [run("gm", "encounter remove", target="Alrik"), run("ann", "encounter join", **options)]
        for options in ({"initiative": 200}, {"ability": "First Strike", "alpha": 6, "omega": 1})
    ),
    [run("gm", "encounter end"), run("gm", "encounter undo")],
]
BETWEEN_FIGHTS = [
    [
        run("gm", "item add", name="Gold", amount="101", character="party", share=True),
        run("gm", "item give", name="Gold", character="Alrik", to=NPC, amount="3"),
        run("ann", "item give", name="Gold", to="Bea"),
        run("ann", "item remove", name="Gold"),
        *(run("ann", "item add", name=f"Pebble{letter}") for letter in "abcdefghijklmnopqrstu"),
        run("ann", "item list"),
        Press("ann", "items"),
    ],
    [
        run("gm", "encounter plan", name="The ford", foes=f"2 {NPC}", allies=NPC),
        Press("gm", "plan-start"),
        run("gm", "encounter show"),
        *(Press("gm", key) for key in ("forecast", "plan-delete")),
        run("gm", "encounter end"),
    ],
    _FATED_CHECK,
    _FATED_SPELL,
    _UNKNOWN_SPELL,
    [run("gm", "conditions define", name="Soaked", penalty=1), run("gm", "conditions delete", name="Soaked")],
    [
        run("ann", "counter set", name="Arrows", max=20, rest=False),
        run("ann", "weapon set", name="Sling", skill="{weapon}", damage="1d6", ammunition="Arrows"),
        *(run("ann", f"counter {verb}", name="Arrows", amount="2") for verb in ("spend", "add")),
        *(run("ann", f"weapon {verb}", name="Sling") for verb in ("ready", "remove")),
        run("ann", "counter remove", name="Arrows"),
    ],
    [
        run("gm", "damage", target="party", amount="1d6", armour=True),
        run("ann", "cast", skill="First aid", target="Bea", modifier=9),
        Press("ann", "heal"),
        Submit("ann", "healed"),
        run("gm", "rest"),
    ],
    [run("bo", "character create", name="Flint", system="{system}"), *[Press("bo", "build-pick")] * 2],
    [run("ann", "help"), Press("ann", "help-import"), Submit("ann", "help-file")] * 3,
    [run("gm", "help"), Press("gm", "help-fight"), run("gm", "encounter end")],
    [
        run("bo", "help"),
        *(Press("bo", "help-start"), Submit("bo", "help-create")),
        *(Press("bo", "build-names"), Submit("bo", "build-typed")),
    ],
    [
        run("bo", "character create", name="Mira", system="bms"),
        *(Press("bo", key) for key in ("build-form", "build-pick", "build", "build-finish")),
    ],
    [run("bo", "character create", name="Elf", system="arkania", template="Elf"), Press("bo", "build-finish")],
    [run("gm", "roll", dice="1d20 {new_secret}", secret=True), run("bo", "history"), Press("gm", "again")],
    [
        run("gm", "group check", skill="{skill}", mode="blind", against=NPC),
        Press("ann", "group-roll"),
        *(Press("gm", key) for key in ("group-rest", "group-results")),
    ],
    [
        run("gm", "group check", skill="{skill}", goal=10, tries=5),
        *(Press(who, "group-roll") for who in ("ann", "ann", "bo")),
        Press("gm", "group-close"),
    ],
    [
        run("ann", "group check", skill="{skill}"),
        run("bo", "party leave"),
        run("bo", "party join"),
        Press("ann", "group-close"),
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
    *(
        [
            run("ann", "character delete", character="Veteran"),
            run("ann", "character import", file="veteran.csv"),
            Press("gm", key),
        ]
        for key in ("grant", "no-grant")
    ),
    [
        run("bo", "character import", file="helden.xml", name="Yasinde"),
        Press("bo", "left-out"),
        run("bo", "character delete", character="Yasinde"),
    ],
    [
        run("gm", "data export", server=True),
        run("gm", "character delete", character="Direwolf"),
        *(
            cue
            for key in ("no-server-import", "server-import")
            for cue in (run("gm", "data import", file="server.json"), Press("gm", key))
        ),
    ],
    [run("bo", "character import", file="cyrillic.csv"), Press("bo", "spelling")],
    [run("ann", "character create", name="Thug", system="{system}", template=NPC_TEMPLATE)],
    [run("bo", "character delete", character="Bea"), run("bo", "character restore", character="Bea")],
    [
        run("gm", "xp", amount=60),
        run("ann", "character raise", name="{skill}"),
        run("ann", "ability learn", name="Feint"),
    ],
    [run("gm", "ability define", name="Dazzle"), run("gm", "ability delete", name="Dazzle")],
    [
        run("gm", "character create", name="Scout", system="{system}", npc=True, skills="{only_ranged}"),
        _create("bo", "Drifter", skills="{only_ranged}", freeform=True, life=30),
        run("bo", "weapon set", character="Drifter", name="Sword", damage="1d6"),
        Press("bo", "weapon-skill"),
        run("gm", "character delete", character="Scout"),
        run("bo", "character delete", character="Drifter"),
        run("bo", "character use", character="Bea"),
    ],
    [
        run("gm", "skill define", name="Whittling", system="{system}", attributes="{tested}"),
        run("gm", "skill delete", name="Whittling"),
    ],
    [
        run("ann", "macro save", name="sword", dice="1d6+4"),
        *(run("ann", "roll", dice=dice) for dice in ("sword+2", "sword")),
        Press("ann", "again-macro"),
        run("ann", "macro delete", name="sword"),
    ],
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
    "conditions": "conditions",
    "character": "characters",
    "template": "templates",
}

CROWD = [
    *(run("gm", "macro save", name=name, dice="1d6") for name in _LONG_NAMES),
    *(run("gm", "ability define", name=f"A{name}") for name in _LONG_NAMES),
    *(run("gm", "conditions define", name=f"C{name}") for name in _LONG_NAMES),
    *(run("gm", "skill define", name=f"S{name}", system="bms", attributes="Mind") for name in _LONG_NAMES),
    *(run("gm", "character create", name=name, system="{system}", npc=True) for name in _LONG_NAMES),
    *(run("gm", "template save", name=name, character="Alrik") for name in _LONG_NAMES),
    *(run("gm", "encounter plan", name=name, foes=name) for name in _LONG_NAMES),
    run("gm", "encounter plan"),
    Press("gm", "plans"),
    *(run("ann", "item add", name=name) for name in _LONG_NAMES),
    run("ann", "item list"),
    Press("ann", "items"),
    _create("gm", "Scholar", skills=_LONG_SKILLS, npc=True),
    run("gm", "character show", character="Scholar"),
    Press("gm", "sheet"),
    *(cue for group, key in _LISTS.items() for cue in (run("gm", f"{group} list"), Press("gm", key))),
]
"""Enough of everything for a second page."""
