"""Creating a character, and the presses of the guided builder."""

from discord import Interaction
from discord.ext.commands import Cog

from cogs.characters import builder_cards, sheet_cards
from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import filled, picked, pressed
from cogs.ui.cards import Reply, notice
from db.actions import drafts
from db.actions.characters import Viewed
from db.actions.drafts import Building
from rules.base.words import Text, msg, plural, spaced
from rules.characters.life import life_of
from rules.characters.races import borrowed_modifiers, race_of
from rules.creation.orders import Order
from rules.games.registry import system_of
from rules.sheets.sheet import Character


async def create(interaction: Interaction, order: Order) -> None:
    result = await write(interaction, drafts.create, order)
    if isinstance(result, Viewed):
        await send(interaction, _welcome(result, order.race))
    else:
        await send(interaction, _panel(interaction, result, order.race, warn=bool(order.attributes and order.skills)))


class BuilderButtons(Cog):
    @pressed("build")
    async def choose(self, interaction: Interaction, id: int, key: str) -> None:
        building = await write(interaction, drafts.choose, id, key, picked(interaction))
        await send(interaction, _panel(interaction, building, in_place=True))

    @pressed("build-pick")
    async def pick(self, interaction: Interaction, id: int, key: str, step: int) -> None:
        building = await write(interaction, drafts.choose, id, key, picked(interaction), step)
        await send(interaction, _panel(interaction, building, in_place=True))

    @pressed("build-form")
    async def open_values(self, interaction: Interaction, id: int) -> None:
        await exchange(interaction).open_form(builder_cards.values_form(id, await read(interaction, drafts.get, id)))

    @pressed("build-names")
    async def open_names(self, interaction: Interaction, id: int) -> None:
        await exchange(interaction).open_form(builder_cards.names_form(id, await read(interaction, drafts.get, id)))

    @pressed("build-typed")
    async def take_form(self, interaction: Interaction, id: int) -> None:
        fields = filled(interaction)
        building = await write(interaction, drafts.take_form, id, fields)
        typed_race = None if building.problem else fields.get("race")
        await send(interaction, _panel(interaction, building, typed_race, in_place=True))

    @pressed("build-finish")
    async def finish(self, interaction: Interaction, id: int) -> None:
        created = await write(interaction, drafts.finish, id)
        ready = notice(msg("{character} is ready", character=created.character.name), private=True, in_place=True)
        await send(interaction, ready, _welcome(created))


def _panel(
    interaction: Interaction,
    building: Building,
    typed_race: str | None = None,
    *,
    warn: bool = False,
    in_place: bool = False,
) -> Reply:
    voice = exchange(interaction).voice(private=True).plain
    return builder_cards.panel(building, voice, typed_race, warn=warn, in_place=in_place)


def _welcome(created: Viewed, typed_race: str | None = None) -> Reply:
    character = created.character
    note = borrowed_modifiers(typed_race, race_of(character.sheet), system_of(character))
    return sheet_cards.announced(*created, next_step=_next_step(character), note=note)


def _next_step(character: Character) -> Text:
    if life_of(character).down:
        too_little = msg(
            "That is too little life. Add skills, or a Max life, with /character set character:{character}"
        )
        return too_little.given(character=character.name)
    ready = msg("Ready to play: roll with /check.")
    points = plural(
        "Spend the last creation point with /character raise.",
        "Spend the {count} creation points that are left with /character raise, one for each +1 on a talent.",
        character.sheet.points,
    )
    arming = "" if character.sheet.weapons else system_of(character).wording.arming(character.sheet)
    return spaced(ready, points if character.sheet.points else "", arming)
