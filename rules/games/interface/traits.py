"""Everything on a sheet that can be named: to roll it, set it or raise it."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import chain, filterfalse
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import astuple

from rules.base.errors import Refusal
from rules.base.words import Term, any_of, in_every_language, msg, quoted
from rules.reading.names import Named, Names, with_translations
from rules.sheets.fields import NamedField, NumberField
from rules.sheets.library import NO_DEFINITIONS, Library
from rules.sheets.sheet import BASE_VALUES, SHEET_FIELDS, TYPED_NUMBERS, Attribute, Sheet, Skill

Kind = Literal["attribute", "skill", "flaw", "technique", "ability", "extra", "number", "counter", "attack", "parry"]
"""A number is one of `TYPED_NUMBERS`. The last two are the values that a sheet shows for its usual way to fight."""
TRAIT_PARTS = {"counter": "counters"} | {
    field.kind: part for part, field in SHEET_FIELDS.items() if isinstance(field, NamedField) and field.kind
}
"""For each kind of trait that a sheet has several of, the field of `Sheet` that holds them."""
Purpose = Literal["roll", "fight", "raise", "set"]

_KINDS: dict[Purpose, tuple[Kind, ...]] = {
    "roll": ("skill", "attribute", "flaw", "technique", "extra"),
    "fight": ("technique", "extra"),
    "raise": ("skill", "attribute"),
    "set": ("attribute", "skill", "flaw", "number", "attack", "parry", "extra", "ability", "technique"),
}


class Trait(Struct, frozen=True, gc=False):
    """One value on a sheet that can be named, whether or not a given sheet has it."""

    kind: Kind
    name: str
    """Its key on the sheet."""
    label: Term
    skill: Skill | None = None
    """The definition, for a skill that the game or the server defines."""
    redefines: bool = False
    """The definition was just given, and wins over the sheet's."""


class Glossary:
    """The names in one game."""

    key: str
    name: str
    attributes: Sequence[Attribute]
    skills: Mapping[str, Skill]
    flaws: Mapping[str, tuple[str, ...]] = {}
    """Each flaw's name with its aliases. `techniques` and `extras` have the same form."""
    techniques: Mapping[str, tuple[str, ...]] = {}
    extras: Mapping[str, tuple[str, ...]] = {}
    evasions: Sequence[str] = ()
    """The extras that are rolled, as a defence."""
    signed_extras: Container[str] = ()
    """The extras that may be below 0."""
    unarmed = BASE_VALUES
    """The technique that every sheet has."""
    counters: Sequence[str] = ()
    """The counters that the game names."""
    other_names: Mapping[str, tuple[str, ...]] = {}
    """The aliases of the weapons, counters and conditions that the game ships."""
    other_terms: Sequence[Term] = ()
    """What else the game shows by name, for the catalogs to translate."""
    has_abilities = False
    has_combat_values = False
    """A sheet holds attack and parry values, in place of fighting with skills."""
    has_initiative_value = False
    """A sheet may replace the formula for initiative."""

    @property
    def numbers(self) -> dict[str, NumberField]:
        """Returns the fields of `TYPED_NUMBERS` that this game has."""
        return {name: each for name, each in TYPED_NUMBERS.items() if name != "Initiative" or self.has_initiative_value}

    def holds(self, kind: Kind) -> bool:
        """Whether this game's sheets can hold values of a kind."""
        optional = {"ability": self.has_abilities, "technique": self.has_combat_values, "flaw": bool(self.flaws)}
        return optional.get(kind, True)

    @property
    def title(self) -> Term:
        return Term(self.key, self.name)

    @property
    def combat_purpose(self) -> Purpose:
        return "fight" if self.has_combat_values else "roll"

    @cached_property
    def attribute_names(self) -> Names[str]:
        names = {attribute.key: attribute.name for attribute in self.attributes}
        return Names(((a.key, self.spellings(a)) for a in self.attributes), lambda key: self.term(names[key]))

    def attribute(self, typed: str) -> str:
        """Returns the key of a typed attribute.

        Two letters are an abbreviation, not a prefix: KO must not become Körperkraft where there is no KO.
        """
        keys = [attribute.key for attribute in self.attributes]
        if len(typed) == len(keys[0]) == 2 and not self.attribute_names.get(typed):
            refusal = msg("{system} has no attribute {typed}. Use {attributes}, or another system.")
            raise Refusal(
                refusal.given(system=self.title, typed=quoted(typed), attributes=any_of(map(self.term, keys)))
            )
        return self.attribute_names.find(
            typed, msg("There is no {system} attribute called {typed}.", system=self.title)
        )

    def term(self, name: str) -> Term:
        return Term(self.key, name)

    def shipped_terms(self) -> list[Term]:
        """Every name that the game shows. The catalogs translate these, and no others of this game."""
        names = [
            *(name for attribute in self.attributes for name in (attribute.key, attribute.name)),
            *(skill.group for skill in self.skills.values()),
            *self.techniques,
        ]
        traits = self.index(Sheet(self.key), NO_DEFINITIONS, "set").values
        return [*map(self.term, names), *(trait.label for trait in traits), *self.other_terms]

    @cached_property
    def shipped_names(self) -> frozenset[str]:
        return frozenset(term.name for term in self.shipped_terms() if term.game == self.key)

    def trait(self, kind: Kind, name: str, skill: Skill | None = None) -> Trait:
        return Trait(kind, name, self.term(name), skill)

    def names_of(self, names: Iterable[str], context: str = "abilities") -> Names[str]:
        """Indexes weapons, counters or conditions, with the game's other names. `context` is that of the catalogs."""
        return Names(((name, (name, *self.other_names.get(name, ()))) for name in names), partial(Term, context))

    def spellings(self, attribute: Attribute) -> tuple[str, ...]:
        translated = (*in_every_language(self.term(attribute.name)), *in_every_language(self.term(attribute.key)))
        return (*translated, *attribute.aliases)

    def techniques_of(self, sheet: Sheet) -> Iterable[str]:
        """The names of the techniques that a sheet can fight with, besides the one that all have."""
        return sheet.techniques

    def index(self, sheet: Sheet, library: Library, purpose: Purpose) -> Names[Trait]:
        """The names that make sense for a purpose. Sheets with no names of their own share one index."""
        own_skills = filterfalse(_defined_skills(self, library).__contains__, sheet.skills)
        return _index(self, library, purpose, tuple(own_skills), tuple(sheet.flaws), tuple(self.techniques_of(sheet)))


@lru_cache(maxsize=128)
def _index(
    game: Glossary,
    library: Library,
    purpose: Purpose,
    skills: tuple[str, ...],
    flaws: tuple[str, ...],
    techniques: tuple[str, ...],
) -> Names[Trait]:
    own: list[Named[Trait]] = [(Trait("skill", name, Term(game.key, name)), (name,)) for name in skills]
    # Asking the catalogs about each of 500 names takes longer than all the rest.
    if skills and not game.shipped_names.isdisjoint(skills):
        own = [_translated(*entry) for entry in own]
    on_sheet: dict[Kind, list[Named[Trait]]] = {
        "skill": own,
        "flaw": [_named(game, "flaw", name) for name in flaws if name not in game.flaws],
        "technique": [_named(game, "technique", name, *game.techniques.get(name, ())) for name in techniques],
    }
    defined = _defined(game, library, purpose == "set")
    entries = chain.from_iterable(on_sheet.get(kind, []) + defined[kind] for kind in _KINDS[purpose])
    return Names(entries, translated=True)


@lru_cache(maxsize=128)
def _defined_skills(game: Glossary, library: Library) -> frozenset[str]:
    return frozenset([*game.skills, *(skill.name for skill in library.skills.get(game.key, ()))])


@lru_cache(maxsize=128)
def _defined(game: Glossary, library: Library, to_set: bool) -> dict[Kind, list[Named[Trait]]]:
    """What the game and the server name, whatever the sheet."""
    skills = [*game.skills.values(), *library.skills.get(game.key, ())]
    techniques = {
        **({game.unarmed: game.techniques.get(game.unarmed, ())} if game.has_combat_values else {}),
        **(game.techniques if to_set else {}),
    }
    abilities = library.abilities.values if game.has_abilities else []
    return {
        "attribute": [
            _translated(Trait("attribute", a.key, game.term(a.name)), game.spellings(a)) for a in game.attributes
        ],
        "skill": [_named(game, "skill", skill.name, *skill.aliases, skill=skill) for skill in skills],
        "flaw": [_named(game, "flaw", name, *aliases) for name, aliases in game.flaws.items()],
        "technique": [_named(game, "technique", name, *aliases) for name, aliases in techniques.items()],
        "ability": [
            _translated(Trait("ability", ability.name, ability.label), (ability.name,)) for ability in abilities
        ],
        "number": [_named(game, "number", name, *field.aliases) for name, field in game.numbers.items()],
        "extra": [
            _named(game, "extra", name, *game.extras[name]) for name in (game.extras if to_set else game.evasions)
        ],
        "attack": [_named(game, "attack", "Attack", "Attacke")] if game.has_combat_values else [],
        "parry": [_named(game, "parry", "Parry", "Parade")] if game.has_combat_values else [],
    }


def _named(game: Glossary, kind: Kind, name: str, *aliases: str, skill: Skill | None = None) -> Named[Trait]:
    return _translated(game.trait(kind, name, skill), (name, *aliases))


def _translated(trait: Trait, names: Sequence[str]) -> Named[Trait]:
    return trait, with_translations(names, trait.label)


def value_of(sheet: Sheet, trait: Trait) -> int | None:
    """Returns the number that a sheet holds for a trait, or None if it has none."""
    if trait.kind == "number":
        held = getattr(sheet, TYPED_NUMBERS[trait.name].name)
    else:
        held = getattr(sheet, TRAIT_PARTS[trait.kind]).get(trait.name) if trait.kind in TRAIT_PARTS else None
    # A skill's value, a technique's attack and a counter's maximum each come first in their record.
    return cast(int | None, astuple(held)[0] if isinstance(held, Struct) else held)
