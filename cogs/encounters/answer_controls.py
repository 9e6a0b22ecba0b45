"""The buttons and menus for what a step leaves waiting: a defence, damage to type, or a follow-up."""

from collections.abc import Sequence

from cogs.ui.controls import MENU_OPTIONS, Button, Control, Menu, Row, Style, button, menu
from cogs.ui.markup import short
from db.actions.scenes import Scene
from rules.base.words import Text, joined, msg
from rules.encounters import events
from rules.encounters.abilities import usable
from rules.encounters.events import Event
from rules.encounters.fight import Fight, made_in
from rules.encounters.hits import within_spread
from rules.encounters.state import Attack, FollowUp, FollowUpKind
from rules.visibility.events import has_more_for_gm

_STEPS_IN_A_MESSAGE = 3
_DETAILS, _SHARED = "details", "answer"
_FOLLOW_UP_BUTTONS: dict[FollowUpKind, tuple[Text, str, Style]] = {
    "heal": (msg("Heal"), "heal", "good"),
    "fate": (msg("Fate point"), "cast-fate", "plain"),
    "purpose": (msg("What does it do?"), "purpose", "main"),
    "self": (msg("On myself"), "on-myself", "good"),
}


def for_events(told: Sequence[Event], scene: Scene) -> list[Row]:
    """The controls for what these events leave waiting."""
    attacks = attacks_of(told, scene.fight)
    return [
        *_attack_rows(attacks, scene),
        *(follow_up_row(each, scene.fight) for each in follow_ups_of(told, scene.fight)),
    ]


def attacks_of(told: Sequence[Event], fight: Fight) -> list[Attack]:
    ids = [event.attack_id for event in told if isinstance(event, events.Hit | events.MayDefend) and not event.undone]
    return [attack for attack in fight.encounter.attacks if attack.id in ids]


def follow_ups_of(told: Sequence[Event], fight: Fight) -> list[FollowUp]:
    """Returns the follow-ups that these events opened. A fate point's is opened by the spell's roll."""
    made = {
        (event.about[0].id, event.kind if isinstance(event, events.MayFollowUp) else "fate")
        for event in told
        if not event.undone
        and (isinstance(event, events.MayFollowUp) or (isinstance(event, events.Threw) and event.act == "spell"))
    }
    return [each for each in fight.encounter.follow_ups if (each.actor, each.kind) in made]


def defenders(told: Sequence[Event], fight: Fight) -> list[int]:
    """The members whom these events ask to defend."""
    waiting = [attack for attack in attacks_of(told, fight) if attack.hit_in is None]
    return list(dict.fromkeys(fight.characters[attack.target].owner for attack in waiting))


def details_row(told: Sequence[Event], scene: Scene, earlier: Sequence[Row] = ()) -> Row:
    """GM details, for this step if it has any, and for the steps that a message's earlier controls name."""
    ids = [control.id for row in earlier for control in row if _is_details(control)]
    revisions = [revision for id in ids for revision in id.rpartition(":")[2].split(",")]
    if any(map(has_more_for_gm, told)):
        revisions.append(str(scene.retold or scene.fight.revision))
    listed = ",".join(revisions[-_STEPS_IN_A_MESSAGE:])
    return [button(msg("GM details"), _DETAILS, scene.fight.id, listed)] if revisions and scene.fight.id else []


def still_waiting(rows: Sequence[Row], scene: Scene, *, with_details: bool = False) -> list[Row]:
    """Those of a message's controls that are not settled yet."""

    def waits(control: Control) -> bool:
        return (
            with_details if _is_details(control) else not scene.fight.encounter.ended and _waits(control, scene.fight)
        )

    return [kept for row in rows if (kept := list(filter(waits, row)))]


def renewed(rows: Sequence[Row], scene: Scene) -> list[Row]:
    """What a card keeps when an answer is added. Buttons that several attacks share are good for one answer each."""
    shared = {each.id.rpartition(":")[2]: each for each in defence_buttons(scene.fight.id, scene.fight.revision)}
    return [
        [shared[each.id.rpartition(":")[2]] if each.id.startswith(f"{_SHARED}:") else each for each in row]
        for row in still_waiting(rows, scene)
    ]


def is_result_control(control: Control) -> bool:
    """Whether a control on a tracker's message belongs to the result above it, and so stays when the tracker goes."""
    return _is_details(control) or control.id.startswith("cast-fate:")


def defence_buttons(fight: int, revision: int) -> list[Button]:
    """The buttons that answer the presser's oldest open attack."""
    return [
        button(msg("Defend"), _SHARED, fight, revision, "defend", style="main"),
        button(msg("Always defend"), _SHARED, fight, revision, "always"),
        button(msg("Take it"), _SHARED, fight, revision, "take"),
    ]


def damage_button(fight: int, attack: Attack, which: Text = "") -> Button:
    return button(joined(": ", [msg("Damage"), which]), "damage", fight, attack.id, style="danger")


def ability_menu(attacks: Sequence[Attack], scene: Scene) -> Row:
    """The abilities that could ride on each defender's next defence."""
    fight, options = scene.fight, {}
    oldest = {attack.target: attack for attack in reversed(attacks) if attack.hit_in is None}
    for who, attack in oldest.items():
        for ability in usable(fight, who, "defence", scene.library):
            whose = short(fight.name(who), 30) if len(oldest) > 1 else ""
            options[f"{attack.id}:{ability.name}"[:100]] = joined(": ", [whose, ability.label])
    return menu(msg("Defend with an ability"), options, "defend-ability", fight.id) if options else []


def follow_up_row(waiting: FollowUp, fight: Fight) -> Row:
    if waiting.kind != "spread":
        label, key, style = _FOLLOW_UP_BUTTONS[waiting.kind]
        return [button(label, key, fight.id, waiting.id, style=style)]
    others = {str(id): fight.name(id) for id in within_spread(fight, waiting)}
    return menu(msg("Who else is hit?"), others, "spread", fight.id, waiting.id, most=MENU_OPTIONS) if others else []


def _attack_rows(attacks: list[Attack], scene: Scene) -> list[Row]:
    """One open attack has buttons of its own, and several share those that answer the presser's oldest."""
    fight = scene.fight
    waiting, hits = ([a for a in attacks if (a.hit_in is None) == is_open] for is_open in (True, False))
    buttons: list[Button] = []
    if len(waiting) == 1:
        buttons = [
            button(msg("Defend"), "defend", fight.id, waiting[0].id, style="main"),
            button(msg("Always defend"), "always", fight.id, waiting[0].id),
            button(msg("Take it"), "take", fight.id, waiting[0].id),
        ]
    elif waiting:
        buttons = defence_buttons(fight.id, fight.revision)
    buttons += [
        damage_button(fight.id, hit, short(fight.name(hit.target), 30) if len(hits) > 1 else "") for hit in hits[:5]
    ]
    return [buttons, ability_menu(waiting, scene)]


def _is_details(control: Control) -> bool:
    return control.id.startswith(f"{_DETAILS}:")


def _waits(control: Control, fight: Fight) -> bool:
    key, _, id, *_ = [*control.id.split(":"), ""]
    open_attacks = fight.open_attacks()
    if key == _SHARED:  # Its id has the revision at which it was drawn.
        return any(made_in(attack.id) <= int(id) for attack in open_attacks)
    if isinstance(control, Menu) and key == "defend-ability":
        return any(value.startswith(f"{attack.id}:") for value in control.options for attack in open_attacks)
    if key == "damage":
        return any(str(attack.id) == id and attack.hit_in is not None for attack in fight.encounter.attacks)
    waiting = open_attacks if key in ("defend", "always", "take") else fight.encounter.follow_ups
    return any(str(each.id) == id for each in waiting)
