"""Plays again, at a table that speaks another language, what a test played in English.

Buttons and menus are found by their place, as their labels differ. The dice fall as they did.
"""

from typing import NamedTuple

from tests.support.dice import ScriptedDice
from tests.support.table import open_table


class Step(NamedTuple):
    member: str
    kind: str
    arguments: tuple


class _KeptDice(ScriptedDice):
    def __init__(self):
        super().__init__()
        self.fallen = []

    def __call__(self, count, sides):
        faces = super().__call__(count, sides)
        self.fallen += faces
        return faces


class _Recorder:
    """Stands in for one of simcord's actors."""

    def __init__(self, table, actor, steps):
        self._table, self._actor, self._steps, self.id = table, actor, steps, actor.id

    def slash(self, channel, command, /, **options):
        self._note("slash", channel.name, command, options)
        return self._actor.slash(channel, command, **options)

    def click(self, handle, label):
        self._note("use", *self._place(handle, "label", label), None)
        return self._actor.click(handle, label=label)

    def select(self, handle, values, custom_id):
        message, control = self._place(handle, "custom_id", custom_id)
        offered = [option["value"] for option in self._table.messages[message].controls[control]["options"]]
        self._note("use", message, control, [offered.index(value) for value in values])
        return self._actor.select(handle, values, custom_id=custom_id)

    def submit_modal(self, result, values):
        self._note("submit", values)
        return self._actor.submit_modal(result, values)

    def _place(self, handle, key, value):
        number = [message.id for message in self._table.messages].index(handle.id)
        return number, [control.get(key) for control in self._table.messages[number].controls].index(value)

    def _note(self, kind, *arguments):
        self._steps.append(Step(self._actor.name, kind, arguments))


class Recording(NamedTuple):
    steps: list[Step]
    dice: list[int]
    characters: list[tuple]
    privacy: list[bool]
    """Of each message."""


async def record(evening, database):
    steps = []
    async with open_table(database, _KeptDice()) as table:
        new_member = table.member

        def recorded(player):
            player.actor = _Recorder(table, player.actor, steps)
            return player

        table.member = lambda name: recorded(new_member(name))
        for player in (table.gm, table.ann, table.bo):
            recorded(player)
        await evening(table)
        return Recording(steps, table.dice.fallen, *_outcome(table))


async def replay(recording, database, locale):
    """Every text that anyone was shown. The evening must end as it did in English."""
    async with open_table(database, ScriptedDice(*recording.dice)) as table:
        table.speak(members=locale, server=locale)
        players, channels = {"gm": table.gm, "ann": table.ann, "bo": table.bo}, {table.channel.name: table.channel}
        answer = None
        for name, kind, arguments in recording.steps:
            player = players[name] = players.get(name) or table.member(name)
            if kind == "slash":
                place, command, options = arguments
                channels[place] = channels.get(place) or table.guild.create_text_channel(place)
                answer = await player.at(channels[place]).attempt(command, **options)
            elif kind == "use":
                answer = await _use(player, *arguments)
            else:
                answer = await player.submit(answer, **arguments[0])
        assert not table.dice.queued
        assert _outcome(table) == (recording.characters, recording.privacy)
        return table.shown()


async def _use(player, message_number, control_number, option_numbers):
    message = player.table.messages[message_number]
    control = message.controls[control_number]
    values = option_numbers and [control["options"][number]["value"] for number in option_numbers]
    return await player.use(message, control, values)


def _outcome(table):
    characters = table.sql("SELECT name, damage FROM characters ORDER BY name")
    return characters, [message.private for message in table.messages]
