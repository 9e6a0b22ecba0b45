"""Making the commands that a message names tappable."""

import re
from collections.abc import Iterable

from discord import app_commands

from cogs.ui.markup import Markdown


class LinkingMarkdown(Markdown):
    """Says each command in the bot's own words as a mention. What a member typed never becomes one."""

    def __init__(self, voice: Markdown, mentions: dict[str, str]) -> None:
        super().__init__(voice.catalog)
        self.in_titles, self._mentions = voice, mentions
        self._command = re.compile(rf"(?<![\w/])/({'|'.join(map(re.escape, mentions))})(?![\w/])")

    def own_words(self, words: str) -> str:
        return self._command.sub(lambda found: self._mentions[found[1]], super().own_words(words))


class CommandLinks:
    """The mentions of the bot's commands. They hold the ids that Discord gives out when commands are registered."""

    def __init__(self) -> None:
        self._mentions: dict[str, str] = {}
        self._voices: dict[Markdown, Markdown] = {}

    def learn(self, registered: Iterable[app_commands.AppCommand]) -> None:
        """A family such as /character cannot be run by itself, so only its subcommands are linked."""
        self._mentions, self._voices = {}, {}
        for command in registered:
            family = [each for each in command.options if isinstance(each, app_commands.AppCommandGroup)]
            self._mentions |= {each.qualified_name: each.mention for each in family} or {command.name: command.mention}

    def linking(self, voice: Markdown) -> Markdown:
        """Returns a voice of the same language that links commands."""
        if self._mentions and voice not in self._voices:
            self._voices[voice] = LinkingMarkdown(voice, self._mentions)
        return self._voices.get(voice, voice)
