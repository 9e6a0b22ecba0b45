"""The end of an encounter: who is left standing, and the log as a file."""

from collections.abc import Iterator, Mapping, Sequence

from discord import Interaction
from msgspec.structs import replace

from cogs.core.calls import exchange, read_bulk
from cogs.encounters import telling, wording
from cogs.ui.cards import Card, Fitting, Reply
from cogs.ui.life import HEALTH, life_words
from cogs.ui.markup import bold, dots
from db.actions import encounters
from db.actions.scenes import Scene
from db.tables.steps import Logged
from rules.base.words import Text, Voice, msg, plural
from rules.encounters.events import Event
from rules.encounters.fight import Fight
from rules.visibility.events import has_more_for_gm, see_events
from rules.visibility.fights import see_tracker

_VERDICTS: dict[str | None, Text] = {"foes": msg("The party wins"), "party": msg("The party is beaten")}
"""The summary's headline, by the side that is down."""


async def end_encounter(interaction: Interaction, scene: Scene) -> None:
    voices = {gm: exchange(interaction).voice(private=gm).plain for gm in (False, True)}
    # Worded on the reader's thread too, as a long log would hold up other commands.
    logs = await read_bulk(
        interaction, lambda tx: _log_files(encounters.log(tx, scene.fight.id), voices, interaction.filesize_limit)
    )
    await telling.around(interaction, scene, *(_summary(scene.fight, log, gm=gm) for gm, log in logs.items()))


def _summary(fight: Fight, log: bytes, *, gm: bool) -> Reply:
    view = see_tracker(fight, gm)
    last_words = list(map(wording.log_line, see_events(fight.events[1:], gm)))
    down = sum(combatant.health == "down" for combatant in view.combatants)
    tally = dots(
        plural("Ended after {count} round", "Ended after {count} rounds", view.round),
        msg("{standing} standing, {down} down", standing=len(view.combatants) - down, down=down),
    )
    verdict = _VERDICTS.get(view.beaten)

    def versions() -> Iterator[list[Text]]:
        for width in (100, 30):
            lines = [
                dots(bold(c.name, width), life_words(c.life) if c.life else HEALTH[c.health]) for c in view.combatants
            ]
            yield [tally if verdict else "", "", *lines, "", *last_words]

    card = Card(verdict or tally, Fitting(versions), above=wording.encounter_name(view.name))
    if gm:
        card = replace(card, look="secret", below=msg("The GM's copy, with what was hidden."))
        return Reply(card, private=True, file=("gm-log.txt", log))
    card = replace(card, look="fight", below=msg("Life stays on the sheets. /encounter undo reopens it."))
    return Reply(card, file=("encounter-log.txt", log))


def _log_files(steps: Sequence[Logged], voices: Mapping[bool, Voice], largest: int) -> dict[bool, bytes]:
    """Returns the table's log under False, and under True the GM's, if that has more to tell."""
    has_secrets = any(event.secret or has_more_for_gm(event) for step in steps for event in step.events)
    logs: dict[bool, list[str]] = {False: [], True: []} if has_secrets else {False: []}
    for events, undone in steps:
        for event in events:
            seen = see_events([event], gm=False)
            said = _log_lines(seen[0], voices[False], undone) if seen else []
            logs[False] += said
            if has_secrets:
                reads_the_same = seen == [event] and voices[True] is voices[False]
                logs[True] += said if reads_the_same else _log_lines(event, voices[True], undone)
    return {gm: _file(lines, voices[gm], largest) for gm, lines in logs.items()}


def _log_lines(event: Event, voice: Voice, undone: bool) -> list[str]:
    said = voice.say(wording.log_line(event)).splitlines()
    return [voice.say(msg("(undone) {line}", line=line)) for line in said] if undone else said


def _file(lines: list[str], voice: Voice, largest: int) -> bytes:
    data = "".join(f"{line}\n" for line in lines).encode()
    if len(data) <= largest:
        return data
    note = voice.say(msg("The earlier lines are left out, as Discord takes no larger file.")).encode() + b"\n"
    return note + data[len(note) - largest :].partition(b"\n")[2]
