"""Made-up Helden-Software and Optolith files. As in real ones, most of the bulk is history and belongings."""

import json
from itertools import count

from rules.base.tables import table

TALENTS = [row["name"] for row in table("rules.games.dsa41", "talents.tsv")][:70]
_ATTRIBUTES = ["Mut", "Klugheit", "Intuition", "Charisma", "Fingerfertigkeit", "Gewandtheit", "Konstitution"]
_STATS = [*_ATTRIBUTES, "Körperkraft", "Lebensenergie", "ini", "at", "pa", "fk"]
_PROBES = ("MU/GE/KK", "KL/IN/CH", "KL/KL/FF", "IN/FF/KO", "GE/KO/KK")
_EVENT = (
    '<ereignis Abenteuerpunkte="-{0}" Alt="4" Info="Gegenseitiges Lehren" Neu="5" obj="Körperbeherrschung" '
    'text="Talent steigern" time="159834{0:07}" version="HS 5.5.3"/>\n'
)


def helden(name, talents=TALENTS, size=0):
    """Filled with events to just under `size` bytes."""
    stats = [f'<eigenschaft mod="0" name="{stat}" value="{10 + n % 5}"/>' for n, stat in enumerate(_STATS)]
    learned = [
        f'<talent lernmethode="Selbststudium" name="{talent}" probe=" ({_PROBES[n % 5]})" value="{n % 13}"/>'
        for n, talent in enumerate(talents)
    ]
    weapons = [
        f'<kampfwerte name="{weapon}"><attacke value="12"/><parade value="10"/></kampfwerte>' for weapon in TALENTS[:8]
    ]
    sections = {"eigenschaften": stats, "talentliste": learned, "kampf": weapons}
    body = "".join("\n".join([f"<{tag}>", *lines, f"</{tag}>"]) for tag, lines in sections.items())
    head = f'<?xml version="1.0" encoding="UTF-8"?>\n<helden Version="5.5.3"><held name="{name}"><ereignisse>'
    return _filled(head, _EVENT.format, f"</ereignisse>{body}</held></helden>", size)


def optolith(name, size=0, avatar=0):
    """Filled with belongings to just under `size` bytes, of which `avatar` are a picture."""
    hero = {
        "clientVersion": "1.4.2",
        "name": name,
        "r": "R_1",
        "avatar": "data:image/png;base64," + "A" * avatar,
        "attr": {"values": [{"id": f"ATTR_{n}", "value": 10 + n % 5} for n in range(1, 9)], "lp": 2},
        "activatable": {f"SA_{n}": [{"sid": n}] for n in range(1, 30)},
        "talents": {f"TAL_{n}": n % 11 for n in range(1, 45)},
        "ct": {f"CT_{n}": 6 + n for n in range(1, 6)},
        "spells": {f"SPELL_{n}": n % 9 for n in range(1, 15)},
    }

    def item(number):
        facts = {"id": f"ITEM_{number}", "name": "Dolch", "gr": 1, "amount": 1, "weight": 0.5, "price": 45, "reach": 1}
        return f'"ITEM_{number}": {json.dumps(facts)},'

    return _filled(json.dumps(hero)[:-1] + ', "belongings": {"items": {', item, '"ITEM_0": {}}}}', size)


def _filled(head, filler, tail, size):
    content, tail = bytearray(head.encode()), tail.encode()
    for number in count(1):
        more = filler(number).encode()
        if len(content) + len(more) + len(tail) > size:
            break
        content += more
    return bytes(content + tail)
