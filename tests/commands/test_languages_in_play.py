"""Whole evenings in German, and in a pseudo-language that shows what is left in English."""

import os

import pytest

from cogs import locales
from cogs.ui.markup import Markdown
from db.actions.examples import FOES, HEROES
from rules.games.registry import SYSTEMS
from rules.sheets.abilities import SHIPPED
from tests.commands import test_dsa_evenings, test_evenings
from tests.support import pseudo_language
from tests.support.pseudo_language import english_in, words_of
from tests.support.replay import record, replay
from tests.support.walk import scenes
from tests.support.walk.files import FILES
from tests.support.walk.games import GAMES
from tests.support.walk.stage import MEMBERS, Stage
from tests.support.walk.walker import Walker

EVENINGS = {
    "bms": test_evenings.test_an_evening_of_body_mind_and_soul,
    "arkania": test_evenings.test_an_evening_in_arkania,
    "files": test_evenings.test_an_evening_with_heroes_from_their_files,
    "dsa5": test_dsa_evenings.test_an_evening_of_dsa5,
    "dsa41": test_dsa_evenings.test_an_evening_of_dsa41,
}
IN_GERMAN = {
    "bms": ["2 von 4 haben bestanden", "Feuerpfeil ausgelöst", "Kira macht 9 Schaden", "Borin · LeP 46/60"],
    "arkania": ["1 von 2 schlägt Guard", "Alrik gewinnt", "Erfolg · 6 TaP*", "2 auf den Beinen, 1 am Boden"],
    "files": ["Erfolg · 5 ZfP*", "11 gegen GE 10 · 1 darüber", "zusammen 6 TaP*", "hat Reiten nicht gelernt"],
    "dsa5": ["Erfolg · QS 4", "Schips 2/3", "13 gegen AT 14", "Kurzbogen · 1W6+4", "Schmerz um 1 erschwert"],
    "dsa41": ["ZfW 9", "10 gegen Ausweichen 10", "Tsaiane macht 20 Schaden", "RS 3", "PA 6"],
}
NAMES = {
    "bms": "Kira, Borin, Dwarf, Mira, Flint, The ford, Goblin, Ogre",
    "arkania": "Alrik, Layariel, Guard, Tavern brawl, Drunk",
    "files": "Yäsmin Grünfeld, Zoe, Wolf, Attributo, Ritualkenntnis: Hexe, Astralmacht, Schulden, "
    "Flim Flam (Elf), Balsam Salabunde",
    "dsa5": "Mirhiban, Fenja, Ork, Hohlweg, Pfeile, Dolch, Kurzbogen, Lederrüstung, Ignifaxius, Balsam Salabunde",
    "dsa41": "Rakorium, Tsaiane, Oger, Furt, Pfeile, Dolch, Langbogen, Krötenhaut, "
    "Balsam Salabunde, Fulminictus Donnerkeil",
}
OTHER_NAMES = ("Zoe", "Elf", "luck", "Armatrutz")
"""The walk meets them in a workbook, as the example of a race, as a label that is also a talent, and by its id."""


@pytest.fixture
def pseudo(monkeypatch):
    monkeypatch.setitem(locales.VOICES, pseudo_language.LOCALE, Markdown(pseudo_language.Pseudo()))
    return pseudo_language.LOCALE


@pytest.mark.parametrize("evening", EVENINGS)
async def test_an_evening_in_other_languages(tmp_path, pseudo, evening):
    recording = await record(EVENINGS[evening], tmp_path / "en.db")

    german = "\n".join(await replay(recording, tmp_path / "de.db", "de")).replace("**", "").replace("\\", "")
    assert [fact for fact in IN_GERMAN[evening] if fact not in german] == []

    disguised = await replay(recording, tmp_path / "pseudo.db", pseudo)
    assert english_in(disguised, words_of(NAMES[evening])) == {}


class NotingStage(Stage):
    """Keeps the words that members type, any of which may come back as a name."""

    def __init__(self, table, caplog):
        super().__init__(table, caplog)
        self.typed = set()

    async def run(self, who, command, options, elsewhere=False):
        self._keep(options.values())
        return await super().run(who, command, options, elsewhere)

    async def submit(self, who, fields):
        self._keep(fields.values())
        return await super().submit(who, fields)

    async def suggest(self, who, command, option, typed, filled):
        self._keep([typed])
        return await super().suggest(who, command, option, typed, filled)

    def _keep(self, values):
        for value in map(str, values):
            self.typed |= words_of(f"{value} {FILES.get(value, b'').decode(errors='ignore')}")


@pytest.mark.parametrize("system", GAMES)
async def test_a_random_walk_meets_no_english(table, caplog, pseudo, system):
    table.speak(members=pseudo, server=pseudo)
    stage = NotingStage(table, caplog)
    walker = Walker(stage, system, int(os.environ.get("WALK_SEED", "0")), set())
    await walker.set_up(scenes.CAST)
    await walker.walk(2)

    names = stage.typed - _one_word_terms(SYSTEMS[system])
    names |= words_of(" ".join([*HEROES, *FOES, *MEMBERS, *OTHER_NAMES]))
    assert english_in(table.shown(), names | _command_words(walker.commands)) == {}


def _one_word_terms(system):
    """Typed in English, they must still come back translated."""
    return {name.lower() for name in (*system.skills, *system.attribute_names.values, *(a.name for a in SHIPPED))}


def _command_words(commands):
    options = [option for command in commands.values() for option in command.parameters]
    choices = [str(choice.value) for option in options for choice in option.choices]
    return words_of(" ".join([*commands, *(option.name for option in options), *choices, "true false"]))
