"""Characters and scenes that many tests start from."""

VIRTUES = "CO 12, WI 11, IN 12, CH 10, DE 9, AG 13, ST 11"
TWELVE_SKILLS = (
    "Bow 3, Sneak 3, Melee 2, Dodge 2, Perception 2, Tracking 2, "
    "Elementary Magic 1, Athletics 1, Cooking 1, Fishing 1, Hunting 1, Swimming 1"
)


async def archer(player, name="Alrik"):
    """Body 3, Mind 4, Soul 2, and 60 life."""
    return await player("character create", name=name, system="bms", attributes="3/4/2", skills=TWELVE_SKILLS)


async def hero(player, name="Alrik", skills="Befool -5, Climbing 3, Cooking 3, Sneaking 4, Singing 6", **options):
    options = {"system": "arkania", "attributes": VIRTUES, "freeform": True, **options}
    return await player("character create", name=name, skills=skills, **options)


async def ambush(table):
    """Round 1 with Alrik (Fire Arrow 2) to act, then Bea, then Goblin 1 and Goblin 2 (12 life, Melee 1, Dodge 1)."""
    await archer(table.ann)
    await archer(table.bo, "Bea")
    await table.gm("character set", character="Alrik", values="Fire Arrow 2")
    await table.gm("encounter start", name="Ambush")
    await table.ann("encounter join", initiative=20)
    await table.bo("encounter join", initiative=15)
    await table.gm("encounter add", name="Goblin", count=2, life=12, initiative=5)
    return await table.gm("encounter next")


async def damage(player, where, amount=None):
    """Presses Damage, and sends the form with this amount or with the dice that it offers."""
    form = await player.press(where, "Damage")
    offered = form.form["components"][0]["component"].get("value")
    return await player.submit(form, amount=amount or offered)
