"""Carries out single steps, checks what each one brought, and writes it down as a line of Python."""

from logging import ERROR

from tests.support.table import Player
from tests.support.walk import attacks, secrets
from tests.support.walk.files import FILES

MEMBERS = ("gm", "ann", "bo")


def key_of(control):
    """The name of the handler behind a button, menu or form."""
    return control.get("custom_id", "").partition(":")[0]


def _tracked_by(message):
    """What names the encounter, if this is a tracker with its buttons."""
    return next((control["custom_id"] for control in message.controls if key_of(control) == "add-party"), None)


class Stage:
    def __init__(self, table, caplog):
        self.table, self._caplog = table, caplog
        self.members = {name: Player(table, getattr(table, name).actor, table.channel) for name in MEMBERS}
        self._side_channel = table.guild.create_text_channel("side")
        self._secrets = secrets.Secrets()
        self._attacks = attacks.UsualAttacks()
        self.messages = []
        """Every message so far, with the members who can see it."""
        self.forms = {}
        """Each member's open form."""
        self.accepted = set()
        self._trackers = []
        self._trace = []

    async def run(self, who, command, options, elsewhere=False):
        self._note("run", who, command, options, elsewhere)
        member = self.members[who].at(self._side_channel) if elsewhere else self.members[who]
        answer = await member.attempt(command, **{name: self._sent(name, value) for name, value in options.items()})
        if answer.first and not answer.first.private:
            self.table.public.append(secrets.typed_in_public(options))
        may_reveal = secrets.shown_by_command(command, options) if who == "gm" else secrets.nothing
        return self._took(who, f"/{command}", answer, may_reveal)

    async def press(self, who, message_number, control_number, option_numbers=None):
        self._note("press", who, message_number, control_number, option_numbers)
        message, _ = self.messages[message_number]
        control = message.controls[control_number]
        values = None if option_numbers is None else [control["options"][n]["value"] for n in option_numbers]
        may_reveal = secrets.shown_by_press(key_of(control), message) if who == "gm" else secrets.nothing
        return self._took(who, key_of(control), await self.members[who].use(message, control, values), may_reveal)

    async def submit(self, who, fields):
        self._note("submit", who, fields)
        opened = self.forms.pop(who)
        sent = {key: self._sent(key, value) for key, value in fields.items()}
        return self._took(who, key_of(opened.form), await self.members[who].submit(opened, **sent), secrets.nothing)

    async def suggest(self, who, command, option, typed, filled):
        self._note("suggest", who, command, option, typed, filled)
        await self.members[who].suggest(command, option, typed, **filled)
        self._check(secrets.nothing)

    async def restart(self):
        self._note("restart")
        await self.table.restart()
        self._check(secrets.nothing)

    def replay(self):
        """The steps so far, as a test for tests/commands."""
        head = ["from tests.support.walk.stage import Stage", "", "", "async def test_replay(table, caplog):"]
        return "\n".join([*head, "    stage = Stage(table, caplog)", *self._trace])

    def _note(self, step, *arguments):
        self._trace.append(f"    await stage.{step}({', '.join(map(repr, arguments))})")

    def _sent(self, option, value):
        if option == "file":
            return value, FILES[value]
        return self.members[value].actor if option in ("member", "gm") else value

    def _took(self, who, action, answer, may_reveal):
        self._trace[-1] += f"  # {action}: {answer.text[:70]!r}"
        edited = {request.path.rpartition("/")[2] for request in answer.requests if request.method == "PATCH"}
        for message, viewers in self.messages:
            if viewers != ("gm",) and str(message.id) in edited:
                self._secrets.check(message.raw, may_reveal)
        self._check(may_reveal)
        known = {message.id for message, _ in self.messages}
        self.messages += [(new, (who,) if new.private else MEMBERS) for new in answer.messages if new.id not in known]
        self._check_trackers(answer)
        if answer.form:
            self.forms[who] = answer
        if not answer.refused:
            self.accepted.add(action)
            self._attacks.check(self.table)
        return answer

    def _check_trackers(self, answer):
        """An encounter has at most one message with its buttons."""
        known = {message.id: message for message in (*self._trackers, *answer.messages)}
        self._trackers = [message for message in known.values() if _tracked_by(message)]
        encounters = list(map(_tracked_by, self._trackers))
        assert len(encounters) == len(set(encounters)), "two trackers are live"

    def _check(self, may_reveal):
        bugs = [record for record in self._caplog.records if record.levelno >= ERROR]
        assert not bugs, f"the bot logged a bug: {bugs[0].getMessage()}"
        for texts in (self.table.public, self.members["ann"].received, self.members["bo"].received):
            self._secrets.check("\n".join(texts), may_reveal)
            texts.clear()
