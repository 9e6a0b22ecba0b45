"""Keeps the catalogs in rules/languages in step with the source.

python -m tests.support.catalogs          updates and compiles them: `make translations`
python -m tests.support.catalogs fr       starts a further one, too
python -m tests.support.catalogs --check  changes nothing, and fails on any fault: `make lint`
"""

import argparse
import ast
import asyncio
import re
import sys
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, mofile, pofile

from bot import Config, Threefold
from cogs.locales import described
from rules.games.registry import SYSTEMS
from rules.plans import foes
from rules.sheets.abilities import SHIPPED, ability_term

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "rules" / "languages"
LONGEST_DESCRIPTION = 100
_LITERALS = {"msg": 1, "msg_in": 2, "plural": 2}
_COMMAND = re.compile(r"(?<![\w/])/[a-z]+")


def template():
    """Everything that a catalog must translate."""
    wanted = Catalog()
    for path in sorted(path for layer in ("rules", "db", "cogs") for path in (ROOT / layer).rglob("*.py")):
        for context, id in messages_in(path.read_text(encoding="utf-8"), path.name):
            wanted.add(id, context=context, locations=[(path.relative_to(ROOT).as_posix(), None)])
    for term in (*asyncio.run(_descriptions()), *_shipped_terms()):
        if term.name:
            wanted.add(term.name, context=term.game)
    return wanted


def messages_in(source, file):
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", None)
        if function not in _LITERALS:
            continue
        arguments = call.args[: _LITERALS[function]]
        if not all(isinstance(argument, ast.Constant) for argument in arguments):
            raise SystemExit(f"{file}:{call.lineno}: {function} takes its words as string literals")
        words = tuple(argument.value for argument in arguments)
        yield {"msg": (None, words[0]), "msg_in": words, "plural": (None, words)}[function]


async def _descriptions():
    bot = Threefold(Config())
    await bot.add_commands()
    parts = [part for each in bot.tree.walk_commands() for part in (each, *getattr(each, "parameters", ()))]
    return [described(part.description) for part in parts]


def _shipped_terms():
    for system in SYSTEMS.values():
        yield from system.shipped_terms()
    yield from foes.shipped_terms()
    for ability in SHIPPED:
        yield from map(ability_term, (ability.name, ability.description, ability.effect))


def faults(catalog, wanted):
    found = []
    for message in wanted:
        translated = catalog.get(message.id, message.context)
        if message.id and (fault := _fault(message, translated)):
            found.append(f"{fault}: {message.id!r}" + (f" in {message.context}" if message.context else ""))
    unused = [each for each in catalog if each.id and not wanted.get(each.id, each.context)]
    return found + [f"unused: {each.id!r}" for each in (*unused, *catalog.obsolete.values())]


def _fault(message, translated):
    if translated is None or translated.id != message.id or not all(_forms(translated.string)):
        return "not translated"
    if translated.fuzzy:
        return "still marked fuzzy"
    # A language may spell out the count, as in "a round".
    optional = {("count", "")} if message.pluralizable else set()
    english = _forms(message.id)[-1]
    for form in _forms(translated.string):
        if _fields(form) | optional != _fields(english) | optional:
            return "its fields differ"
        if set(_COMMAND.findall(form)) != set(_COMMAND.findall(english)):
            return "its commands differ"
        if message.context == described("").game and len(form) > LONGEST_DESCRIPTION:
            return f"longer than Discord's {LONGEST_DESCRIPTION} characters"
    return None


def _forms(text):
    return [text] if isinstance(text, str) else list(text or [""])


def _fields(text):
    try:
        return {(field, spec) for _, field, spec, _ in Formatter().parse(text) if field is not None}
    except ValueError as unbalanced:
        return {(str(unbalanced), "")}


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalog):
    data = BytesIO()
    mofile.write_mo(data, catalog)
    return data.getvalue()


def update(path, wanted):
    """A message whose English has changed a little keeps its translation, marked fuzzy."""
    catalog = read(path) if path.exists() else Catalog(path.stem, project="Threefold", header_comment="", fuzzy=False)
    catalog.update(wanted, update_creation_date=False)
    for message in catalog:
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def check(path, wanted):
    catalog, binary = read(path), path.with_suffix(".mo")
    is_current = binary.exists() and binary.read_bytes() == compiled(catalog)
    return faults(catalog, wanted) + ([] if is_current else [f"{binary.name} is stale"])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("new", nargs="*", metavar="language")
    parser.add_argument("--check", action="store_true")
    arguments, wanted, found = parser.parse_args(), template(), []
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{language}.po" for language in arguments.new)}):
        if not arguments.check:
            update(path, wanted)
        found += [f"{path.relative_to(ROOT)}: {fault}" for fault in check(path, wanted)]
    if found:
        sys.exit("\n".join([*found, "Run `make translations`, fill in the catalog, and run it again."]))


if __name__ == "__main__":
    main()
