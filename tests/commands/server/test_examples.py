"""Every example of /help, the README and the guides is typed, in order, by two members in a row.

In a page of the docs, an example is a code span that holds a command, at least one option, and all required ones.
`<friend>` is another player's character. Any other `<word>` is a name of the reader's choice, which stays the same
until a `/character create` picks it anew. An example that needs a scene first is listed in `EARLIER_STEPS`.
"""

import re
from itertools import count
from pathlib import Path

import pytest
from discord import AppCommandOptionType as Kind

from cogs.server.help_examples import ANY_NAME, NEED_ABILITIES, options_of
from cogs.server.help_topics import NAMED, TOPICS
from rules.games.registry import SYSTEMS
from tests.support.heroes import hero

ROOT = Path(__file__).parents[3]
FILES = {"hero.xml": "helden.xml"}
FOR_THE_GM = re.compile("Only a GM|only a GM|needs the Manage Server")


async def experience(typist):
    await typist.table.gm("xp", amount=50)


async def a_spent_ability_in_a_new_fight(typist):
    await typist.table.gm("encounter end")
    await a_fight(typist)
    await typist.table.gm("encounter next")
    await typist.table.gm("character set", character=await typist.character(), values="Fire Arrow 1")
    await typist.table.gm("encounter edit", target=await typist.character(), ability="Fire Arrow", uses=0, refresh=True)


async def an_open_attack(typist):
    typist.table.dice.script(2)
    await typist.table.gm(
        "attack", character=await typist.foe(), target=await typist.character(), modifier=typist.easier
    )


async def a_spell(typist):
    if typist.system != "bms":
        await typist.table.gm("character set", character=await typist.character(), values="Balsam (KL/IN/CH) 7")
    await fresh_actions(typist)


async def fresh_actions(typist):
    await typist.table.gm("encounter edit", target=await typist.character(), refresh=True)


async def a_fight(typist):
    """With the party in it, unless one is running."""
    gm = typist.table.gm
    if (await gm.attempt("encounter show")).refused:
        await gm.press(await gm("encounter start"), "Add party")


async def a_fight_with_foes(typist):
    await typist.table.gm.attempt("encounter end")
    await a_fight(typist)
    await typist.table.gm("encounter add", name="Goblin", count=2, life=99)
    await typist.table.gm("encounter next")


EARLIER_STEPS = {
    "character raise": experience,
    "ability learn": experience,
    "defend": an_open_attack,
    "cast": a_spell,
    "recharge": a_spent_ability_in_a_new_fight,
    "encounter add": a_fight,
}


class Typist:
    """A member who types what they read. What is for a GM, they hand to theirs."""

    def __init__(self, table, player, system):
        self.table, self.player, self.system = table, player, system
        self.commands = {each.qualified_name: each for each in table.env.bot.tree.walk_commands()}
        self.easier = 9 if SYSTEMS[system].plus_is_easier else -9

    async def character(self):
        return (await self.player("character show")).message.handle.embeds[0].title

    async def foe(self):
        return next(name for name in await self.table.gm.suggest("encounter edit", "target") if name[-1].isdigit())

    async def try_out(self, page):
        """Types each example on a page of /help, and taps each command that has none."""
        entries = re.findall(r"^(/[a-z ]+) · .*(?:\n`(/.*)`)?", page.text, re.MULTILINE)
        for command, example in entries:
            if ANY_NAME in example:
                example = example.replace(ANY_NAME, await self.foe())
            await self.type(example or command)
        return {command[1:] for command, _ in entries}

    def read(self, line):
        name = re.match(r"/([a-z ]+?)(?= [a-z_]+:|$)", line)
        return (name[1], options_of(line[name.end() :])) if name else ("", {})

    def is_whole(self, line):
        name, options = self.read(line)
        assert not options or name in self.commands, f"{line}: there is no such command"
        return options and all(each.name in options for each in self.commands[name].parameters if each.required)

    async def type(self, line):
        name, typed = self.read(line)
        if name in EARLIER_STEPS:
            await EARLIER_STEPS[name](self)
        kinds = {each.name: each.type for each in self.commands[name].parameters}
        options = {option: self._value(kinds[option], text) for option, text in typed.items()}
        answer = await self.player.attempt(name, **options)
        if answer.refused and (FOR_THE_GM.search(answer.text) or options.get("target") == "party"):
            answer = await self.table.gm.attempt(name, **options)
        assert not answer.refused, f"{line}: {answer}"
        return answer

    def _value(self, kind, text):
        match kind:
            case Kind.integer:
                return int(text)
            case Kind.boolean:
                return {"True": True, "False": False}[text]
            case Kind.attachment:
                return text, (ROOT / "tests" / "fixtures" / FILES.get(text, text)).read_bytes()
            case Kind.user:
                return self.table.member(text.removeprefix("@")).actor
            case Kind.mentionable:
                return self.table.gm.actor
        return text


def lines_in(text):
    return [" ".join(line.split()) for line in re.findall(r"`(/[a-z][^`]*)`", text)]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_example_of_help(table, system):
    await table.gm("settings", system=system)
    typists = [Typist(table, player, system) for player in (table.ann, table.bo)]
    for typist in typists:
        assert len(await typist.try_out(await typist.player("help"))) == 10
        await table.gm("encounter end")
    for typist in typists:
        typed, own = set(), await typist.character()
        for topic in TOPICS:
            if topic == "turn":
                await a_fight_with_foes(typist)
            typed |= await typist.try_out(await typist.player("help", topic=topic))
            await table.gm.attempt("encounter end")
            await typist.player("character use", character=own)
        every = {name for name, each in typist.commands.items() if hasattr(each, "parameters")}
        assert every - typed == set(() if SYSTEMS[system].has_abilities else NEED_ABILITIES)
        for key in (key for key, topic in NAMED.items() if topic.examples):
            assert await typist.try_out(await typist.player("help", topic=key))


@pytest.mark.parametrize("system", SYSTEMS)
async def test_the_examples_on_a_game_work_for_a_player_of_another(table, system):
    await hero(table.ann)
    for player in (table.ann, table.bo):
        for line in lines_in((await player("help", topic=system)).text):
            await Typist(table, player, system).type(line)


@pytest.mark.parametrize("page", ["README.md", "docs/players.md", "docs/gm.md"])
async def test_every_example_of_the_docs(table, page):
    """The party plays Arkania, and already has the names that the demo has."""
    await hero(table.member("cy"), "Alrik")
    await hero(table.member("di"), "Kira")
    for name in ("Guard", "Goblin"):
        await table.gm("character create", name=name, system="arkania", npc=True)
    fresh_names = (f"Newcomer{letter}" for letter in map(chr, count(ord("a"))))
    for number in range(2):
        typist = Typist(table, table.member(f"reader{number}", manager=page == "docs/gm.md"), "arkania")
        names = {"<friend>": "Alrik"}
        examples = list(filter(typist.is_whole, lines_in((ROOT / page).read_text(encoding="utf-8"))))
        assert examples
        for line in examples:
            for blank in re.findall(r"<\w+>", line):
                if blank not in names or line.startswith(f"/character create name:{blank}"):
                    names[blank] = next(fresh_names)
            answer = await typist.type(re.sub(r"<\w+>", lambda blank, names=names: names[blank[0]], line))
            if "Create" in answer.message.buttons:
                await typist.player.press(answer, "Create")
        await table.gm.attempt("encounter end")
