"""Parsing a stranger's XML: no entities, bounded depth, and only the wanted branches kept."""

from collections.abc import Container
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers import expat

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from rules.base.errors import Refusal
from rules.base.words import Number, msg
from rules.files.base.content import FORMATS
from rules.files.base.places import cited

_DEEPEST = 50
_MOST_TAGS = 500_000
_MOST_KEPT = 100_000
_PIECE = 2**20
_WINDOW = 2**16


class _Pruner:
    """A parser's target that keeps the root, its children, and their wanted sections."""

    def __init__(self, root: str, sections: Container[str]) -> None:
        self._root, self._sections = root, sections
        self._builder = TreeBuilder()
        self._kept = 0
        self._wanted = False
        self.depth = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth == 1 and tag != self._root:
            raise Refusal(
                msg("This XML starts with {tag}, so it is not a Helden-Software hero.", tag=cited(tag)), FORMATS
            )
        if self.depth > _DEEPEST:
            raise Refusal(
                msg(
                    "This XML is nested too deeply at {tag}, over {limit} levels. Export it again.",
                    tag=cited(tag),
                    limit=_DEEPEST,
                )
            )
        if self.depth == 3:
            self._wanted = tag in self._sections
        if self.depth < 3 or self._wanted:
            self._kept += 1
            if self._kept > _MOST_KEPT:
                raise Refusal(
                    msg(
                        "This XML holds over {limit} values. Export one hero at a time.",
                        limit=Number(_MOST_KEPT),
                    )
                )
            self._builder.start(tag, attributes)

    def end(self, tag: str) -> None:
        if self.depth < 3 or self._wanted:
            self._builder.end(tag)
        self.depth -= 1

    def data(self, text: str) -> None:
        """Ignores text. Without this method, the parser would report each line break on its own."""

    def close(self) -> Element:
        return self._builder.close()


def parse(text: str, root: str, sections: Container[str]) -> Element:
    _require_ordinary_tags(text)
    body = text.lstrip()
    pruner = _Pruner(root, sections)
    parser = DefusedXMLParser(target=pruner, forbid_dtd=True)
    ended = False
    try:
        # In pieces, so that other threads get their turn.
        for start in range(0, len(body), _PIECE):
            parser.feed(body[start : start + _PIECE])
        ended = True
        tree: Element = parser.close()
    except DefusedXmlException:
        raise Refusal(
            msg("This XML has a DOCTYPE, which can define entities, and I never read those. Export the hero again.")
        ) from None
    except ParseError as error:
        line, column = error.position
        line += text.count("\n", 0, len(text) - len(body))
        if ended:
            trouble = msg("This XML is cut off at line {line}, column {column}. Export it again.")
        else:
            trouble = msg("This XML is broken ({cause}) at line {line}, column {column}. Export it again.")
        cause = expat.ErrorString(error.code) or ""
        raise Refusal(trouble.given(cause=cause, line=line, column=column + 1)) from None
    return tree


def _require_ordinary_tags(text: str) -> None:
    """Refuses XML with too many tags or a huge one. The parser reads a tag in one call, however large it is."""
    if text.count("<") > _MOST_TAGS:
        raise Refusal(msg("This XML has over {limit} tags. Export one hero at a time.", limit=Number(_MOST_TAGS)))
    for start in range(0, len(text), _WINDOW):
        end = start + _WINDOW
        if text.find("<", start, end) < 0 and text.count("=", start, end) > 200:
            line = text.count("\n", 0, start) + 1
            raise Refusal(msg("This XML has a tag too large for a hero at line {line}. Export it again.", line=line))
