"""Chooses the steps. It leans towards whatever no walk has had accepted yet."""

import random
from collections import deque
from itertools import product
from string import ascii_lowercase

from discord import AppCommandOptionType, app_commands

from tests.support.limits import FILE_UPLOAD, STRING_SELECT, TEXT_INPUT, walk_components
from tests.support.walk import commands, scenes, secrets, values
from tests.support.walk.games import GAMES
from tests.support.walk.stage import MEMBERS, key_of

_HEROES = {"gm": "Gero", "ann": "Alrik", "bo": "Bea"}
_RECENT = 6


def commands_of(table):
    everything = table.env.bot.tree.walk_commands()
    return {each.qualified_name: each for each in everything if isinstance(each, app_commands.Command)}


class Walker:
    def __init__(self, stage, system, seed, reached):
        """`reached` has what earlier walks had accepted."""
        self.stage, self.system, self.random = stage, system, random.Random(seed)
        stage.accepted |= reached
        self.commands = commands_of(stage.table)
        options = [(name, each) for name, command in self.commands.items() for each in command.parameters]
        self.completing = [(name, each) for name, each in options if each.autocomplete]
        self.naming = [
            (name, each.display_name) for name, each in options if values.can_name_an_npc(name, each.display_name)
        ]
        self.cues, self.scripts = deque(), []
        self.endings = map("".join, product(ascii_lowercase, repeat=2))
        self.hidden = secrets.HIDDEN[:-1]

    async def set_up(self, cues):
        for cue in cues:
            answer = await self.follow(cue)
            assert answer and not answer.refused, f"{cue} did not work: {answer}"

    async def walk(self, fights):
        for _ in range(fights):
            await self.wander(scenes.FIGHT, scenes.IN_A_FIGHT, 40)
            await self.stage.restart()
            await self.wander([], scenes.IN_A_FIGHT, 40)
            await self.wander(scenes.PEACE, scenes.BETWEEN_FIGHTS, 40)

    async def wander(self, opening, scripts, steps):
        """After the opening, a script that may reach something new is played undisturbed."""
        self.scripts = scripts
        promising = [script for script in scripts if any(cue.action not in self.stage.accepted for cue in script)]
        for cue in [*opening, *self.random.choice(promising or scripts)]:
            await self.follow(cue)
        moves = {
            self.cue: 30,
            self.command: 32,
            self.probe: 12,
            self.recent_press: 14,
            self.old_press: 4,
            self.suggestion: 8,
        }
        for _ in range(steps):
            await self.random.choices(list(moves), list(moves.values()))[0]()
            for who in list(self.stage.forms):
                if self.chance(0.7):
                    await self.fill_form(who)

    async def cue(self):
        if not self.cues:
            self.cues += self.random.choice(self.scripts)
        await self.follow(self.cues.popleft())

    async def follow(self, cue):
        if isinstance(cue, scenes.Run):
            options = {name: self.filled_in(cue.who, value) for name, value in cue.options.items()}
            return await self.stage.run(cue.who, cue.command, options)
        if isinstance(cue, scenes.Submit):
            return await self.fill_form(cue.who) if cue.who in self.stage.forms else None
        for place, control in self.controls(self.newest(3 * _RECENT)):
            visible = cue.who in self.stage.messages[place[0]][1]
            if visible and f"{control['custom_id']}:".startswith(f"{cue.key}:"):
                return await self.press(cue.who, place, control)
        return None

    async def command(self):
        names = list(self.commands)
        weights = [commands.WEIGHTS.get(name, 1) if f"/{name}" in self.stage.accepted else 6 for name in names]
        (name,) = self.random.choices(names, weights)
        who = "gm" if name in commands.GM and self.chance(0.85) else self.random.choice(MEMBERS)
        await self.stage.run(who, name, self.options(who, name), self.chance(0.05))

    async def probe(self):
        """A command that names an NPC or a hidden combatant."""
        name, option = self.random.choice(self.naming)
        who = self.random.choice(["gm", *MEMBERS])
        foe = self.filled_in(who, self.random.choice([secrets.NPC, "{hidden}"]))
        await self.stage.run(who, name, {**self.options(who, name), option: foe})

    async def suggestion(self):
        who, (name, option) = self.random.choice(MEMBERS), self.random.choice(self.completing)
        filled = {key: value for key, value in self.options(who, name).items() if key != option.display_name}
        typed = self.value(who, name, option)[: self.random.choice([0, 1, 3, 100])]
        await self.stage.suggest(who, name, option.display_name, typed, filled)

    async def recent_press(self):
        await self.press_any(self.newest(_RECENT))

    async def old_press(self):
        await self.press_any(self.random.sample(range(len(self.stage.messages)), _RECENT))

    async def press_any(self, message_numbers):
        found = list(self.controls(message_numbers))
        untried = [(place, control) for place, control in found if key_of(control) not in self.stage.accepted]
        if found:
            place, control = self.random.choice(untried or found)
            await self.press(self.random.choice(self.stage.messages[place[0]][1]), place, control)

    async def press(self, who, place, control):
        if control["type"] != STRING_SELECT:
            return await self.stage.press(who, *place)
        # A GM may build a hero on an NPC's template, which the walk could not tell from a leak.
        offered = [n for n, each in enumerate(control["options"]) if secrets.NPC_TEMPLATE not in each["label"]]
        if not offered:
            return None
        count = self.random.randint(control["min_values"], control["max_values"])
        return await self.stage.press(who, *place, self.random.sample(offered, min(count, len(offered))))

    async def fill_form(self, who):
        form, fields = self.stage.forms[who].form, {}
        for box in walk_components(form["components"]):
            if box["type"] == TEXT_INPUT:
                plausible = values.plausible(key_of(form), box["custom_id"])
                assert plausible, f"add the form field {box['custom_id']} to tests/support/walk/values.py"
                typed = self.filled_in(who, self.random.choice(values.BAD_TEXTS if self.chance(0.1) else plausible))
                kept = box.get("value") if self.chance(0.5) else None
                fields[box["custom_id"]] = kept or typed[: box.get("max_length") or 4000]
            elif box["type"] == STRING_SELECT:
                fields[box["custom_id"]] = [self.random.choice(box["options"])["value"]]
            elif box["type"] == FILE_UPLOAD:
                fields[box["custom_id"]] = self.random.choice(values.plausible("character import", "file"))
        await self.stage.submit(who, fields)

    def newest(self, count):
        return range(len(self.stage.messages))[::-1][:count]

    def controls(self, message_numbers):
        for message_number in message_numbers:
            for number, control in enumerate(self.stage.messages[message_number][0].controls):
                if key_of(control) and not control.get("disabled"):
                    yield (message_number, number), control

    def options(self, who, command):
        return {
            option.display_name: self.value(who, command, option)
            for option in self.commands[command].parameters
            if option.required
            or f"{command} {option.display_name}" in values.ALWAYS_GIVEN
            or self.chance(0.4 if option.display_name in ("character", "target") else 0.2)
        }

    def value(self, who, command, option):
        choices = [choice.value for choice in option.choices]
        if self.system in choices and self.chance(0.8):
            return self.system
        if option.display_name in values.PICKED and (choices or option.type is AppCommandOptionType.boolean):
            return self.random.choice(choices or [True, False])
        bad = {AppCommandOptionType.string: values.BAD_TEXTS, AppCommandOptionType.integer: values.BAD_NUMBERS}
        if option.type in bad and self.chance(0.08):
            return self.random.choice(bad[option.type])
        return self.filled_in(who, self.random.choice(values.plausible(command, option.display_name)))

    def filled_in(self, who, value):
        if not isinstance(value, str):
            return value
        if value == "{new_hidden}":
            self.hidden = secrets.HIDDEN + next(self.endings)
            return self.hidden
        return value.format(
            **GAMES[self.system],
            system=self.system,
            own=_HEROES[who],
            # A refusal repeats what was typed, so a player only guesses at the start of the name.
            hidden=self.hidden if who == "gm" else secrets.HIDDEN,
            new_secret=secrets.SECRET_ROLL + next(self.endings) if "{new_secret}" in value else "",
        )

    def chance(self, probability):
        return self.random.random() < probability
