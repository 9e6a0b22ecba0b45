"""Servers to play on. No two have the same names or sheets, so that caches get no more help than in real play."""

import random

from rules.base.tables import table

from .stage import perform

SKILLS = [row["name"] for row in table("rules.games.bms", "skills.tsv")]
TALENTS = [row["name"] for row in table("rules.games.arkania", "arkania-talents.tsv")]
FIGHTING = {"Melee": 3, "Bow": 3, "Dodge": 2, "Elementary Magic": 3}  # Three dice and Body 3 never miss.
CHARACTERS_PER_TABLE = 10
IDS_PER_COPY = 10**6
_FIRST_ID = 10**18
_SYLLABLES = ("al", "bor", "cé", "dra", "el", "fin", "gor", "hal", "is", "jo", "kün", "la", "mir", "no", "rik", "sa")


class Table:
    """One server: five Body/Mind/Soul `players` in one channel, four Arkania `heroes` in another, a GM and an NPC.

    A `copy` is the same table under other server and channel ids.
    """

    def __init__(self, stage, number, copy=0):
        self.stage = stage
        self.random = random.Random(number)
        self._first_member = 2 * _FIRST_ID + number * 1000
        self._guild = _FIRST_ID + copy * IDS_PER_COPY + number * 10
        self._taken = set()
        self.gm, self.heroes_gm = (self.member(0, channel, manage=True) for channel in (1, 2))
        self.players = [self.member(seat, 1) for seat in range(1, 6)]
        self.heroes = [self.member(seat, 2) for seat in range(6, 10)]
        self.npc = self.new_name()
        others = [name for name in SKILLS if name not in FIGHTING]
        for player in self.players:
            player.skills = FIGHTING | {name: self.between(1, 5) for name in self.random.sample(others, 8)}

    def member(self, seat, channel, **options):
        """Someone on this server, with a `name` for their character."""
        member = self.stage.member(
            self._first_member + seat, guild=self._guild, channel=self._guild + channel, **options
        )
        member.name = self.new_name()
        return member

    def pick(self, options):
        return self.random.choice(list(options))

    def between(self, lowest, highest):
        return self.random.randint(lowest, highest)

    def numbers(self, count, lowest, highest):
        return "/".join(str(self.between(lowest, highest)) for _ in range(count))

    def new_name(self):
        while True:
            name = " ".join("".join(self.random.choices(_SYLLABLES, k=length)).title() for length in (2, 3))
            if self.first_time(name):
                return name

    def dice(self):
        count, sides, bonus = self.between(1, 8), self.pick((4, 6, 6, 8, 10, 12, 20)), self.between(1, 12)
        plain = f"{count}d{sides}+{bonus}"
        check = f"1d20+{bonus} >= {self.between(8, 25)}"
        return self.pick((plain, plain, f"{plain}+1d4", f"{count + 1}d{sides}kh{count}+{bonus}", check))

    def first_time(self, key):
        """For set-up that a script needs once."""
        new = key not in self._taken
        self._taken.add(key)
        return new

    async def create_hero(self, member):
        raises = ", ".join(f"{name} +3" for name in self.random.sample(TALENTS, 5))
        virtues = self.numbers(7, 8, 13)
        return await member.slash(
            "character create", name=member.name, system="arkania", attributes=virtues, skills=raises
        )

    async def furnish(self):
        for player in self.players:
            await self._create_fighter(player, player.name, player.skills, freeform=True)
            abilities = "Fire Arrow 2, Iron Guard 1" + (", First Strike 1" if player is self.players[-1] else "")
            await self.gm.slash("character set", character=player.name, values=abilities)
        for hero in self.heroes:
            await self.create_hero(hero)
        await self._create_fighter(self.gm, self.npc, FIGHTING, npc=True)
        return self

    async def _create_fighter(self, member, name, skills, **options):
        levels = ", ".join(f"{skill} {level}" for skill, level in skills.items())
        attributes = self.numbers(3, 3, 5)
        await member.slash("character create", name=name, system="bms", attributes=attributes, skills=levels, **options)


async def furnished(stage, numbers):
    return await perform([Table(stage, number).furnish() for number in numbers])
