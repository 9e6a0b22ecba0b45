"""A worked value for each thing that a DSA hero brings from its file."""

import pytest

from cogs.characters import omission_lines
from rules.files import read_characters
from rules.games.dsa41.encumbrance import effective_encumbrance
from rules.games.registry import SYSTEMS
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Counter, Rating, Technique, Weapon
from tests.support.foreign_heroes import helden, item, melee_talent, optolith, tag, wielded

UNEQUAL = {"MU": 11, "KL": 12, "IN": 13, "CH": 15}


def hero(data):
    return read_characters(data, None, NO_DEFINITIONS, "arkania").characters[0]


def sheet(data):
    return hero(data).sheet


def shown(data):
    return SYSTEMS[sheet(data).system].derived(sheet(data))


def gaps(data):
    reading = read_characters(data, None, NO_DEFINITIONS, "arkania")
    return "\n".join(map(str, omission_lines.lines(reading.omissions(), of_several=False)))


def test_optolith_spells_and_liturgies_get_their_names():
    data = optolith(spells={"SPELL_3": 6, "SPELL_9999": 4}, liturgies={"LITURGY_3": 0})
    assert sheet(data).skills["Armatrutz"] == Rating(6, ("KL", "IN", "FF"), "spells")
    assert sheet(data).skills["Bann des Lichts"] == Rating(0, ("MU", "KL", "CH"), "liturgies")
    assert "SPELL_9999 (4): not in my tables" in gaps(data)


def test_optolith_energies():
    tiers = {"ADV_50": 1, "SA_70": 1, "ADV_23": 4, "DISADV_26": 1, "ADV_12": 1, "SA_682": 1, "ADV_24": 2}
    attr = {"ae": 5, "permanentAE": {"lost": 3, "redeemed": 1}, "kp": 1, "permanentKP": {"lost": 4, "redeemed": 3}}
    counters = sheet(optolith(attributes=UNEQUAL, tiers=tiers | {"DISADV_27": 5}, attr=attr)).counters
    assert counters["AsP"] == Counter(20 + 12 + 5 + 4 - 1 - 2, follows="KL")
    assert counters["KaP"] == Counter(20 + 11 + 1 + 2 - 5 - 1, follows="MU")


def test_optolith_energy_needs_its_advantage():
    tiers = {"ADV_50": 0, "SA_70": 1, "SA_86": 1}
    assert list(sheet(optolith(tiers=tiers, attr={"ae": 5, "kp": 5})).counters) == ["Fate points"]


@pytest.mark.parametrize(
    ("energy", "traditions", "most"),
    [
        ("AsP", (70, 346, 681), 32),
        ("AsP", (677,), 28),
        ("AsP", (679, 680), 20),
        ("AsP", (345, 726), 33),
        ("AsP", (255, 676), 35),
        ("KaP", (682, 683, 689, 693, 696, 698), 31),
        ("KaP", (86, 684, 688, 697, 1049), 32),
        ("KaP", (685, 686, 691, 694), 33),
        ("KaP", (687, 690, 692, 695), 35),
    ],
)
def test_optolith_traditions_add_their_attribute(energy, traditions, most):
    for number in traditions:
        data = optolith(attributes=UNEQUAL, tiers={"ADV_50": 1, "ADV_12": 1, f"SA_{number}": 1})
        assert sheet(data).counters[energy].most == most and f"{energy}: I don't know" not in gaps(data)


def test_optolith_an_unknown_tradition_adds_nothing():
    data = optolith(tiers={"ADV_50": 1, "SA_9999": 1})
    assert sheet(data).counters["AsP"].most == 20 and "AsP: I don't know this tradition" in gaps(data)


@pytest.mark.parametrize(("tiers", "most"), [({}, 3), ({"ADV_14": 2}, 5), ({"DISADV_31": 1}, 2), ({"DISADV_31": 3}, 0)])
def test_optolith_fate_points(tiers, most):
    assert sheet(optolith(tiers=tiers)).counters == ({"Fate points": Counter(most, refills=False)} if most else {})


def test_optolith_dodge_initiative_and_toughness():
    assert shown(optolith()) == {"Attack": 8, "Parry": 5, "Dodge": 7, "Initiative": 14, "Spirit": 2, "Toughness": 2}
    gifted = shown(optolith(attributes={"GE": 13}, tiers={"SA_51": 2, "SA_64": 1, "ADV_49": 1}))
    assert (gifted["Dodge"], gifted["Initiative"], gifted["Tough"]) == (7 + 1, 14 + 2, 1)


def test_optolith_readies_the_best_attack_and_the_shield():
    items = [
        item("Holzschild", "CT_10", at=-4, pa=1),
        item("Streitaxt", "CT_5", 4, at=-3, pa=-1),
        item("Kurzbogen", "CT_2", 4, gr=2),
        {"name": "Seil", "gr": 7},
    ]
    armed = sheet(optolith(items=items, ct={"CT_5": 12, "CT_2": 10}))
    assert (armed.readied, armed.shield) == ("Kurzbogen", "Holzschild")
    assert armed.weapons == {
        "Holzschild": Weapon("Shields", "1d6", -4, 1),
        "Streitaxt": Weapon("Impact Weapons", "1d6+4", -3, -1),
        "Kurzbogen": Weapon("Bows", "1d6+4"),
    }


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        (item("Dolch", "CT_3", 1), "1d6+3"),
        (item("Langschwert", "CT_12", 4), "1d6+6"),
        (item("Oger-Keule", "CT_5", 4), "1d6+4"),
        (item("Dolch", "CT_3", 1, primaryThreshold={"threshold": 15}), "1d6+2"),
        (item("Dolch", "CT_3", 1, primaryThreshold={"threshold": 14, "primary": "ATTR_8"}), "1d6+4"),
        (item("Klinge", "CT_12", -3, primaryThreshold={"threshold": [14, 16], "primary": "ATTR_6_8"}), "1d6-1"),
        (item("Dolch", "CT_14", 1, gr=2), "1d6+1"),
    ],
)
def test_optolith_damage_bonus(weapon, damage):
    data = optolith(attributes={"GE": 16, "KK": 17}, items=[weapon])
    assert sheet(data).weapons[weapon["name"]].damage == damage and "damage" not in gaps(data)


def test_optolith_names_a_weapon_whose_bonus_or_dice_it_lacks():
    items = [item("Zahnstocher", "CT_3", 1), item("Netz", "CT_14", gr=2, damageDiceNumber=None)]
    assert "Zahnstocher: the damage bonus is not in my tables" in gaps(optolith(attributes={"GE": 16}, items=items))
    assert "Netz: no damage dice" in gaps(optolith(items=items))


def test_optolith_wears_the_best_armour_and_bears_its_weight():
    items = [{"name": "Leder", "gr": 4, "pro": 3, "enc": 1}, {"name": "Platte", "gr": 4, "pro": 6, "enc": 3}]
    data = optolith(items=items, tiers={"SA_41": 1})
    assert sheet(data).armour == 6 and "I took the best, Platte." in gaps(data)
    assert [shown(data)[name] for name in ("Attack", "Parry", "Dodge", "Initiative")] == [8 - 2, 5 - 2, 7 - 2, 14 - 2]
    assert "I took the best" not in gaps(optolith(items=items[:1]))
    assert shown(optolith(items=items[:1], tiers={"SA_41": 2}))["Dodge"] == 7


def test_optolith_1_0_writes_attributes_as_lists():
    assert sheet(optolith(attr={"values": [["ATTR_1", 15, 0]]})).attributes["MU"] == 15


def test_a_weapon_counts_once_and_a_different_namesake_gets_a_number():
    dagger = item("Dolch", "CT_3", 1)
    assert list(sheet(optolith(items=[dagger, dagger, item("dolch", "CT_3", 2)])).weapons) == ["Dolch", "dolch 2"]


def test_weapons_beyond_the_limit_are_named():
    data = optolith(items=[item(f"Messer {n}", "CT_3", at=int(n == 22)) for n in range(1, 23)])
    assert (len(sheet(data).weapons), sheet(data).readied) == (20, "Messer 22")
    assert "Messer 20 and Messer 21: a sheet holds 20 weapons" in gaps(data)


@pytest.mark.parametrize(
    ("gifts", "counters"),
    [
        ([], {}),
        ([tag("vorteil", "Vollzauberer")], {"AsP": Counter(20 + 14)}),
        ([tag("vorteil", "Halbzauberer")], {"AsP": Counter(20 + 14)}),
        (
            [tag("vorteil", "Viertelzauberer"), tag("sonderfertigkeit", "Gefäß der Sterne")],
            {"AsP": Counter(27 + 14, follows="(MU+IN+CH+CH)/2")},
        ),
        ([tag("eigenschaft", "Karmaenergie", mod=24, value=3)], {"KaP": Counter(27)}),
        ([tag("eigenschaft", "Karmaenergie", mod=0, value=0)], {}),
    ],
)
def test_helden_energies(gifts, counters):
    assert sheet(helden(tag("eigenschaft", "Astralenergie", mod=12, value=2), *gifts, **UNEQUAL)).counters == counters


@pytest.mark.parametrize(
    ("trained", "initiative", "dodge"),
    [
        ((), 10, 7),
        (("Kampfreflexe", "Ausweichen I"), 14, 10),
        (("Kampfreflexe", "Kampfgespür", "Ausweichen I", "Ausweichen II", "Ausweichen III"), 16, 16),
    ],
)
def test_helden_initiative_and_dodge(trained, initiative, dodge):
    values = shown(helden(*(tag("sonderfertigkeit", name) for name in trained)))
    assert (values["Initiative"], values["Dodge"]) == (initiative, dodge)


def test_helden_stock_equipment_gets_its_numbers_from_the_tables():
    data = helden(
        melee_talent("Säbel", 11, 9),
        tag("talent", "Bogen", probe="(GE/FF/KK)", value=8),
        tag("gegenstand", "Kurzbogen", '<Fernkampfwaffe><talente kampftalent="Bogen"/></Fernkampfwaffe>'),
        wielded("nkwaffe1", "Keule", set=1, talent="Hiebwaffen"),
        wielded("fkwaffe1", "Kurzbogen"),
        wielded("nkwaffe1", "Khunchomer", talent="Säbel"),
        wielded("nkwaffe2", "Khunchomer", set=1, talent="Säbel"),
        tag("heldenausruestung", "schild1", schildname="Holzschild"),
        tag("heldenausruestung", "ruestung1", ruestungsname="Krötenhaut"),
    )
    assert (sheet(data).readied, sheet(data).armour, sheet(data).extras) == ("Khunchomer", 3, {"Encumbrance": 2})
    assert (
        sheet(data).weapons.items()
        >= {
            "Khunchomer": Weapon("Säbel", "1d6+4"),
            "Kurzbogen": Weapon("Bogen", "1d6+4"),
            "Keule": Weapon("Hiebwaffen", "1d6+2", 0, -2),
        }.items()
    )
    assert "Keule: used untrained, as the hero lacks Hiebwaffen" in gaps(data)


@pytest.mark.parametrize(
    ("name", "talent", "strength", "weapon"),
    [
        ("(Lang-)Schwert", "Schwerter", 14, Weapon("Schwerter", "1d6+4")),
        ("Langschwert", "Schwerter", 15, Weapon("Schwerter", "1d6+5")),
        ("Bastardschwert", "Schwerter", 15, Weapon("Schwerter", "1d6+5", 0, -1)),
        ("Bastardschwert", "Anderthalbhänder", 15, Weapon("Anderthalbhänder", "1d6+6", 0, -1)),
        ("Familienerbstück", "Schwerter", 15, Weapon("Schwerter")),
    ],
)
def test_helden_stock_weapons(name, talent, strength, weapon):
    data = helden(melee_talent(talent, 11, 9), wielded("nkwaffe1", name, talent=talent), KK=strength)
    assert sheet(data).weapons == {name: weapon} and ("no damage dice" in gaps(data)) == (not weapon.damage)


def test_helden_specialisations():
    data = helden(
        tag("sonderfertigkeit", "Talentspezialisierung Schwerter (Langschwert)"),
        tag("sonderfertigkeit", "Talentspezialisierung Bogen (Kurzbogen)"),
        wielded("nkwaffe1", "(Lang-)Schwert", talent="Schwerter"),
        wielded("fkwaffe1", "Kurzbogen"),
        wielded("fkwaffe2", "Langbogen"),
    )
    assert [(weapon.attack, weapon.parry) for weapon in sheet(data).weapons.values()] == [(1, 1), (2, 0), (0, 0)]


@pytest.mark.parametrize(
    ("weapon", "skill", "reach", "attack"),
    [
        (wielded("fkwaffe1", "Kurzbogen"), "Bogen", "shot", 7 - 5),
        (wielded("fkwaffe1", "Wurfbeil"), "Wurfbeile", "thrown", 7 - 5),
        (wielded("fkwaffe1", "Zwille"), "Fernkampf", "shot", 7 - 5),
        (wielded("nkwaffe1", "Kurzschwert", talent="Schwerter"), "Schwerter", "melee", 7 - 2),
    ],
)
def test_helden_a_talent_that_the_hero_lacks_is_never_replaced(weapon, skill, reach, attack):
    data = helden(tag("talent", "Armbrust", probe="(GE/FF/KK)", value=9), melee_talent("Säbel", 14, 12), weapon)
    combat = SYSTEMS["dsa41"].combat
    assert combat.shown(sheet(data))["attack"] == (skill, attack) and combat.range_of(sheet(data), skill) == reach
    assert f"as the hero lacks {skill}" in gaps(data)


def worn(*names, set=0):
    return [tag("heldenausruestung", f"ruestung{n}", ruestungsname=name, set=set) for n, name in enumerate(names, 1)]


GREAVES = [f"Beinschiene ({side}), Leder" for side in ("links", "rechts")]
USED_TO_MAIL = tag("sonderfertigkeit", "Rüstungsgewöhnung I", '<gegenstand name="Kettenhemd, Lang"/>')


@pytest.mark.parametrize(
    ("elements", "armour", "encumbrance", "initiative"),
    [
        ([*worn("Kettenhemd, Lang", "Lederhelm"), *worn("Gambeson", set=1)], 5, 5, 5),
        (worn("Krötenhaut", *GREAVES), 4, 3, 7),
        (worn("Krötenhaut", GREAVES[0]), 3, 2, 8),
        ([*worn("Kettenhemd, Lang"), USED_TO_MAIL], 4, 3, 7),
        ([*worn("Krötenhaut"), USED_TO_MAIL], 3, 2, 8),
        ([*worn("Krötenhaut"), tag("sonderfertigkeit", "Rüstungsgewöhnung II")], 3, 1, 9),
        ([*worn("Kettenmantel"), tag("sonderfertigkeit", "Rüstungsgewöhnung III")], 5, 3, 8),
        ([*worn("Kettenhemd, Lang"), tag("sonderfertigkeit", "Kampfreflexe")], 4, 4, 10),
        ([*worn("Kettenmantel"), tag("sonderfertigkeit", "Kampfreflexe")], 5, 5, 5),
        ([*worn("Krötenhaut"), tag("vorteil", "Natürlicher Rüstungsschutz", value=2)], 5, 2, 8),
        ([*worn("Fell"), tag("gegenstand", "Fell", '<Rüstung><rs value="2"/><gesbe value="1"/></Rüstung>')], 2, 1, 9),
    ],
)
def test_helden_armour(elements, armour, encumbrance, initiative):
    data = helden(*elements)
    assert (sheet(data).armour, shown(data)["Encumbrance"], shown(data)["Initiative"]) == (
        armour,
        encumbrance,
        initiative,
    )


def test_helden_names_armour_that_it_does_not_know():
    assert "Drachenschuppen: no numbers" in gaps(helden(*worn("Drachenschuppen")))


@pytest.mark.parametrize(("gift", "dodge"), [("Flink", 8), ("Zwergenwuchs", 8), ("Behäbig", 6)])
def test_helden_build_changes_the_dodge(gift, dodge):
    assert shown(helden(tag("vorteil", gift)))["Dodge"] == dodge


def test_regeneration():
    gifts = [tag("vorteil", "Schnelle Heilung", value=2), tag("vorteil", "Astrale Regeneration", value=3)]
    gifted = sheet(helden(*gifts, tag("sonderfertigkeit", "Regeneration I")))
    assert gifted.extras == {"Life regeneration": 2, "AsP regeneration": 4}
    extras = sheet(optolith(tiers={"ADV_42": 1, "ADV_43": 2, "ADV_44": 3})).extras
    assert [extras[f"{name} regeneration"] for name in ("Life", "AsP", "KaP")] == [1, 2, 3]


def test_a_hero_with_no_weapon_uses_bare_hands():
    assert sheet(optolith(attributes={"MU": 8})).weapons == {"Bare hands": Weapon("Brawling", "1d6")}
    brawler = sheet(helden(melee_talent("Raufen", 9, 8), melee_talent("Dolche", 12, 9)))
    assert (brawler.readied, brawler.weapons) == ("Bare hands", {"Bare hands": Weapon("Raufen", "1d6")})


def test_optolith_improvised_weapons_come_last():
    items = [
        item("Bratpfanne", "CT_5", 2, gr=9, imp=1),
        item("Krug", "CT_14", gr=9, imp=2),
        item("Dolch", "CT_3", at=-1),
    ]
    assert list(sheet(optolith(items=items)).weapons) == ["Dolch", "Bratpfanne", "Krug"]


def zoned(**zones):
    pieces = {"ITEM_1": {"pro": 6, "forArmorZoneOnly": True}, "ITEM_2": {"pro": 3, "template": "ITEMTPL_84"}}
    items = {id: {"name": id, "gr": 4, "enc": 1, **piece} for id, piece in pieces.items()}
    return optolith(belongings={"items": items, "armorZones": {"ARMORZONES_1": {"name": "Stückwerk", **zones}}})


def test_optolith_zone_armour():
    data = zoned(head="ITEM_1", torso="ITEM_1", leftArm="ITEMTPL_84", rightArm="ITEM_2")
    assert (sheet(data).armour, sheet(data).extras["Encumbrance"]) == (4, 2)
    unknown = zoned(torso="ITEMTPL_999")
    assert sheet(unknown).armour == 3 and "Stückwerk: no numbers" in gaps(unknown)


def test_optolith_more_points_of_energy_and_higher_defences():
    data = optolith(tiers={"ADV_50": 1, "SA_679": 1, "SA_772": 2, "ADV_12": 1, "SA_86": 1, "SA_563": 1})
    assert [sheet(data).counters[name].most for name in ("AsP", "KaP")] == [20 + 12, 20 + 14 + 6]
    values = shown(optolith(rules={"higherParadeValues": 2}))
    assert (values["Parry"], values["Dodge"]) == (5 + 2, 7 + 2)


@pytest.mark.parametrize(("strength", "damage"), [(18, "2d6+5"), (14, "2d6+3"), (10, "2d6+3"), (9, "2d6+2")])
def test_helden_an_edited_weapon_has_numbers(strength, damage):
    numbers = '<trefferpunkte mul="2" w="6" sum="3"/><tpkk kk="12" schrittweite="3"/><wm at="1" pa="-2"/>'
    data = helden(
        melee_talent("Säbel", 11, 9),
        tag("gegenstand", "Khunchomer", f"<Nahkampfwaffe>{numbers}</Nahkampfwaffe>", slot=1),
        tag("gegenstand", "Khunchomer", slot=0),
        wielded("nkwaffe1", "Khunchomer", slot=1, talent="Säbel"),
        KK=strength,
    )
    assert sheet(data).weapons == {"Khunchomer": Weapon("Säbel", damage, 1, -2)}


@pytest.mark.parametrize("talent", ["Peitsche", "Lanzenreiten"])
def test_helden_whips_and_lances_attack_in_melee_and_never_parry(talent):
    armed = sheet(helden(tag("talent", talent, probe="(GE/GE/KK)", value=6)))
    assert armed.techniques[talent] == Technique(13) and SYSTEMS["dsa41"].combat.range_of(armed, talent) == "melee"


def test_helden_nothing_with_a_value_is_dropped_unnamed():
    values = {"Sensibler Geruchssinn": 6, "Prinzipientreue": 10, "Fernweh": 7, "Hohe Lebenskraft": 6, "Flink": 1}
    data = helden(*(tag("vorteil", name, value=value) for name, value in values.items()), tag("vorteil", "Neid"))
    assert sheet(data).flaws == {"Sensibler Geruchssinn": 6, "Fernweh": 7}
    assert "Prinzipientreue 10 and Hohe Lebenskraft 6: not on the sheet" in gaps(data)
    assert "Neid: the file gives no value" in gaps(data)


def test_helden_5_1_0_has_no_sections():
    elements = [
        tag("vorteil", "Vollzauberer"),
        tag("vorteil", "Neugier", value=7),
        tag("sonderfertigkeit", "Kampfreflexe"),
        tag("talent", "Klettern"),
        tag("talent", "Klettern", probe="(MU/GE/KK)", value=4),
        tag("zauber", "Flim Flam", probe="(KL/KL/FF)", value=3),
        melee_talent("Dolche", 9, 8),
        tag("gegenstand", "Maultier", '<Tier><eigenschaft name="Körperkraft" value="22"/></Tier>'),
        wielded("nkwaffe1", "Dolch", talent="Dolche"),
    ]
    old = hero(helden(*elements, sections=False))
    assert old == hero(helden(*elements)) and [gap.reason for gap in old.gaps] == ["stock dice", "not held"]
    assert (old.sheet.attributes["KK"], old.sheet.skills["Klettern"].value, old.sheet.extras) == (
        12,
        4,
        {"Combat Reflexes": 1},
    )


def test_optolith_a_knight_with_shield_and_leather():
    items = [
        item("Rabenschnabel", "CT_5", 4, pa=-1),
        item("Holzschild", "CT_10", at=-4, pa=1),
        {"name": "Lederrüstung", "gr": 4, "pro": 3, "enc": 1},
    ]
    values = shown(optolith(attributes={"GE": 8}, tiers={"SA_41": 1}, items=items, ct={"CT_5": 12}))
    assert (values["Parry"], values["Initiative"]) == (8, 10)


@pytest.mark.parametrize(
    ("race", "tiers", "resistances"),
    [
        ("R_1", {"ADV_26": 1, "DISADV_30": 1}, [3, 1]),
        ("R_2", {"DISADV_29": 1}, [2, 1]),
        ("R_3", {}, [3, 1]),
        ("R_4", {"ADV_27": 1}, [3, 4]),
    ],
)
def test_optolith_resistances(race, tiers, resistances):
    values = shown(optolith(r=race, tiers=tiers))
    assert [values["Spirit"], values["Toughness"]] == resistances


@pytest.mark.parametrize(
    ("paired", "trained", "values"),
    [(0, (), (11, 9)), (1, (), (10, 10)), (1, ("Linkhand", "Schildkampf I", "Schildkampf II"), (10, 15))],
)
def test_helden_a_shield_is_readied_where_the_file_pairs_it(paired, trained, values):
    data = helden(
        melee_talent("Säbel", 11, 9),
        wielded("nkwaffe1", "Khunchomer", talent="Säbel", schild=paired),
        tag("heldenausruestung", "schild1", schildname="Holzschild", verwendungsArt="Schild"),
        tag("heldenausruestung", "schild2", schildname="Linkhand", verwendungsArt="Paradewaffe"),
        *(tag("sonderfertigkeit", name) for name in trained),
    )
    assert (shown(data)["Attack"], shown(data)["Parry"]) == values
    assert "Linkhand: parrying weapons are left" in gaps(data) and "Holzschild" not in gaps(data)


def test_helden_a_files_own_formula_for_encumbrance_wins():
    talents = {"Klettern": "BE-1", "Schleichen": "BE", "Sinnenschärfe": "0->BE", "Eislaufen": "BEx2"}
    data = helden(
        *(tag("talent", name, probe="(MU/GE/KK)", value=3, be=be) for name, be in talents.items()),
        *worn("Kettenmantel"),
    )
    assert list(sheet(data).shares) == ["Klettern", "Eislaufen"]
    assert [effective_encumbrance(sheet(data), name) for name in talents] == [4, 5, 0, 10]


def test_helden_bad_regeneration():
    assert sheet(helden(tag("vorteil", "Schlechte Regeneration"))).extras == {"Life regeneration": -1}
