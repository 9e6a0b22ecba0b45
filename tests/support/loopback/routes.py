"""What each of Discord's REST endpoints does. A handler's name is its route's name."""

import re
import time

from .. import limits
from . import errors, payloads
from .errors import ApiError

COMMAND, COMPONENT, AUTOCOMPLETE, FORM_SUBMIT = 2, 3, 4, 5
REPLY, DEFER, DEFER_UPDATE, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
ALLOWED_CALLBACKS = {
    COMMAND: {REPLY, DEFER, FORM},
    COMPONENT: {REPLY, DEFER, DEFER_UPDATE, UPDATE, FORM},
    AUTOCOMPLETE: {CHOICES},
    FORM_SUBMIT: {REPLY, DEFER, DEFER_UPDATE, UPDATE},
}
WEBHOOK = r"/webhooks/\d+/(?P<token>[^/]+)"
WEBHOOK_MESSAGE = WEBHOOK + r"/messages/(?P<message>@original|\d+)"
CHANNEL = r"/channels/(?P<channel>\d+)/messages"
CHANNEL_MESSAGE = CHANNEL + r"/(?P<message>\d+)"
ROUTES = {}
TOKEN_SECONDS = 15 * 60


def route(method, path, check=None):
    def register(handler):
        ROUTES[handler.__name__] = (method, re.compile("/api/v10" + path), handler, check)
        return handler

    return register


def check_new_message(body):
    limits.check_message(body, new=True)


@route("POST", r"/interactions/\d+/(?P<token>[^/]+)/callback", limits.check_callback)
def callback(discord, request):
    answer, kind, data = request.answer, request.body["type"], request.body.get("data") or {}
    if answer and answer.seconds is not None:
        raise ApiError(*errors.ALREADY_ANSWERED)
    if not answer or time.perf_counter() - answer.started > discord.deadline:
        raise ApiError(*errors.UNKNOWN_INTERACTION)
    assert kind in ALLOWED_CALLBACKS[answer.kind], f"callback {kind} cannot answer interaction {answer.kind}"
    assert answer.source or kind not in (DEFER_UPDATE, UPDATE), "there is no message to update"

    message = None
    if kind == REPLY:
        message = _reply(discord, answer, data, request.files)
    elif kind == DEFER:
        message = _reply(discord, answer, {"flags": (data.get("flags") or 0) | payloads.LOADING}, {})
    elif kind == UPDATE:
        message = discord.store.edit(answer.source.id, data, request.files)
    original = message or answer.source
    answer.original_id = original and original.id
    answer.deferred = kind in (DEFER, DEFER_UPDATE)
    answer.acknowledge()
    if kind == REPLY or (kind == UPDATE and limits.changes_a_message(data)):
        answer.receive(message)
    elif kind in (CHOICES, FORM):
        answer.choices, answer.form = (data["choices"], None) if kind == CHOICES else (None, data)
        answer.finish()

    summary = {"id": answer.id, "type": answer.kind}
    if message is None:
        return {"interaction": summary}
    summary["response_message_id"] = message.data["id"]
    summary["response_message_loading"] = message.loading
    summary["response_message_ephemeral"] = message.private
    return {"interaction": summary, "resource": {"type": kind, "message": message.data}}


@route("POST", WEBHOOK, check_new_message)
def followup(discord, request):
    answer = _acknowledged(request)
    original = discord.store.by_id.get(answer.original_id)
    if original and original.loading:  # It replaces "thinking", and keeps the deferral's privacy.
        message = discord.store.edit(original.id, request.body, request.files)
    else:
        message = _reply(discord, answer, request.body, request.files, replies_to=answer.original_id)
        answer.followup_ids.add(message.id)
    answer.receive(message)
    return message.data


@route("PATCH", WEBHOOK_MESSAGE, limits.check_message)
def edit_reply(discord, request):
    message = discord.store.edit(_reply_id(request), request.body, request.files)
    # Once the interaction has its answer, an edit is made for a later one.
    if request.answer.message is None and limits.changes_a_message(request.body):
        request.answer.receive(message)
    return message.data


@route("GET", WEBHOOK_MESSAGE)
def get_reply(discord, request):
    return discord.store.get(_reply_id(request)).data


@route("DELETE", WEBHOOK_MESSAGE)
def delete_reply(discord, request):
    discord.store.delete(_reply_id(request))


@route("POST", CHANNEL, check_new_message)
def send_message(discord, request):
    return discord.store.create(request.ids["channel"], request.body, request.files).data


@route("PATCH", CHANNEL_MESSAGE, limits.check_message)
def edit_message(discord, request):
    return discord.store.edit(_in_channel(discord, request).id, request.body, request.files).data


@route("GET", CHANNEL_MESSAGE)
def get_message(discord, request):
    return _in_channel(discord, request).data


@route("DELETE", CHANNEL_MESSAGE)
def delete_message(discord, request):
    discord.store.delete(_in_channel(discord, request).id)


def _reply(discord, answer, body, files, replies_to=None):
    cause = {"id": answer.id, "type": answer.kind, "user": answer.member.user}
    if replies_to:
        cause["original_response_message_id"] = str(replies_to)
    return discord.store.create(
        str(answer.member.channel_id),
        body,
        files,
        type=20 if answer.kind == COMMAND else 19,
        application_id=payloads.APPLICATION_ID,
        webhook_id=payloads.APPLICATION_ID,
        interaction_metadata=cause | {"authorizing_integration_owners": {}},
    )


def _acknowledged(request):
    if request.answer is None or request.answer.seconds is None:
        raise ApiError(*errors.UNKNOWN_WEBHOOK)
    if time.perf_counter() - request.answer.started > TOKEN_SECONDS:
        raise ApiError(*errors.DEAD_TOKEN)
    return request.answer


def _reply_id(request):
    answer, named = _acknowledged(request), request.ids["message"]
    if named == "@original":
        return answer.original_id or 0
    if int(named) not in answer.followup_ids:
        raise ApiError(*errors.UNKNOWN_MESSAGE)
    return named


def _in_channel(discord, request):
    if int(request.ids["channel"]) in discord.private_channels:
        raise ApiError(*errors.MISSING_ACCESS)
    message = discord.store.get(request.ids["message"])
    if message.private or message.data["channel_id"] != request.ids["channel"]:
        raise ApiError(*errors.UNKNOWN_MESSAGE)
    return message
