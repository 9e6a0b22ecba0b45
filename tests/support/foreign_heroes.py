"""Made-up Optolith and Helden-Software files, each holding only what a test gives it."""

import json

ATTRIBUTES = {
    "MU": "Mut",
    "KL": "Klugheit",
    "IN": "Intuition",
    "CH": "Charisma",
    "FF": "Fingerfertigkeit",
    "GE": "Gewandtheit",
    "KO": "Konstitution",
    "KK": "Körperkraft",
}
SECTIONS = {
    "eigenschaft": "eigenschaften",
    "vorteil": "vt",
    "sonderfertigkeit": "sf",
    "talent": "talentliste",
    "zauber": "zauberliste",
    "kampfwerte": "kampf",
    "gegenstand": "gegenstände",
    "heldenausruestung": "ausrüstungen",
}


def optolith(name="Ada", attributes=None, tiers=None, items=(), attr=None, **more):
    """A human whose attributes are 14 unless given. `tiers` has the advantages and the like, with 0 for not taken."""
    values = dict.fromkeys(ATTRIBUTES, 14) | (attributes or {})
    hero = {
        "clientVersion": "1.5.1",
        "name": name,
        "r": "R_1",
        "attr": {"values": [{"id": f"ATTR_{n}", "value": v} for n, v in enumerate(values.values(), 1)], **(attr or {})},
        "activatable": {id: [{"tier": tier}] if tier else [] for id, tier in (tiers or {}).items()},
        "belongings": {"items": {f"ITEM_{n}": item for n, item in enumerate(items, 1)}},
    }
    return json.dumps(hero | more).encode()


def item(name, technique, flat=0, gr=1, **more):
    """An Optolith weapon that deals 1d6 and `flat`."""
    dice = {"damageDiceNumber": 1, "damageDiceSides": 6, "damageFlat": flat}
    return {"name": name, "gr": gr, "combatTechnique": technique, **dice, **more}


def tag(kind, name, *children, **attributes):
    """A Helden-Software element, with its kind."""
    written = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return kind, f'<{kind} name="{name}"{written}>{"".join(children)}</{kind}>'


def melee_talent(name, attack, parry):
    return tag("kampfwerte", name, f'<attacke value="{attack}"/><parade value="{parry}"/>')


def wielded(place, weapon, set=0, slot=0, **more):
    return tag("heldenausruestung", place, waffenname=weapon, set=set, slot=slot, **more)


def helden(*elements, name="Ada", sections=True, **attributes):
    """Attributes are 12 unless given. That makes 28 life, with initiative 10, and 7 in each base value."""
    stats = {german: attributes.get(key, 12) for key, german in ATTRIBUTES.items()}
    stats |= {"Lebensenergie": 10, "ini": 10, "at": 7, "pa": 7, "fk": 7}
    elements = [*(tag("eigenschaft", stat, mod=0, value=value) for stat, value in stats.items()), *elements]
    body = ""
    for kind, section in SECTIONS.items():
        listed = "".join(text for its_kind, text in elements if its_kind == kind)
        body += f"<{section}>{listed}</{section}>" if sections else listed
    return f'<helden><held name="{name}">{body}</held></helden>'.encode()
