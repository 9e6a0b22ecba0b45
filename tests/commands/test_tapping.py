"""Commands that the bot names can be tapped. `limits.check_message` holds every test's mentions to their places."""

import re

from cogs.core.payloads import send_options
from cogs.locales import ENGLISH
from cogs.ui.cards import Card, Reply
from cogs.ui.command_links import LinkingMarkdown
from cogs.ui.controls import button
from cogs.ui.markup import Code
from rules.base.words import msg
from tests.support.heroes import hero


def mention(table, command):
    (registered,) = (each for each in table.registered_commands() if each["name"] == command.split()[0])
    return f"</{command}:{registered['id']}>"


async def test_a_refusal_links_its_way_out_in_every_language(table):
    for locale in ("en-GB", "de"):
        table.speak(members=locale, server=locale)
        refused = await table.ann.attempt("check", skill="Climbing")
        assert mention(table, "character create") in refused.message.handle.content


async def test_help_links_each_command_and_keeps_its_example_to_copy(table):
    first = (await table.ann("help")).message.handle.embeds[0].description
    for command in ("character create", "check", "roll", "group check", "encounter add"):
        assert mention(table, command) in first and f"`/{command}" in first
    page = (await table.ann("help", topic="party")).message.handle.embeds[0].description
    for command in ("party join", "party leave", "party show"):
        assert mention(table, command) in page


async def test_what_a_member_typed_is_never_linked(table):
    await hero(table.ann)
    for typed in ("/roll", mention(table, "roll")):
        said = (await table.ann.attempt("macro delete", name=typed)).message.handle.content
        assert re.findall(r"(?<!\\)</[^>]+>", said) == [mention(table, "macro list")]


async def test_a_command_is_linked_only_where_discord_draws_the_link():
    words = msg("Try /roll, /rolls or a/roll.")
    card = Card(words, [words, Code(words)], above=words, below=words)
    options = send_options(
        Reply(card, [[button(words, "x")]], content=words), LinkingMarkdown(ENGLISH, {"roll": "LINK"})
    )
    (embed,), linked = options["embeds"], "Try LINK, /rolls or a/roll."
    assert options["content"] == linked and embed.description == f"{linked}\n`{words}`"
    assert {embed.title, embed.author.name, embed.footer.text, options["view"].children[0].label} == {str(words)}
