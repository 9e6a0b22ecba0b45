"""The parts of the migration to format 3 that SQL would say badly. Each function takes and returns JSON.

They work on plain values, so that later changes to the structs leave them alone.
"""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from rules.files.base.kept_dice import converted

Json = dict[str, Any]
_DETAILS = {
    "Note": "for_gm",
    "Joined": "how",
    "Threw": "check",
    "AbilityTried": "how",
    "RechargeBegan": "ability",
    "RechargeSettled": "throw",
    "Readied": "weapon",
    "Dealt": "blow",
    "Wounded": "change",
    "Damaged": "change",
    "Healed": "change",
}
"""What each kind of event now calls the field that was `detail`."""
_BOTH_KINDS = {"damage": "1", "healing": "1"}


def register(connection: sqlite3.Connection) -> None:
    """Makes the functions known to a connection that is about to run the migration."""
    functions: list[Callable[..., object]] = [_sheet, _follow_up, _encounter, _change, _events]
    for function in functions:
        connection.create_function(f"format_3{function.__name__}", -1, _on_json(function))


def _on_json(function: Callable[..., object]) -> Callable[..., str]:
    return lambda *texts: json.dumps(function(*map(json.loads, texts)), ensure_ascii=False, separators=(",", ":"))


def _sheet(sheet: Json) -> Json:
    for skill, kept in sheet.pop("routines").items():
        for (part, name), entry in _converted(sheet, skill, kept).items():
            sheet.setdefault(part, {})[name] = entry
    return sheet


def _converted(sheet: Json, skill: str, kept: Json) -> dict[tuple[str, str], Json]:
    return converted(skill, kept, sheet.get("techniques", ()), sheet.get("weapons", ()))


def _follow_up(offer: Json, sheet: Json, checks: Json) -> Json:
    """`checks` are the rolls that a fate point may belong to, under their ids."""
    target, name = offer.pop("target"), offer["name"]
    if casting := offer.get("casting"):
        offer["roll"] = max((int(id) for id, check in checks.items() if check == casting["check"]), default=0)
        casting |= {"spell": name, "counter": sheet.get("routines", {}).get(name, {}).get("counter", "")}
        if side := {"harm": "foes", "help": "friends"}.get(casting.pop("aim")):
            casting |= {side: [target], "is_attack": side == "foes"}
    return {**offer, "targets": [target]}


def _encounter(state: Json, sheets: Json, checks: Json) -> Json:
    for attack in state.get("attacks", ()):
        if attack.get("spell"):
            attack["spell"] = attack["skill"]
    offers = state.pop("offers", ())
    return {**state, "follow_ups": [_follow_up(each, sheets.get(str(each["actor"]), {}), checks) for each in offers]}


def _change(change: Json, sheets: Json, checks: Json) -> Json:
    reversals = {
        id: [new for old in listed for new in _reversals(old, sheets.get(id, {}))]
        for id, listed in change.get("characters", {}).items()
    }
    before, summary = _encounter(change["before"], sheets, checks), _event(change["summary"])
    return {**change, "before": before, "summary": summary, "characters": reversals}


def _reversals(reversal: list[Any], sheet: Json) -> list[list[Any]]:
    path, old, *_ = reversal
    if path[:2] != ["sheet", "routines"]:
        return [reversal]
    earlier = _converted(sheet, path[2], old) if old else {}
    return [[["sheet", *place], earlier.get(place), 0] for place in _converted(sheet, path[2], _BOTH_KINDS)]


def _events(events: list[Json]) -> list[Json]:
    return list(map(_event, events))


def _event(event: Json) -> Json:
    kind, detail = event["type"], event.pop("detail", None)
    if kind == "Offered":
        return {**event, "type": "MayFollowUp", "kind": event["offer"]["kind"]}
    if kind == "ConditionBegan":
        return {**event, "values": {"penalty": detail or 0}}
    if flag := {"ConditionEnded": "unseen", "Counted": "secretly"}.get(kind):
        event[flag] = event.pop("gm_only", False)
    return {**event, _DETAILS[kind]: detail} if detail is not None else event
